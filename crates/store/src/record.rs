//! All that is stored of one game: progress, kept runs, top tens and replays.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game_format::GameFormat;
use crate::kept_runs::KeptRuns;
use crate::replay::{Replay, Replays};
use crate::top_tens::TopTens;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub(crate) game_version: u32,
    pub(crate) progress: Option<Box<RawValue>>,
    /// In a join, the side whose progress changed more often keeps its choices.
    pub(crate) progress_changes: u64,
    pub runs: KeptRuns,
    pub boards: TopTens,
    #[serde(default, skip_serializing_if = "Replays::is_empty")]
    pub replays: Replays,
}

impl Record {
    pub fn new(game: &GameFormat) -> Self {
        let (runs, boards, replays) = Default::default();
        Self { game_version: game.version(), progress: None, progress_changes: 0, runs, boards, replays }
    }

    pub fn progress(&self) -> Option<&RawValue> {
        self.progress.as_deref()
    }

    pub fn set_progress(&mut self, progress: Box<RawValue>) {
        self.progress = Some(progress);
        self.progress_changes = self.progress_changes.saturating_add(1);
    }

    /// Call it once the run has been ranked.
    pub fn add_replay(&mut self, replay: Replay, game: &GameFormat) {
        self.replays.add(replay);
        self.replays.tidy(&self.boards, &game.rules());
    }

    /// All that either has. The result is the same in either order, and when either is joined again.
    pub(crate) fn joined(&self, other: &Self, game: &GameFormat) -> Self {
        let weight = |record: &Self| {
            let text = record.progress().map_or("", RawValue::get);
            (record.progress_changes, text.len(), kit::state_hash(&text))
        };
        if weight(self) >= weight(other) { self.with(other, game) } else { other.with(self, game) }
    }

    /// All that either has, with this one's choices.
    pub(crate) fn with(&self, other: &Self, game: &GameFormat) -> Self {
        let mut joined = self.clone();
        joined.runs.join(&other.runs);
        joined.boards.join(&other.boards);
        joined.replays.join(&other.replays);
        joined.replays.tidy(&joined.boards, &game.rules());
        joined.progress = match (self.progress(), other.progress()) {
            (Some(ours), Some(theirs)) => (game.join_progress)(ours, theirs).or(joined.progress),
            _ => joined.progress.or_else(|| other.progress.clone()),
        };
        let most_changed = if self.progress_changes >= other.progress_changes { self } else { other };
        let is_new = joined.progress().map(RawValue::get) != most_changed.progress().map(RawValue::get);
        joined.progress_changes = most_changed.progress_changes.saturating_add(is_new.into());
        joined
    }

    pub(crate) fn is_usable(&self, game: &GameFormat) -> bool {
        self.progress().is_none_or(|progress| (game.tidy_progress)(progress).is_some())
            && self.runs.all().all(|kept| (game.is_run_usable)(&kept.run))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.progress.is_none()
            && self.runs.all().next().is_none()
            && self.boards.all().next().is_none()
            && self.replays.is_empty()
    }

    /// Tells one content from another.
    pub(crate) fn fingerprint(&self) -> u64 {
        kit::state_hash(self)
    }
}
