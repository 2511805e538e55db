//! What a player has been doing over and over on a table. It pays less each time, so that no loop scores for ever.

use serde::{Deserialize, Serialize};

/// From this many repeats on, a shot lights no ball save and no kicker.
const STALE_REPEATS: u8 = 2;
/// Bumpers, lanes and other switches pay this many times between two fresh shots or hits on a block.
const PAID_SWITCHES: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeats {
    /// The last two shots that differ, the later one first. Two ramps that feed each other are a loop too.
    shots: [Option<usize>; 2],
    /// Shots in a row that were one of those two.
    count: u8,
    switches: u8,
}

impl Repeats {
    /// Gives whether the shot before was the same one.
    pub fn note_shot(&mut self, shot: usize) -> bool {
        let is_same = self.shots[0] == Some(shot);
        if self.shots.contains(&Some(shot)) {
            self.count = self.count.saturating_add(1);
        } else {
            self.forgive();
        }
        if !is_same {
            self.shots = [Some(shot), self.shots[0]];
        }
        is_same
    }

    pub fn note_switch(&mut self) {
        self.switches = self.switches.saturating_add(1);
    }

    pub fn note_block(&mut self) {
        self.switches = 0;
    }

    pub fn forgive(&mut self) {
        (self.count, self.switches) = (0, 0);
    }

    pub fn count(self) -> u8 {
        self.count
    }

    pub fn is_stale(self) -> bool {
        self.count >= STALE_REPEATS
    }

    /// Half as much for each repeat.
    pub fn pay_for_shot(self, points: u32) -> u32 {
        points.checked_shr(self.count.into()).unwrap_or(0) / 10 * 10
    }

    pub fn pay_for_switch(self, points: u32) -> u32 {
        if self.switches > PAID_SWITCHES { 0 } else { points }
    }
}
