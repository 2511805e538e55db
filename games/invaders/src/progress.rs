//! What outlives a run. The top ten is the shell's.

use kit::RunFacts;
use serde::{Deserialize, Serialize};

use crate::rules::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Of a clean run; 0 before the first.
    pub furthest_wave: u32,
}

impl Progress {
    pub fn bank(&mut self, game: &Game, facts: RunFacts) {
        if !facts.is_assisted {
            self.furthest_wave = self.furthest_wave.max(game.wave.number());
        }
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.furthest_wave = self.furthest_wave.max(other.furthest_wave);
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        vec![("progress-wave", self.furthest_wave.into())]
    }
}
