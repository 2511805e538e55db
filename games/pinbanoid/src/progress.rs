//! What outlives a run. The top ten is the shell's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::Game;
use crate::stages::{self, STAGES};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the stages reached from the start of the game.
    reached: BTreeSet<String>,
    pub has_seen_opening: bool,
    pub has_seen_ending: bool,
}

impl Progress {
    pub fn bank(&mut self, game: &Game) {
        if game.is_ranked() {
            self.reach(game.round.min(STAGES - 1));
            self.has_seen_ending |= game.has_beaten_virus();
        }
    }

    /// `stage` counts from 0.
    pub fn reach(&mut self, stage: usize) {
        self.reached.extend((0..=stage).map(stages::id));
    }

    /// The furthest stage reached, counted from 0.
    pub fn furthest(&self) -> usize {
        (0..STAGES).rfind(|index| self.reached.contains(&stages::id(*index))).unwrap_or(0)
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.reached.extend(other.reached.iter().cloned());
        self.has_seen_opening |= other.has_seen_opening;
        self.has_seen_ending |= other.has_seen_ending;
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        vec![("progress-stages", self.furthest() as u64), ("progress-endings", self.has_seen_ending.into())]
    }
}
