//! Pictures, rasterised when a stage or a screen first needs them.

use std::collections::BTreeMap;
use std::rc::Rc;

use kit::{Canvas, Sheet, Sprite, vec2};

use super::INK;
use super::scenery::{self, Dressing};
use crate::ASSETS;
use crate::rules::{Level, Region, World};

const COMMON_FILES: [&str; 6] = ["hero", "enemies", "items", "effects", "icons", "fixtures"];
const KEPT_PICTURES: usize = 4;
pub const LANTERN_RADIUS: i32 = 330;
pub const DARKNESS: f32 = 0.9;

/// Each is kept with gore and without, since the option can change at any frame.
#[derive(Default)]
pub struct Art {
    common: BTreeMap<bool, Rc<Sheet>>,
    places: BTreeMap<(Place, bool), Rc<Sheet>>,
    pictures: Vec<((String, bool), Rc<Sheet>)>,
    dressing: Option<(u64, Rc<Vec<Dressing>>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Region(&'static str),
    Boss(&'static str),
}

/// What one stage is drawn from.
pub struct Stagecraft {
    pub common: Rc<Sheet>,
    pub region: Rc<Sheet>,
    pub boss: Option<Rc<Sheet>>,
    pub dressing: Rc<Vec<Dressing>>,
}

fn load(sheet: &mut Sheet, file: &str, gore: bool, wanted: impl Fn(&str) -> bool) {
    let svg = ASSETS.text(&format!("art/{file}.svg"));
    let style = if gore { "<style>" } else { "<style>.gore{display:none}" };
    sheet.add_svg_parts(&svg.replacen("<style>", style, 1), 1.0, wanted);
}

fn sheet_of(file: &str, gore: bool, wanted: impl Fn(&str) -> bool) -> Rc<Sheet> {
    let mut sheet = Sheet::default();
    load(&mut sheet, file, gore, wanted);
    Rc::new(sheet)
}

/// Darkness with a round hole.
fn lantern() -> Sprite {
    Sprite::centred(Canvas::from_fn(2 * LANTERN_RADIUS, 2 * LANTERN_RADIUS, |x, y| {
        let distance = (vec2(x as f32, y as f32) / LANTERN_RADIUS as f32 - 1.0).length();
        let share = ((distance - 0.35) / 0.65).clamp(0.0, 1.0);
        INK.alpha(DARKNESS * share * share * (3.0 - 2.0 * share)).pixel()
    }))
}

impl Art {
    pub fn common(&mut self, gore: bool) -> Rc<Sheet> {
        let make = || {
            let mut sheet = Sheet::default();
            COMMON_FILES.iter().for_each(|file| load(&mut sheet, file, gore, |_| true));
            sheet.insert("lantern", lantern());
            Rc::new(sheet)
        };
        self.common.entry(gore).or_insert_with(make).clone()
    }

    /// A whole file of menu art, or one part of the story's.
    pub fn picture(&mut self, name: &str, gore: bool) -> Rc<Sheet> {
        let key = (name.to_owned(), gore);
        if let Some((_, sheet)) = self.pictures.iter().find(|(known, _)| *known == key) {
            return sheet.clone();
        }
        let sheet = match ASSETS.get(&format!("art/{name}.svg")) {
            Some(_) => sheet_of(name, gore, |_| true),
            None => sheet_of("story", gore, |part| part == name),
        };
        self.pictures.drain(..self.pictures.len().saturating_sub(KEPT_PICTURES - 1));
        self.pictures.push((key, sheet.clone()));
        sheet
    }

    pub fn stagecraft(&mut self, world: &World, gore: bool) -> Stagecraft {
        let level: &Level = &world.level;
        let (region, boss) =
            (Place::Region(Region::id(level.region)), world.boss.map(|boss| Place::Boss(boss.kind.id())));
        self.places.retain(|(place, _), _| *place == region || Some(*place) == boss);
        let known = self.dressing.take().filter(|(hash, _)| *hash == world.level.hash());
        let (hash, dressing) = known.unwrap_or_else(|| (world.level.hash(), Rc::new(scenery::dress(level))));
        self.dressing = Some((hash, dressing.clone()));
        Stagecraft {
            common: self.common(gore),
            region: self.place(region, gore),
            boss: boss.map(|boss| self.place(boss, gore)),
            dressing,
        }
    }

    fn place(&mut self, place: Place, gore: bool) -> Rc<Sheet> {
        let make = || match place {
            Place::Region(id) => sheet_of(id, gore, |_| true),
            Place::Boss(id) => sheet_of(&format!("boss-{id}"), gore, |_| true),
        };
        self.places.entry((place, gore)).or_insert_with(make).clone()
    }
}
