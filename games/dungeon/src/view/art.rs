//! Pictures, rasterised side by side when a stage or a screen first needs them, or a screen earlier.

use std::collections::BTreeMap;
use std::rc::Rc;

use kit::{Canvas, Later, Sheet, Sprite, smooth, vec2};

use super::INK;
use super::scenery::{self, Dressing};
use crate::ASSETS;
use crate::rules::{Level, World};

const COMMON_FILES: [&str; 6] = ["hero", "enemies", "items", "effects", "icons", "fixtures"];
/// The stage select follows every stage.
const KEPT_PICTURE: &str = "map";
/// Each is 2 to 4 MB.
const MOST_SHEETS: usize = 7;
pub const LANTERN_RADIUS: i32 = 330;
pub const DARKNESS: f32 = 0.9;

/// Each is kept with gore and without, since the option can change at any frame.
#[derive(Default)]
pub struct Art {
    common: BTreeMap<bool, Rc<Sheet>>,
    /// Entering a stage drops all but its own.
    sheets: BTreeMap<(String, bool), Rc<Sheet>>,
    coming: BTreeMap<(String, bool), Later<Sheet>>,
    dressing: Option<(u64, Rc<Vec<Dressing>>)>,
    wall_holes: BTreeMap<&'static str, Rc<Vec<bool>>>,
}

/// What one stage is drawn from.
pub struct Stagecraft {
    pub common: Rc<Sheet>,
    pub region: Rc<Sheet>,
    pub boss: Option<Rc<Sheet>>,
    pub dressing: Rc<Vec<Dressing>>,
    pub wall_holes: Rc<Vec<bool>>,
}

/// A whole file of art, or one part of the story's.
fn rasterise(name: &str, gore: bool) -> Sheet {
    let is_a_file = ASSETS.get(&format!("art/{name}.svg")).is_some();
    let svg = ASSETS.text(&format!("art/{}.svg", if is_a_file { name } else { "story" }));
    let style = if gore { "<style>" } else { "<style>.gore{display:none}" };
    let mut sheet = Sheet::default();
    sheet.add_svg_parts(&svg.replacen("<style>", style, 1), 1.0, |part| is_a_file || part == name);
    sheet
}

/// Darkness with a round hole.
fn lantern() -> Sprite {
    Sprite::centred(Canvas::from_fn(2 * LANTERN_RADIUS, 2 * LANTERN_RADIUS, |x, y| {
        let distance = (vec2(x as f32, y as f32) / LANTERN_RADIUS as f32 - 1.0).length();
        INK.alpha(DARKNESS * smooth((distance - 0.35) / 0.65)).pixel()
    }))
}

impl Art {
    pub fn prepare(&mut self, name: &str, gore: bool) {
        let key = (name.to_owned(), gore);
        if !self.sheets.contains_key(&key) {
            self.coming.entry(key.clone()).or_insert_with(|| Later::begin(move || rasterise(&key.0, gore)));
        }
    }

    /// Begins what every stage and most screens need, while the player reads the title.
    pub fn prepare_common(&mut self, gore: bool) {
        if !self.common.contains_key(&gore) {
            COMMON_FILES.iter().for_each(|file| self.prepare(file, gore));
        }
    }

    fn take(&mut self, name: &str, gore: bool) -> Sheet {
        let coming = self.coming.remove(&(name.to_owned(), gore));
        coming.map_or_else(|| rasterise(name, gore), Later::take)
    }

    pub fn common(&mut self, gore: bool) -> Rc<Sheet> {
        if let Some(common) = self.common.get(&gore) {
            return common.clone();
        }
        self.prepare_common(gore);
        let mut common = Sheet::default();
        common.insert("lantern", lantern());
        for file in COMMON_FILES {
            common.absorb(self.take(file, gore));
        }
        self.common.entry(gore).or_insert(Rc::new(common)).clone()
    }

    /// An area's or a boss's sheet, a menu's, or one page of the story.
    pub fn picture(&mut self, name: &str, gore: bool) -> Rc<Sheet> {
        let key = (name.to_owned(), gore);
        if let Some(sheet) = self.sheets.get(&key) {
            return sheet.clone();
        }
        let sheet = Rc::new(self.take(name, gore));
        if self.sheets.len() >= MOST_SHEETS {
            self.sheets.clear();
        }
        self.sheets.insert(key, sheet.clone());
        sheet
    }

    pub fn stagecraft(&mut self, world: &World, gore: bool) -> Stagecraft {
        let level: &Level = &world.level;
        let (region, boss) = (level.region.id(), world.boss.map(|boss| format!("boss-{}", boss.kind.id())));
        let is_kept = |name: &String| name == region || Some(name) == boss.as_ref() || name == KEPT_PICTURE;
        self.sheets.retain(|(name, _), _| is_kept(name));
        self.coming.retain(|(name, _), _| is_kept(name) || COMMON_FILES.contains(&name.as_str()));
        self.prepare(region, gore);
        boss.iter().for_each(|boss| self.prepare(boss, gore));
        self.prepare_common(gore);
        let known = self.dressing.take().filter(|(hash, _)| *hash == world.level.hash());
        let (hash, dressing) = known.unwrap_or_else(|| (world.level.hash(), Rc::new(scenery::dress(level))));
        self.dressing = Some((hash, dressing.clone()));
        let sheet = self.picture(region, gore);
        let find_holes = || Rc::new(scenery::wall_holes(sheet.sprite("wall")));
        Stagecraft {
            wall_holes: self.wall_holes.entry(region).or_insert_with(find_holes).clone(),
            common: self.common(gore),
            region: sheet,
            boss: boss.map(|boss| self.picture(&boss, gore)),
            dressing,
        }
    }
}
