//! The phases of a run, and how long each lasts.

use kit::{Verdict, ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The formation appears, and neither marches nor fires yet.
    Arrival,
    Battle,
    Cleared,
    /// The last designed wave is cleared.
    Victory,
    GameOver,
    Ended(Verdict),
}

impl Phase {
    /// How many ticks it lasts, if time is what ends it.
    pub const fn length(self) -> Option<u32> {
        match self {
            Phase::Arrival => Some(ticks(2.0)),
            Phase::Cleared => Some(ticks(2.2)),
            Phase::Victory => Some(ticks(9.0)),
            Phase::GameOver => Some(ticks(6.5)),
            Phase::Battle | Phase::Ended(_) => None,
        }
    }
}
