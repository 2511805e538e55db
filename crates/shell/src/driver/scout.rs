//! Plays a replay from its snapshots, further on than it has been verified. What it finds is only for viewing.

use std::collections::BTreeMap;
use std::rc::Rc;

use kit::Cues;

use super::reel::Reel;
use super::stepping::Driver;

pub(super) struct Scout {
    reel: Rc<Reel>,
    clones: BTreeMap<u32, Driver>,
    ticks_a_clone: u32,
    /// One snapshot that fails a check, then or later, discredits them all.
    is_misled: bool,
}

impl Scout {
    pub fn new(reel: &Rc<Reel>, ticks_a_clone: u32) -> Self {
        Self { reel: Rc::clone(reel), clones: BTreeMap::new(), ticks_a_clone, is_misled: false }
    }

    pub fn is_misled(&self) -> bool {
        self.is_misled
    }

    /// The last tick that it goes to. The end itself is only ever reached from the start.
    pub fn last_tick(&self) -> u32 {
        self.reel.ticks() - 1
    }

    /// The latest state that it has after the tick `after`, and up to `tick`.
    pub fn nearest(&mut self, after: u32, tick: u32) -> Option<Driver> {
        if self.is_misled || tick <= after {
            return None;
        }
        let clone = self.clones.range(after + 1..=tick).next_back();
        let after = clone.map_or(after, |(at, _)| *at);
        let mut snapshots = self.reel.snapshots.iter();
        let Some(snapshot) = snapshots.rfind(|one| (after + 1..=tick).contains(&one.check.tick)) else {
            return clone.map(|(_, clone)| clone.clone());
        };
        let loaded = self.reel.load(snapshot);
        self.is_misled = loaded.is_none();
        self.clones.extend(loaded.clone().map(|loaded| (snapshot.check.tick, loaded)));
        loaded
    }

    pub fn step(&mut self, driver: &mut Driver, cues: &mut Cues) {
        self.reel.step(driver, cues);
        let tick = driver.ticks() as u32;
        self.is_misled |= self.reel.check_at(tick).is_some_and(|check| check.hash != driver.hash() as u32);
        if tick.is_multiple_of(self.ticks_a_clone) {
            self.clones.insert(tick, driver.clone());
        }
    }

    pub fn forget_up_to(&mut self, tick: u32) {
        self.clones = self.clones.split_off(&(tick + 1));
    }
}
