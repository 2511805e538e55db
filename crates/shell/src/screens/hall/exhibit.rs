//! What the hall knows of a game.

use kit::{Completion, Info, ScoreEntry};

/// A game, as the hall shows it.
pub(crate) struct Exhibit {
    pub info: Info,
    pub tagline: String,
    pub best: Option<ScoreEntry>,
    /// The record of each board that has one.
    pub leaders: Vec<(String, ScoreEntry)>,
    pub completion: Completion,
    pub suspended: bool,
}
