//! Where a run starts and stops.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub first_wave: u32,
    pub goal: Goal,
}

impl Setup {
    /// What "start" in the menu plays.
    pub const ARCADE: Self = Self { first_wave: 1, goal: Goal::Endless };
}

/// Where a run stops if the ship lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OneWave,
    DesignedWaves,
    Endless,
}
