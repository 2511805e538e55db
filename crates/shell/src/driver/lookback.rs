//! The last seconds of whatever run is on screen, for a clip.

use std::collections::VecDeque;

use kit::{Input, ticks};
use serde_json::value::RawValue;

use super::reel::Reel;
use super::stepping::Driver;

pub(crate) const CLIP_TICKS: u32 = ticks(10.0);
const TICKS_A_CLONE: u64 = ticks(5.0) as u64;
/// Enough for a clip after the longest rewind.
const KEPT_CLONES: usize = 10;

#[derive(Default)]
pub(crate) struct Lookback {
    clones: VecDeque<Driver>,
    /// The last run as it ended, until another begins.
    pub ended: Option<Driver>,
}

/// A stretch of play, in a form that another thread can take.
pub(crate) struct Footage {
    pub start: Box<RawValue>,
    /// Of all seats, tick by tick. The clip is the last [`CLIP_TICKS`] of them.
    pub inputs: Vec<Vec<Input>>,
}

impl Lookback {
    /// Call after each tick.
    pub fn follow(&mut self, driver: &Driver) {
        self.ended = None;
        self.clones.retain(|clone| clone.is_same_run(driver) && clone.ticks() <= driver.ticks());
        if self.clones.back().is_none_or(|last| driver.ticks() >= last.ticks() + TICKS_A_CLONE) {
            self.clones.push_back(driver.clone());
        }
        if self.clones.len() > KEPT_CLONES {
            self.clones.pop_front();
        }
    }

    pub fn footage(&self, now: &Driver) -> Option<Footage> {
        let is_early_enough = |clone: &&Driver| clone.ticks() + u64::from(CLIP_TICKS) <= now.ticks();
        Footage::between(self.clones.iter().rfind(is_early_enough).or(self.clones.front())?, now)
    }
}

impl Footage {
    /// Where a clip of a replay begins, if it ends at that tick.
    pub fn first_tick(reel: &Reel, end: u32) -> u32 {
        end.saturating_sub(CLIP_TICKS).max(reel.start_of_part(end).ticks() as u32)
    }

    /// Up to the tick `end`, from a state of that replay which is no later than the clip's first tick.
    pub fn of_reel(reel: &Reel, earlier: &Driver, end: u32) -> Option<Self> {
        let part = reel.start_of_part(end);
        let start = if earlier.ticks() > part.ticks() { earlier } else { part };
        let inputs: Vec<_> = (start.ticks() as u32..end).map(|tick| reel.inputs(tick)).collect();
        Some(Self { start: start.play().save().filter(|_| !inputs.is_empty())?, inputs })
    }

    /// The end of a replay, from its last snapshot that is early enough, or else from its start.
    pub fn of_ending(reel: &Reel) -> Option<Self> {
        let first = Self::first_tick(reel, reel.ticks());
        let snapshot = reel.snapshots.iter().rfind(|snapshot| snapshot.check.tick <= first);
        let earlier = snapshot.and_then(|snapshot| reel.load(snapshot)).unwrap_or_else(|| reel.start());
        Self::of_reel(reel, &earlier, reel.ticks())
    }

    pub fn is_short(&self) -> bool {
        self.inputs.len() < CLIP_TICKS as usize
    }

    /// `None` unless `now` came of `earlier`, by some ticks.
    fn between(earlier: &Driver, now: &Driver) -> Option<Self> {
        let stretches = now.recording().since(earlier.ticks()).into_iter();
        let inputs: Vec<_> =
            stretches.flat_map(|(inputs, held)| (0..held).map(|_| inputs.to_vec())).collect();
        let start = earlier.play().save().filter(|_| earlier.is_same_run(now) && !inputs.is_empty())?;
        Some(Self { start, inputs })
    }
}
