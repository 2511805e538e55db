//! Pictures, read when they are first needed. Only those of the places in use are kept.

use std::cell::OnceCell;

use kit::{Canvas, Sheet};

use crate::assets::ASSETS;
use crate::controls::Move;
use crate::rules::{Gender, Level, Role, Scenery};

/// Story scenes show their actors this much larger than a level does.
const ACTOR_SCALE: f32 = 1.5;
const STAGED_WILL_SCALE: f32 = 2.0;
const MARK_SCALE: f32 = 0.75;

#[derive(Default)]
pub struct Art {
    worlds: [OnceCell<Sheet>; Scenery::ALL.len()],
    wills: [OnceCell<Sheet>; Gender::ALL.len()],
    props: OnceCell<Sheet>,
    marks: OnceCell<Sheet>,
    sloth: OnceCell<Sheet>,
    title: OnceCell<Sheet>,
    map: OnceCell<Sheet>,
    story: StoryArt,
}

#[derive(Default)]
struct StoryArt {
    actors: OnceCell<Sheet>,
    wills: [OnceCell<Sheet>; Gender::ALL.len()],
    ending: OnceCell<Sheet>,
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

    /// Keeps ready all that a level will show, in the order that it does, and lets go of the rest.
    pub fn prepare(&mut self, level: &Level, gender: Gender, canvas: &mut Canvas) {
        let is_visited = |scenery: Scenery| level.stretches.iter().any(|stretch| stretch.scenery == scenery);
        let has_sloth =
            level.stretches.iter().any(|stretch| matches!(stretch.role, Role::Chase | Role::Finale));
        self.story = StoryArt::default();
        self.keep_worlds(is_visited);
        let mut worlds: Vec<_> = level.stretches.iter().map(|stretch| stretch.scenery).collect();
        worlds.dedup();
        let cast = [self.will(gender), self.props(), self.marks()]
            .into_iter()
            .chain(has_sloth.then(|| self.sloth()));
        cast.chain(worlds.into_iter().map(|scenery| self.world(scenery)))
            .for_each(|sheet| canvas.prepare(sheet));
    }

    pub fn world(&self, scenery: Scenery) -> &Sheet {
        self.worlds[scenery as usize].get_or_init(|| whole(&format!("world-{}", scenery.id())))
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

/// The name of the sprite that stands for a move.
pub fn badge(action: Move) -> &'static str {
    ["cue-jump", "cue-slide", "cue-punch"][action as usize]
}
