//! What the hall knows of a game.

use kit::{Info, ScoreEntry};

/// A game, as the hall shows it.
pub(crate) struct Exhibit {
    pub info: Info,
    pub tagline: String,
    pub best: Option<ScoreEntry>,
    pub suspended: bool,
}
