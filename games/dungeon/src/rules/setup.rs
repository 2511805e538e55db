//! What a run starts from.

use std::collections::BTreeSet;

use kit::Shared;
use serde::{Deserialize, Serialize};

use super::deeds::Tally;
use super::gear::Gear;
use super::level::Level;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub level: Shared<Level>,
    pub gear: Gear,
    pub wallet: u32,
    /// The stage's things that have paid before.
    pub taken: BTreeSet<u32>,
    /// The counts so far, to tell when an achievement is earned.
    pub deeds: Tally,
    /// Whether the run changes the player's progress.
    pub counts: bool,
    /// The name of the player's map that it was read from.
    #[serde(default)]
    pub file: Option<String>,
}

impl Setup {
    /// With nothing bought, and nothing to keep.
    pub fn bare(level: Shared<Level>) -> Self {
        let (gear, taken, deeds) = Default::default();
        Self { level, gear, wallet: 0, taken, deeds, counts: false, file: None }
    }
}
