//! The runs that wait in a game's save: suspended ones, and those saved by hand.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kit::Device;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::replay::Unfinished;

/// A player has this many places to save in by hand. A join may bring more, and keeps them all.
pub const SAVE_SLOTS: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptRun {
    /// Names one stretch of play, from a start or a resumption, or one save by hand. A run that went on
    /// in two places has two keys, and so both are kept.
    pub key: u64,
    /// Names the run, which pays and ranks once.
    pub id: u64,
    /// Ticks played. They only grow, so more ticks under one key mean a later state.
    pub ticks: u32,
    /// When it was kept, in seconds from 1970 by the player's own clock; 0 if unknown.
    pub date: i64,
    /// Of a run saved by hand, from 0.
    pub slot: u32,
    pub seats: Vec<Option<Device>>,
    pub assisted: bool,
    /// The version of the game's save when the run began, which says by what rules it has scored.
    pub begun_in: u32,
    pub run: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<Unfinished>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct KeptRuns {
    /// The latest first.
    pub suspended: Vec<KeptRun>,
    /// By slot.
    pub saved: Vec<KeptRun>,
    /// For each key that ended or was replaced, its last ticks, so that no join brings it back.
    dropped: BTreeMap<u64, u32>,
}

impl KeptRuns {
    pub fn suspend(&mut self, run: KeptRun) {
        self.suspended.push(run);
        self.tidy();
    }

    pub fn save(&mut self, run: KeptRun) {
        self.saved.push(run);
        self.tidy();
    }

    /// Says whether there was such a run.
    pub fn remove(&mut self, key: u64) -> bool {
        let Some(ticks) = self.all().find(|run| run.key == key).map(|run| run.ticks) else { return false };
        self.dropped.insert(key, ticks);
        self.tidy();
        true
    }

    pub fn all(&self) -> impl Iterator<Item = &KeptRun> {
        self.suspended.iter().chain(&self.saved)
    }

    pub(crate) fn join(&mut self, other: &Self) {
        self.suspended.extend_from_slice(&other.suspended);
        self.saved.extend_from_slice(&other.saved);
        for (key, ticks) in &other.dropped {
            let known = self.dropped.entry(*key).or_default();
            *known = (*ticks).max(*known);
        }
        self.tidy();
    }

    fn tidy(&mut self) {
        for runs in [&mut self.suspended, &mut self.saved] {
            runs.retain(|run| self.dropped.get(&run.key).is_none_or(|ticks| run.ticks > *ticks));
            runs.sort_by_key(|run| (run.key, Reverse((run.ticks, run.date))));
            runs.dedup_by_key(|run| run.key);
            runs.sort_by_key(|run| (run.slot, Reverse((run.date, run.ticks))));
        }
    }
}
