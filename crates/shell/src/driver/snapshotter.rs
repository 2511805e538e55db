//! Takes snapshots of a run as it is recorded. They are spaced by the work that it takes to play from one to the next.

use store::{Check, Snapshot};

use super::stepping::Driver;

/// Well under the 0.3 s that a seek may take, since a game's estimate is rough.
const MICROS_APART: u64 = 120_000;

#[derive(Default)]
pub(crate) struct Snapshotter {
    /// Their ticks count from the start of the part.
    pub taken: Vec<Snapshot>,
    /// The work since the last.
    pub micros: u64,
    seen_tick: u32,
}

impl Snapshotter {
    pub fn from_tick(tick: u32, mut taken: Vec<Snapshot>, micros: u64) -> Self {
        taken.retain(|snapshot| snapshot.check.tick <= tick);
        Self { taken, micros, seen_tick: tick }
    }

    /// `tick` is the driver's, from the start of its part.
    pub fn follow(&mut self, driver: &Driver, tick: u32) {
        let seen_tick = std::mem::replace(&mut self.seen_tick, tick);
        if tick <= seen_tick {
            // It was rewound, and this tick has been played anew.
            let kept = self.taken.partition_point(|snapshot| snapshot.check.tick < tick);
            self.micros += if kept < self.taken.len() { MICROS_APART } else { 0 };
            self.taken.truncate(kept);
        }
        self.micros += u64::from(tick.saturating_sub(seen_tick)) * u64::from(driver.play().tick_micros());
        if self.micros >= MICROS_APART {
            let check = Check { tick, hash: driver.hash() as u32 };
            self.taken.extend(driver.play().as_snapshot().map(|state| Snapshot { check, state }));
            self.micros = 0;
        }
    }
}
