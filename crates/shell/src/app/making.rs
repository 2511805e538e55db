//! What the shell holds while the player is in a game's editor.

use crate::screens::editor::{Outing, Workshop};

pub(crate) struct Making {
    pub workshop: Workshop,
    /// What the run that is going on is for.
    pub outing: Option<Outing>,
    pub tally: Tally,
}

/// Of a set, so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub stages_won: usize,
    pub score: u64,
    pub is_assisted: bool,
}
