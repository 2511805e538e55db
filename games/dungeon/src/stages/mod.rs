//! The game's stages and a player's own, from Tiled maps.

mod draft;
mod footing;
mod legend;
mod sealed;
#[cfg(test)]
mod tests;
mod way_out;

use std::sync::OnceLock;

use kit::map::{Bounds, Legend, Map};
use kit::{Refusal, Shared, Source};

pub use self::draft::{retouched, sketch};
pub use self::footing::in_mid_air;
pub use self::sealed::sealed_in;

use crate::assets::ASSETS;
use crate::rules::{Level, STAGES, Thing};

/// The air over an infinite map that has no roof: room for a spring's throw and a jump from its top.
const SKY_ROWS: i32 = 12;

/// One of the game's own, from 0.
pub fn stage(index: usize) -> Shared<Level> {
    static READ: [OnceLock<Shared<Level>>; STAGES] = [const { OnceLock::new() }; STAGES];
    let load = || {
        let name = format!("stages/{:02}.tmx", index + 1);
        let level = read(&Source::new(&name, ASSETS.bytes(&name)));
        debug_assert!(level.is_ok(), "stage {index}: {level:?}");
        Shared::new(Level { stage: Some(index as u8), ..level.unwrap_or_default() })
    };
    READ[index].get_or_init(load).clone()
}

pub fn legend() -> Legend<'static> {
    Legend {
        game: "dungeon",
        tileset: ASSETS.text("maps/dungeon.tsx"),
        object_kinds: &["lift", "ambush", "flood", "chase-right", "chase-left"],
        untyped_line: Some("lift"),
        bounds: Bounds::Drawn { sky_rows: SKY_ROWS },
    }
}

pub fn read(source: &Source) -> Result<Level, Refusal> {
    Map::read(source, &legend(), |map| draft::build(map, source))
}

impl Level {
    /// What the stage pays in all on a first visit: placed money, breakables, enemies, and caches.
    pub fn payout(&self) -> [u32; 4] {
        let mut sums = [0; 4];
        for placed in &self.things {
            match placed.thing {
                Thing::Money(money) => sums[0] += money.worth(),
                Thing::Breakable(kind) => sums[1] += self.worth_of(kind),
                Thing::Enemy(species) => sums[2] += species.bounty(),
                Thing::Boss(kind) => sums[2] += kind.bounty(),
                Thing::Cache(_) => sums[3] += self.cache_worth(),
                _ => {}
            }
        }
        sums
    }
}

/// What `fliperama check` prints.
pub fn describe(level: &Level) -> Result<serde_json::Value, Refusal> {
    let enemies =
        level.things.iter().filter(|placed| matches!(placed.thing, Thing::Enemy(_) | Thing::Boss(_)));
    level.remarks.describe(serde_json::json!({
        "game": "dungeon",
        "title": level.title,
        "area": level.region.id(),
        "width": level.size.x,
        "height": level.size.y,
        "enemies": enemies.count(),
        "lifts": level.lifts.len(),
        "caches": level.caches().count(),
        "money": level.payout().iter().sum::<u32>(),
    }))
}
