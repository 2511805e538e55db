//! What outlives a run. The top ten is the shell's.

use serde::{Deserialize, Serialize};

use crate::rules::Game;
use crate::stage::STAGES;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The furthest stage reached from the start of the game, counted from 0.
    pub furthest: usize,
    pub has_seen_opening: bool,
    pub has_seen_ending: bool,
}

impl Progress {
    pub fn bank(&mut self, game: &Game) {
        if game.is_ranked() {
            self.furthest = self.furthest.max(game.round.min(STAGES - 1));
            self.has_seen_ending |= game.has_beaten_virus();
        }
    }
}
