//! The game's own stages and arenas. They are Tiled maps, read as a player's are.

mod cell;
mod checks;
mod conditions;
mod draft;
mod granatier;
mod grid;
mod kinds;
mod layout;
mod read;
#[cfg(test)]
mod tests;
mod tile;

use kit::Source;

pub use cell::{Cell, Direction};
pub use checks::sealed_powerups;
pub use conditions::{Goal, Weather, Wind};
pub use grid::{Grid, SIDES};
pub use kinds::{Kind, Powerup, PowerupSet};
pub use layout::{FIRST_STRENGTH, Layout, MOST_MONSTERS, MOST_PLAYERS, MOST_SEATS, World};
pub use read::{EXTENSIONS, OwnMap, Reading, legend, read, sketch};
pub use tile::{Block, Floor, PROPS, Tile, Treasure, is_default};

use crate::assets::ASSETS;

/// Each world has five stages and a Boss.
#[rustfmt::skip]
pub const STORY: [&str; 36] = [
    "1-1", "1-2", "1-3", "1-4", "1-5", "1-6",
    "2-1", "2-2", "2-3", "2-4", "2-5", "2-6",
    "3-1", "3-2", "3-3", "3-4", "3-5", "3-6",
    "4-1", "4-2", "4-3", "4-4", "4-5", "4-6",
    "5-1", "5-2", "5-3", "5-4", "5-5", "5-6",
    "6-1", "6-2", "6-3", "6-4", "6-5", "6-6",
];
pub const STAGES_A_WORLD: usize = 6;

/// A kept run names its arena by position, so new ones go at the end.
#[rustfmt::skip]
pub const ARENAS: [&str; 20] = [
    "classic", "burrows", "tides", "sandbar", "glacier", "rails", "carousel", "funhouse", "duel", "stadium",
    "meadow", "causeway", "broadside", "junction", "blackout", "mirrors", "trampolines", "gale", "powder",
    "brink",
];

/// The id of the generated arena.
pub const RANDOM: &str = "random";

/// A map that must exist and be sound: a faulty one fails a test, and is the classic arena in a release.
pub fn layout(id: &str) -> Layout {
    let name = format!("maps/{id}.tmx");
    let reading = read(&Source::new(&name, ASSETS.bytes(&name)));
    debug_assert!(reading.is_ok(), "map {id}: {:?}", reading.as_ref().err());
    reading.map_or_else(
        |_| Layout::generated(Layout::DEFAULT_SIZE, World::Garden),
        |reading| *reading.map.layout,
    )
}
