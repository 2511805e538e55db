//! The game's own stages and arenas. They are Tiled maps, read as a player's are.

mod grid;
mod kinds;
mod layout;
mod read;
#[cfg(test)]
mod tests;

use kit::Source;

pub use grid::{Block, Cell, Direction, Floor, Grid, SIDES, Tile};
pub use kinds::{Kind, Powerup};
pub use layout::{FIRST_STRENGTH, Layout, MOST_MONSTERS, MOST_PLAYERS, MOST_SEATS, World};
pub use read::{OwnMap, Reading, read};

use crate::assets::ASSETS;

/// Each world has four stages and a Boss.
#[rustfmt::skip]
pub const STORY: [&str; 20] = [
    "1-1", "1-2", "1-3", "1-4", "1-5",
    "2-1", "2-2", "2-3", "2-4", "2-5",
    "3-1", "3-2", "3-3", "3-4", "3-5",
    "4-1", "4-2", "4-3", "4-4", "4-5",
];
pub const STAGES_A_WORLD: usize = 5;

pub const ARENAS: [&str; 10] =
    ["classic", "burrows", "tides", "sandbar", "glacier", "rails", "carousel", "funhouse", "duel", "stadium"];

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
