//! One game's save file: progress, kept runs and top tens, always written together.

use std::collections::BTreeMap;

use kit::{Device, Ranked, ScoreEntry};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Fault, Store};
use crate::Game;

const VERSION: u32 = 1;
pub(super) const BOARD_LENGTH: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub progress: Option<Box<RawValue>>,
    /// The run that was being played; gone when it ends.
    pub suspended: Option<KeptRun>,
    /// The run saved by hand; stays until the next is.
    pub saved: Option<KeptRun>,
    pub boards: BTreeMap<String, Vec<ScoreEntry>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KeptRun {
    pub id: u64,
    pub ticks: u32,
    pub seats: Vec<Option<Device>>,
    pub assisted: bool,
    /// Whether a run that went on from this one was already banked.
    pub paid: bool,
    pub run: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u32,
    checksum: &'a str,
    #[serde(borrow)]
    data: &'a RawValue,
}

impl Record {
    pub fn load(store: &mut Store, game: &Game) -> Self {
        let is_usable = |record: &Record| record.suits(game);
        let read = |bytes: &[u8]| Some(decode(bytes)?).filter(is_usable).ok_or(Fault::Damaged);
        let mut was_salvaged = false;
        let without_runs = |bytes: &[u8]| {
            was_salvaged = true;
            Some(Record { suspended: None, saved: None, ..decode(bytes).ok()? }).filter(is_usable)
        };
        let Some(record) = store.load(&file_of(game), read, without_runs) else { return Self::default() };
        if was_salvaged {
            record.save(store, game);
        }
        record
    }

    /// Whether it reached the disk. What would not load again is never written.
    pub fn save(&self, store: &mut Store, game: &Game) -> bool {
        let reads_back = |bytes: &Vec<u8>| decode(bytes).is_ok_and(|record| record.suits(game));
        let bytes = self.encode().ok().filter(reads_back);
        debug_assert!(bytes.is_some(), "{} made a save that does not load", game.info().id);
        match bytes {
            Some(bytes) => store.save(&file_of(game), bytes),
            None => {
                store.notices.push(store.about(&file_of(game), "notice-unwritable-state"));
                false
            }
        }
    }

    pub fn board(&self, board: &str) -> &[ScoreEntry] {
        self.boards.get(board).map_or(&[], Vec::as_slice)
    }

    /// Puts a run in its top ten, in place of a worse result of the same run. Gives its place.
    pub fn rank(&mut self, ranked: Ranked, run: u64, name: &str, assisted: bool) -> Option<usize> {
        let board = self.board(&ranked.board);
        let place = board.iter().take_while(|entry| entry.score >= ranked.score).count();
        if ranked.score == 0 || place >= BOARD_LENGTH || board[..place].iter().any(|entry| entry.run == run) {
            return None;
        }
        let board = self.boards.entry(ranked.board).or_default();
        board.retain(|entry| entry.run != run);
        let entry =
            ScoreEntry { name: name.to_owned(), score: ranked.score, detail: ranked.detail, assisted, run };
        board.insert(place, entry);
        board.truncate(BOARD_LENGTH);
        Some(place)
    }

    pub(super) fn suits(&self, game: &Game) -> bool {
        let mut machine = game.open();
        self.progress.iter().all(|progress| machine.load_progress(progress).is_ok())
            && self.suspended.iter().chain(&self.saved).all(|kept| machine.load(&kept.run).is_ok())
    }

    pub(super) fn encode(&self) -> serde_json::Result<Vec<u8>> {
        let data = serde_json::value::to_raw_value(self)?;
        serde_json::to_vec(&Envelope { version: VERSION, checksum: &checksum(&data), data: &data })
    }
}

fn file_of(game: &Game) -> String {
    format!("saves/{}.json", game.info().id)
}

fn checksum(data: &RawValue) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(data.get().as_bytes()))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Record, Fault> {
    /// All that a later release's file is sure to have.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Versioned { version } = serde_json::from_slice(bytes).map_err(|_| Fault::Damaged)?;
    if version > VERSION.into() {
        return Err(Fault::Newer);
    }
    let envelope: Envelope = serde_json::from_slice(bytes).map_err(|_| Fault::Damaged)?;
    if envelope.version != VERSION || envelope.checksum != checksum(envelope.data) {
        return Err(Fault::Damaged);
    }
    serde_json::from_str(envelope.data.get()).map_err(|_| Fault::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rank(record: &mut Record, score: u64, run: u64) -> Option<usize> {
        record.rank(Ranked { board: "main".into(), score, detail: String::new() }, run, "AAA", false)
    }

    #[test]
    fn a_board_keeps_the_ten_best_and_the_earlier_of_a_tie() {
        let mut record = Record::default();
        for run in 1..=12 {
            rank(&mut record, run * 10, run);
        }
        assert_eq!(rank(&mut record, 30, 20), None);
        assert_eq!(rank(&mut record, 120, 21), Some(1));
        let scores: Vec<_> = record.board("main").iter().map(|entry| entry.score).collect();
        assert_eq!(scores, [120, 120, 110, 100, 90, 80, 70, 60, 50, 40]);
    }

    #[test]
    fn one_run_holds_one_place_with_its_best_score() {
        let mut record = Record::default();
        assert_eq!([50, 40, 50, 70].map(|score| rank(&mut record, score, 7)), [Some(0), None, None, Some(0)]);
        assert_eq!(record.board("main").len(), 1);
    }
}
