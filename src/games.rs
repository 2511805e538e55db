//! The one place that names the games.

use shell::Game;

/// In the order of their cabinets in the hall.
#[rustfmt::skip]
pub fn all() -> Vec<Game> {
    vec![
        Game::of::<invaders::Invaders>(),
        Game::of::<bomber::Bomber>(),
        Game::of::<pinbanoid::Pinbanoid>(),
        Game::of::<dungeon::DungeonSouls>(),
        Game::of::<will::TravelingWill>(),
    ]
}
