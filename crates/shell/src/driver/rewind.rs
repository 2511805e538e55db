//! The last half minute of a run: a clone every half second, to step forward from with the recorded input.

use std::collections::VecDeque;

use kit::{Cues, ticks};

use super::stepping::Driver;

const TICKS_A_CLONE: u64 = 30;
const KEPT_CLONES: usize = (ticks(30.0) as u64 / TICKS_A_CLONE) as usize + 1;

#[derive(Default)]
pub(crate) struct Rewind {
    clones: VecDeque<Driver>,
}

impl Rewind {
    /// Call before each step.
    pub fn remember(&mut self, driver: &Driver) {
        if self.clones.back().is_none_or(|last| driver.ticks() >= last.ticks() + TICKS_A_CLONE) {
            self.clones.push_back(driver.clone());
        }
        if self.clones.len() > KEPT_CLONES {
            self.clones.pop_front();
        }
    }

    /// The run as it was `ticks` earlier, or as far back as is kept; `None` if it is there already.
    pub fn back(&mut self, driver: &Driver, ticks: u64) -> Option<Driver> {
        let wanted = driver.ticks().saturating_sub(ticks).max(self.clones.front()?.ticks());
        self.clones.retain(|clone| clone.ticks() <= wanted);
        let mut earlier = self.clones.back().filter(|_| wanted < driver.ticks())?.clone();
        for (inputs, held_ticks) in driver.recording().since(earlier.ticks()) {
            (0..held_ticks.min(wanted - earlier.ticks()))
                .for_each(|_| earlier.step(inputs, &mut Cues::default()));
        }
        Some(earlier)
    }
}
