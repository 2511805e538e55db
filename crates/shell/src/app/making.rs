//! What the shell holds while the player is in a game's editor.

use crate::game::Play;
use crate::screens::editor::{Outing, ResultScreen, Workshop};

pub(crate) struct Making {
    pub workshop: Workshop,
    /// What the run that is going on is for.
    pub outing: Option<Outing>,
    pub tally: Tally,
    /// It shows in place of the workshop.
    pub ending: Option<Ending>,
}

pub(crate) struct Ending {
    pub screen: ResultScreen,
    /// What "Play again" begins.
    pub again: (Box<dyn Play>, Outing),
}

/// Of a set, so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub stages_won: usize,
    pub score: u64,
    pub is_assisted: bool,
}
