//! What the table keeps of its plunger, tilt, ball save, multiball and exit.

use kit::ticks;
use serde::{Deserialize, Serialize};

use super::strain::Strain;

pub(super) const FULL_PULL_TICKS: u32 = ticks(0.8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(super) pull_ticks: u32,
    /// Balls that the plunger will fire by itself, one at a time.
    pub queued: u8,
    pub save_ticks: u32,
    /// Whether this life's ball save is yet to start.
    pub(super) has_save: bool,
    pub(super) heat: u32,
    pub is_tilted: bool,
    /// Ticks since the exit opened.
    pub(super) open_ticks: Option<u32>,
    /// Balls in the lock.
    pub captures: u8,
    pub has_flipped: bool,
    #[serde(default)]
    pub(super) strain: Strain,
}

impl Table {
    /// From 0 to 1.
    pub fn pull(&self) -> f32 {
        (self.pull_ticks as f32 / FULL_PULL_TICKS as f32).min(1.0)
    }

    pub fn is_exit_open(&self) -> bool {
        self.open_ticks.is_some()
    }
}
