//! Pictures, read side by side when a stage or a screen first needs them, or a screen earlier.

use std::collections::{BTreeMap, BTreeSet};

use kit::{Bitmap, Later, Rect, Sheet, Sprite, smooth, vec2};

use super::backdrop::Backdrop;
use super::cast::Cast;
use super::dressing::dress;
use super::palette::INK;
use super::stagecraft::Stagecraft;
use crate::assets::ASSETS;
use crate::rules::{Level, STAGES_AN_AREA, World};

const COMMON_FILES: [&str; 9] =
    ["hero", "enemies", "enemies-late", "items", "effects", "icons", "icons-late", "fixtures", "machines"];
/// The stage select follows every stage.
const KEPT_PICTURE: &str = "map";
const MOST_SHEETS: usize = 7;
pub const LANTERN_RADIUS: i32 = 330;
pub const DARKNESS: f32 = 0.9;

/// Each is kept with gore and without, since the option can change at any frame.
#[derive(Default)]
pub struct Art {
    common: BTreeMap<bool, Sheet>,
    /// Entering a stage drops all but its own.
    sheets: BTreeMap<(String, bool), Sheet>,
    coming: BTreeMap<(String, bool), Later<Sheet>>,
    victor: BTreeMap<bool, Sheet>,
    /// With the hash of its level, and whether it has gore.
    stage: Option<((u64, bool), Stagecraft, Backdrop)>,
}

/// A player's map looks like the first stage of its area.
fn room_name(level: &Level) -> String {
    let first_of_area = level.region as usize * STAGES_AN_AREA;
    format!("room-{:02}", level.stage.map_or(first_of_area, usize::from) + 1)
}

/// Adds the area's rock and far layer, each multiplied by its swatch, in which a middle grey changes nothing.
fn add_dyed(room: &mut Sheet, region: &Sheet) {
    const ROCK: [&str; 4] = ["fill-", "edge-", "corner-", "inner-"];
    for (name, sprite) in region.iter() {
        let swatch = match name {
            "far" => room.sprite("far-dye"),
            _ if ROCK.iter().any(|start| name.starts_with(start)) => room.sprite("rock-dye"),
            _ => continue,
        };
        let dye = swatch.image().pixel(0, 0);
        let dyed = sprite.recolored(move |pixel| {
            let channel = |at: u32| ((pixel >> at & 255) * (dye >> at & 255) / 128).min(pixel >> 24) << at;
            pixel & 0xff00_0000 | channel(16) | channel(8) | channel(0)
        });
        room.insert(name, dyed);
    }
}

/// A whole file of art, or one part of the story's.
fn read(name: &str, gore: bool) -> Sheet {
    let is_a_file = ASSETS.get(&format!("art/{name}.svg")).is_some();
    let story =
        if name.starts_with("opening") || name.starts_with("ending") { "story" } else { "story-late" };
    read_parts(if is_a_file { name } else { story }, gore, 1.0, |part| is_a_file || part == name)
}

pub(super) fn read_parts(file: &str, gore: bool, scale: f32, wanted: impl Fn(&str) -> bool) -> Sheet {
    let style = if gore { "<style>" } else { "<style>.gore{display:none}" };
    let mut sheet = Sheet::default();
    sheet.add_svg_parts(
        &ASSETS.text(&format!("art/{file}.svg")).replacen("<style>", style, 1),
        scale,
        wanted,
    );
    sheet
}

/// Darkness with a round hole.
fn lantern() -> Sprite {
    let darkness = Bitmap::from_fn(2 * LANTERN_RADIUS, 2 * LANTERN_RADIUS, |x, y| {
        let distance = (vec2(x as f32, y as f32) / LANTERN_RADIUS as f32 - 1.0).length();
        INK.alpha(DARKNESS * smooth((distance - 0.35) / 0.65)).pixel()
    });
    Sprite::soft(darkness, Rect::around(0, 0, 2 * LANTERN_RADIUS, 2 * LANTERN_RADIUS))
}

impl Art {
    pub fn prepare(&mut self, name: &str, gore: bool) {
        let key = (name.to_owned(), gore);
        if !self.sheets.contains_key(&key) {
            self.coming.entry(key.clone()).or_insert_with(|| Later::begin(move || read(&key.0, gore)));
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
        coming.map_or_else(|| read(name, gore), Later::take)
    }

    pub fn common(&mut self, gore: bool) -> Sheet {
        if let Some(common) = self.common.get(&gore) {
            return common.clone();
        }
        self.prepare_common(gore);
        let mut common = Sheet::default();
        common.insert("lantern", lantern());
        for file in COMMON_FILES {
            common.absorb(self.take(file, gore));
        }
        self.common.entry(gore).or_insert(common).clone()
    }

    /// The frames of the hero's victory, drawn large for the results.
    pub fn victor(&mut self, gore: bool) -> Sheet {
        const SCALE: f32 = 2.0;
        let read = || read_parts("hero", gore, SCALE, |part| part.starts_with("hero-victory"));
        self.victor.entry(gore).or_insert_with(read).clone()
    }

    /// An area's or a boss's sheet, a menu's, or one page of the story.
    pub fn picture(&mut self, name: &str, gore: bool) -> Sheet {
        let key = (name.to_owned(), gore);
        if let Some(sheet) = self.sheets.get(&key) {
            return sheet.clone();
        }
        let sheet = self.take(name, gore);
        if self.sheets.len() >= MOST_SHEETS {
            self.sheets.clear();
        }
        self.sheets.insert(key, sheet.clone());
        sheet
    }

    pub fn stagecraft(&mut self, world: &World, gore: bool) -> (&Stagecraft, &mut Backdrop) {
        let key = (world.level.hash(), gore);
        let known = self.stage.take().filter(|(known, ..)| *known == key);
        let stage = known.unwrap_or_else(|| (key, self.enter(world, gore), Backdrop::default()));
        let (_, stagecraft, backdrop) = self.stage.insert(stage);
        (stagecraft, backdrop)
    }

    pub(super) fn enter(&mut self, world: &World, gore: bool) -> Stagecraft {
        let level: &Level = &world.level;
        let region = level.region.id();
        let boss_files: BTreeSet<_> = world.bosses().map(|boss| format!("boss-{}", boss.kind.id())).collect();
        let is_kept = |name: &String| name == region || boss_files.contains(name) || name == KEPT_PICTURE;
        self.sheets.retain(|(name, _), _| is_kept(name));
        self.coming.retain(|(name, _), _| is_kept(name) || COMMON_FILES.contains(&name.as_str()));
        self.prepare(region, gore);
        boss_files.iter().for_each(|boss| self.prepare(boss, gore));
        self.prepare_common(gore);
        let (mut room, dressing) = (read(&room_name(level), gore), dress(level));
        room.absorb(read_parts("clutter", gore, 1.0, |part| part.starts_with(region)));
        let region = self.picture(region, gore);
        add_dyed(&mut room, &region);
        let mut bosses = Sheet::default();
        boss_files.iter().for_each(|file| bosses.absorb(self.picture(file, gore)));
        if !boss_files.is_empty() {
            let is_used = |part: &str| world.bosses().any(|boss| part.starts_with(boss.kind.id()));
            bosses.absorb(read_parts("boss-things", gore, 1.0, is_used));
        }
        let common = self.common(gore);
        Stagecraft { cast: Cast::of(world, &common, &bosses), common, region, room, bosses, dressing }
    }
}
