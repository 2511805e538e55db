//! The combo that multiplies points.

use serde::{Deserialize, Serialize};

pub(super) const HITS_A_STEP: u32 = 3;
const HIGHEST_MULTIPLIER: u32 = 5;

/// Hits on a field's blocks, or a table's shots, that follow each other closely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combo {
    pub(super) hits: u32,
    pub(super) ticks_left: u32,
}

impl Combo {
    pub fn multiplier(self) -> u32 {
        (1 + self.hits / HITS_A_STEP).min(HIGHEST_MULTIPLIER)
    }
}
