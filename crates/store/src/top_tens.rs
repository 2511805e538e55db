//! A game's top tens. Each board has a list for clean runs, one for assisted runs, and a pair more for each
//! earlier way of scoring.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kit::ScoreEntry;
use serde::{Deserialize, Serialize};

const LIST_LENGTH: usize = 10;

/// One of a board's lists. The default is the one that records are quoted from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoreList {
    pub earlier_rules: Option<u32>,
    pub assisted: bool,
}

impl ScoreList {
    pub fn of(entry: &ScoreEntry) -> Self {
        Self { earlier_rules: entry.earlier_rules, assisted: entry.assisted }
    }
}

/// Each board's entries stand list by list, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopTens(pub(crate) BTreeMap<String, Vec<ScoreEntry>>);

impl TopTens {
    /// The clean runs under the present rules.
    pub fn records(&self, board: &str) -> &[ScoreEntry] {
        self.list(board, ScoreList::default())
    }

    pub fn list(&self, board: &str, list: ScoreList) -> &[ScoreEntry] {
        self.lists(board).find(|entries| ScoreList::of(&entries[0]) == list).unwrap_or_default()
    }

    /// The board's lists that have entries.
    pub fn lists(&self, board: &str) -> impl Iterator<Item = &[ScoreEntry]> + use<'_> {
        let entries = self.0.get(board).map_or(&[][..], Vec::as_slice);
        entries.chunk_by(|one, other| ScoreList::of(one) == ScoreList::of(other))
    }

    /// The record of each board that has one.
    pub fn leaders(&self) -> impl Iterator<Item = (&str, &ScoreEntry)> {
        self.0.keys().filter_map(|board| Some((board.as_str(), self.records(board).first()?)))
    }

    /// Every entry, with its board.
    pub fn all(&self) -> impl Iterator<Item = (&str, &ScoreEntry)> {
        self.0.iter().flat_map(|(board, entries)| entries.iter().map(move |entry| (board.as_str(), entry)))
    }

    /// Puts a run on its list, in place of a worse result of the same run. Says whether it got a place.
    pub fn rank(&mut self, board: &str, mut entry: ScoreEntry) -> bool {
        let list = self.list(board, ScoreList::of(&entry));
        let ahead: Vec<_> = list.iter().take_while(|known| known.score >= entry.score).collect();
        if entry.score == 0 || ahead.len() >= LIST_LENGTH || ahead.iter().any(|known| known.run == entry.run)
        {
            return false;
        }
        // The earlier of a tie stays ahead, whatever the clock says.
        let tie = ahead.last().filter(|known| known.score == entry.score);
        entry.date = tie.map_or(entry.date, |tie| entry.date.max(tie.date.saturating_add(1)));
        self.0.entry(board.to_owned()).or_default().push(entry);
        self.tidy();
        true
    }

    /// Keeps the initials as far as they are typed.
    pub fn sign(&mut self, board: &str, list: ScoreList, run: u64, name: &str, is_done: bool) {
        let mut entries = self.0.get_mut(board).into_iter().flatten();
        if let Some(entry) = entries.find(|entry| entry.run == run && ScoreList::of(entry) == list) {
            (entry.name, entry.unsigned, entry.edits) =
                (name.into(), !is_done, entry.edits.saturating_add(1));
        }
    }

    pub(crate) fn join(&mut self, other: &Self) {
        for (board, entries) in &other.0 {
            self.0.entry(board.clone()).or_default().extend_from_slice(entries);
        }
        self.tidy();
    }

    pub(crate) fn tidy(&mut self) {
        for entries in self.0.values_mut() {
            entries.sort_by_cached_key(|entry| {
                let latest_signature = (entry.unsigned, Reverse(entry.edits), entry.name.clone());
                (ScoreList::of(entry), Reverse(entry.score), entry.date, entry.run, latest_signature)
            });
            let mut runs = BTreeMap::<_, BTreeSet<_>>::new();
            entries.retain(|entry| {
                let runs = runs.entry(ScoreList::of(entry)).or_default();
                runs.len() < LIST_LENGTH && runs.insert(entry.run)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(score: u64, run: u64) -> ScoreEntry {
        ScoreEntry { score, run, ..ScoreEntry::default() }
    }

    fn runs(entries: &[ScoreEntry]) -> Vec<u64> {
        entries.iter().map(|entry| entry.run).collect()
    }

    #[test]
    fn a_list_keeps_the_ten_best_and_the_earlier_of_a_tie() {
        let mut tens = TopTens::default();
        (1..=12).for_each(|run| _ = tens.rank("main", entry(run * 10, run)));
        assert_eq!([entry(30, 20), entry(120, 0)].map(|entry| tens.rank("main", entry)), [false, true]);
        assert_eq!(runs(tens.records("main")), [12, 0, 11, 10, 9, 8, 7, 6, 5, 4]);
    }

    #[test]
    fn one_run_holds_one_place_with_its_best_score() {
        let mut tens = TopTens::default();
        assert_eq!(
            [50, 40, 50, 70].map(|score| tens.rank("main", entry(score, 7))),
            [true, false, false, true]
        );
        assert_eq!(tens.records("main"), [entry(70, 7)]);
    }

    #[test]
    fn assisted_runs_never_push_a_clean_one_out() {
        let mut tens = TopTens::default();
        tens.rank("main", entry(5, 99));
        (1..=12).for_each(|run| _ = tens.rank("main", ScoreEntry { assisted: true, ..entry(run * 10, run) }));
        assert_eq!(runs(tens.records("main")), [99]);
        assert_eq!(tens.list("main", ScoreList { assisted: true, earlier_rules: None }).len(), 10);
    }

    #[test]
    fn a_join_keeps_the_latest_initials_in_either_order() {
        let mut stale = TopTens::default();
        stale.rank("main", ScoreEntry { unsigned: true, ..entry(5, 1) });
        let mut signed = stale.clone();
        signed.sign("main", ScoreList::default(), 1, "ZÉ", false);
        for (mut first, second) in [(stale.clone(), &signed), (signed.clone(), &stale)] {
            first.join(second);
            assert_eq!(first, signed);
        }
    }
}
