//! Pictures, rasterised when they are first needed. Only those of the places in use are kept.

use std::sync::OnceLock;
use std::thread;

use kit::Sheet;

use super::backdrop::without_hidden_rows;
use crate::ASSETS;
use crate::rules::{Gender, Level, Role, Scenery};

/// Story scenes show their actors this much larger than a level does.
const ACTOR_SCALE: f32 = 1.5;
const STAGED_WILL_SCALE: f32 = 2.0;
const MARK_SCALE: f32 = 0.75;

#[derive(Default)]
pub struct Art {
    worlds: [OnceLock<Sheet>; Scenery::ALL.len()],
    wills: [OnceLock<Sheet>; Gender::ALL.len()],
    props: OnceLock<Sheet>,
    marks: OnceLock<Sheet>,
    sloth: OnceLock<Sheet>,
    title: OnceLock<Sheet>,
    map: OnceLock<Sheet>,
    story: StoryArt,
}

#[derive(Default)]
struct StoryArt {
    actors: OnceLock<Sheet>,
    wills: [OnceLock<Sheet>; Gender::ALL.len()],
    ending: OnceLock<Sheet>,
}

fn load(files: &[&str], scale: f32, wanted: fn(&str) -> bool) -> Sheet {
    let mut sheet = Sheet::default();
    for file in files {
        sheet.add_svg_parts(ASSETS.text(&format!("art/{file}.svg")), scale, wanted);
    }
    sheet
}

fn whole(file: &str) -> Sheet {
    load(&[file], 1.0, |_| true)
}

impl Art {
    /// Lets go of every world but these.
    pub fn keep_worlds(&mut self, is_wanted: impl Fn(Scenery) -> bool) {
        for scenery in Scenery::ALL.into_iter().filter(|scenery| !is_wanted(*scenery)) {
            self.worlds[scenery as usize].take();
        }
    }

    /// Makes all that a level will show, side by side where there are threads, and lets go of the rest.
    pub fn prepare(&mut self, level: &Level, gender: Gender) {
        let is_visited = |scenery: Scenery| level.stretches.iter().any(|stretch| stretch.scenery == scenery);
        let has_sloth =
            level.stretches.iter().any(|stretch| matches!(stretch.role, Role::Chase | Role::Finale));
        self.story = StoryArt::default();
        self.keep_worlds(is_visited);
        let art = &*self;
        let worlds = Scenery::ALL.into_iter().filter(|scenery| is_visited(*scenery));
        let missing = worlds.filter(|scenery| art.worlds[*scenery as usize].get().is_none());
        thread::scope(|scope| {
            for scenery in missing {
                if thread::Builder::new().spawn_scoped(scope, move || art.world(scenery)).is_err() {
                    art.world(scenery);
                }
            }
            art.props();
            art.marks();
            art.will(gender);
            has_sloth.then(|| art.sloth());
        });
    }

    pub fn world(&self, scenery: Scenery) -> &Sheet {
        self.worlds[scenery as usize]
            .get_or_init(|| without_hidden_rows(whole(&format!("world-{}", scenery.id()))))
    }

    pub fn will(&self, gender: Gender) -> &Sheet {
        self.wills[gender as usize].get_or_init(|| whole(&format!("will-{}", gender.id())))
    }

    /// The HUD, effects and minions.
    pub fn props(&self) -> &Sheet {
        self.props.get_or_init(|| load(&["hud", "minions"], 1.0, |_| true))
    }

    /// Small badges of the moves, and small stars.
    pub fn marks(&self) -> &Sheet {
        let wanted = |id: &str| id.starts_with("cue-") || id.starts_with("star");
        self.marks.get_or_init(|| load(&["hud"], MARK_SCALE, wanted))
    }

    pub fn sloth(&self) -> &Sheet {
        self.sloth.get_or_init(|| whole("sloth"))
    }

    pub fn title(&self) -> &Sheet {
        self.title.get_or_init(|| whole("title"))
    }

    pub fn map(&self) -> &Sheet {
        self.map.get_or_init(|| whole("map"))
    }

    pub fn actors(&self) -> &Sheet {
        self.story.actors.get_or_init(|| load(&["story", "minions"], ACTOR_SCALE, |_| true))
    }

    pub fn staged_will(&self, gender: Gender) -> &Sheet {
        let wanted = |id: &str| ["idle", "run", "victory"].iter().any(|pose| id.contains(pose));
        self.story.wills[gender as usize]
            .get_or_init(|| load(&[&format!("will-{}", gender.id())], STAGED_WILL_SCALE, wanted))
    }

    pub fn ending(&self) -> &Sheet {
        self.story.ending.get_or_init(|| whole("ending"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Chapter;

    #[test]
    fn the_most_that_is_ever_held_is_under_35_megabytes() {
        let mut art = Art::default();
        art.actors();
        art.world(Scenery::Edo);
        art.prepare(&Chapter::Intro.level().unwrap(), Gender::Neutral);
        art.title();
        art.map();
        Gender::ALL.into_iter().for_each(|gender| _ = art.will(gender));
        let Art { worlds, wills, props, marks, sloth, title, map, story } = &art;
        let sheets = worlds.iter().chain(wills).chain([props, marks, sloth, title, map, &story.actors]);
        let sprites = sheets.filter_map(OnceLock::get).flat_map(Sheet::iter);
        let bytes: usize = sprites.map(|(_, sprite)| size_of_val(sprite.image().pixels())).sum();
        println!("{bytes} bytes of art");
        assert!(bytes < 35_000_000);
    }
}
