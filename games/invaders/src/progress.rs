//! What outlives a run. The top ten is the shell's.

use serde::{Deserialize, Serialize};

use crate::rules::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// 0 before the first run.
    pub furthest_wave: u32,
}

impl Progress {
    pub fn bank(&mut self, game: &Game) {
        self.furthest_wave = self.furthest_wave.max(game.wave.number());
    }
}
