//! The list of games, which the program hands over since no library names them.

use std::sync::OnceLock;

use shell::Game;

static GAMES: OnceLock<fn() -> Vec<Game>> = OnceLock::new();

/// Call it as the module starts. The list is made only when the page asks, and so not on the audio thread.
pub fn offer(games: fn() -> Vec<Game>) {
    GAMES.get_or_init(|| games);
}

pub fn all() -> Vec<Game> {
    GAMES.get().map(|games| games()).unwrap_or_default()
}
