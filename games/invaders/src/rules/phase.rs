//! The phases of a run.

use kit::Verdict;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The wave or the stage is named, and nothing attacks yet.
    Arrival,
    Battle,
    Cleared,
    /// Between two of Arcade's sectors.
    Choice,
    /// The last designed wave, or the last stage, is cleared.
    Victory,
    GameOver,
    Ended(Verdict),
}
