//! The replays in a game's save: the last runs, the ghosts, and the runs behind the top tens.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kit::{ScoreEntry, with_shared_data};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::content::{Replay, Summary};
use super::input::Passage;
use crate::top_tens::TopTens;

pub(super) const LAST_RUNS: usize = 20;
/// A browser has about 5 MB for all saves and their backups, and progress must always fit.
pub(super) const MOST_BYTES: usize = if cfg!(target_family = "wasm") { 200 << 10 } else { 6 << 20 };
const MOST_BYTES_WHEN_CROWDED: usize = 20 << 10;
/// About what a summary and the JSON round a replay take.
const BYTES_BESIDE: usize = 500;

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct Replays(Vec<Kept>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Kept {
    /// Its date, unless the clock had gone back.
    order: i64,
    /// How often its initials were changed, so that a join keeps the latest.
    edits: u32,
    replay: Replay,
}

impl Replays {
    /// The latest first.
    pub fn all(&self) -> impl Iterator<Item = &Replay> {
        self.0.iter().map(|kept| &kept.replay)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn behind(&self, entry: &ScoreEntry) -> Option<&Replay> {
        self.all().find(|replay| replay.summary.made(entry))
    }

    /// The best clean run on a course that these rules can play. The earlier of a tie stays.
    pub fn ghost(&self, course: &str, rules: &str) -> Option<&Replay> {
        let on_course = |replay: &&Replay| ghost_course(&replay.summary, rules) == Some(course);
        self.all().filter(on_course).max_by_key(|replay| replay.summary.merit)
    }

    /// Gives the replays of a run the initials that were typed for it.
    pub fn sign(&mut self, run: u64, name: &str) {
        for kept in self.0.iter_mut().filter(|kept| kept.replay.summary.run == run) {
            (kept.replay.summary.name, kept.edits) = (name.to_owned(), kept.edits.saturating_add(1));
        }
    }

    pub(crate) fn add(&mut self, replay: Replay) {
        let after_the_last = self.0.first().map_or(i64::MIN, |last| last.order.saturating_add(1));
        self.0.push(Kept { order: replay.summary.date.max(after_the_last), edits: 0, replay });
    }

    pub(crate) fn join(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    /// Drops what nothing refers to. Past the limit of size, the least wanted go too.
    pub(crate) fn tidy(&mut self, boards: &TopTens, rules: &str) {
        self.fit(MOST_BYTES, boards, rules);
    }

    pub(crate) fn make_room(&mut self, boards: &TopTens, rules: &str) {
        self.fit(MOST_BYTES_WHEN_CROWDED, boards, rules);
    }

    fn fit(&mut self, mut room: usize, boards: &TopTens, rules: &str) {
        self.0.sort_by_cached_key(|kept| {
            (Reverse(kept.order), kept.replay.key(), Reverse(kept.edits), kept.replay.summary.name.clone())
        });
        let mut keys = BTreeSet::new();
        self.0.retain(|kept| keys.insert(kept.replay.key()));
        self.drop_outgrown();

        let (mut starts, mut staying) = (BTreeSet::new(), BTreeSet::new());
        for index in self.wanted(boards, rules) {
            let parts = &self.0[index].replay.parts;
            let new_starts =
                parts.iter().map(|part| &part.start.json).filter(|json| !starts.contains(&json.hash()));
            let input: usize = parts.iter().flat_map(|part| &part.passages).map(Passage::size).sum();
            let size = BYTES_BESIDE + input + new_starts.map(|json| json.size()).sum::<usize>();
            if size <= room && staying.insert(index) {
                room -= size;
                starts.extend(parts.iter().map(|part| part.start.json.hash()));
            }
        }
        let mut indices = 0..;
        self.0.retain(|_| indices.next().is_some_and(|index| staying.contains(&index)));
    }

    /// A challenge's replay is kept while it is still being played, and each makes way for a longer one.
    fn drop_outgrown(&mut self) {
        let mut longest = BTreeMap::new();
        for Replay { summary, .. } in self.all().filter(|replay| replay.summary.points.is_some()) {
            let ticks = longest.entry(summary.run).or_insert(0);
            *ticks = summary.ticks.max(*ticks);
        }
        self.0.retain(|Kept { replay: Replay { summary, .. }, .. }| {
            longest.get(&summary.run).is_none_or(|ticks| summary.ticks >= *ticks)
        });
    }

    /// The most wanted first: the ghosts, and then each place in the top tens with two of the last runs.
    fn wanted(&self, boards: &TopTens, rules: &str) -> Vec<usize> {
        let mut ghosts = BTreeMap::new();
        for (index, Replay { summary, .. }) in self.all().enumerate() {
            if let Some(course) = ghost_course(summary, rules) {
                let best = ghosts.entry(course).or_insert((summary.merit, index));
                *best = (summary.merit, index).max(*best);
            }
        }
        let mut wanted: Vec<_> = ghosts.into_values().map(|(_, index)| (0, index)).collect();
        wanted.extend((0..self.0.len().min(LAST_RUNS)).map(|index| (index.div_ceil(2), index)));
        for (place, entry) in
            boards.0.keys().flat_map(|board| boards.lists(board)).flat_map(|list| (1..).zip(list))
        {
            wanted
                .extend(self.all().position(|replay| replay.summary.made(entry)).map(|index| (place, index)));
        }
        wanted.sort_unstable();
        wanted.into_iter().map(|(_, index)| index).collect()
    }
}

fn ghost_course<'a>(summary: &'a Summary, rules: &str) -> Option<&'a str> {
    summary
        .course
        .as_deref()
        .filter(|_| summary.merit.is_some() && !summary.assisted && summary.rules == rules)
}

impl Serialize for Replays {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_shared_data(|| self.0.serialize(serializer))
    }
}

impl<'de> Deserialize<'de> for Replays {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        with_shared_data(|| Vec::deserialize(deserializer)).map(Self)
    }
}
