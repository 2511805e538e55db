//! Every game's progress in one file, to carry between a browser and a desktop.

use std::collections::BTreeMap;

use kit::{ScoreEntry, Source};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::{self, Record};
use super::{Fault, Store};
use crate::Game;
use crate::notices::Notice;

const KIND: &str = "fliperama-progress";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Bundle {
    kind: String,
    version: u64,
    /// Each game's save file, whole, so that it is checked and migrated as one on the disk is.
    #[serde(default)]
    games: BTreeMap<String, Box<RawValue>>,
}

pub(crate) fn export(store: &mut Store, games: &[Game]) -> Vec<u8> {
    bundle(&load_all(store, games), games)
}

/// Takes in the games that were played in the file, and joins the top tens. Both answers are for the player.
pub(crate) fn import(store: &mut Store, games: &[Game], source: &Source) -> Result<Notice, Notice> {
    let incoming = unbundle(source, games)?;
    let present = load_all(store, games);
    let joined: Vec<_> =
        present.iter().cloned().zip(incoming).map(|(here, there)| join(here, there)).collect();
    let changed = replace(store, games, &present, &joined)?;
    Ok(match changed.as_slice() {
        [] => Notice::new("notice-import-same").with("file", &source.name),
        titles => Notice::new("notice-imported").with("games", titles.join(", ")),
    })
}

/// Goes back to how things stood before the last import, or the last undoing.
pub(crate) fn undo_import(store: &mut Store, games: &[Game]) -> Result<Notice, Notice> {
    let name = earlier_file(earlier_count(store));
    let Ok(Some(bytes)) = store.storage.read(&name) else { return Err(Notice::new("notice-no-import")) };
    let earlier = unbundle(&Source::new(store.storage.locate(&name), bytes), games)?;
    let present = load_all(store, games);
    replace(store, games, &present, &earlier).map(|_| Notice::new("notice-import-undone"))
}

/// Writes the records that differ, but only once the present ones are safe. Gives those games' titles.
fn replace(
    store: &mut Store,
    games: &[Game],
    present: &[Record],
    wanted: &[Record],
) -> Result<Vec<&'static str>, Notice> {
    let differs = |index: &usize| present[*index].encode().ok() != wanted[*index].encode().ok();
    let changed: Vec<_> = (0..games.len()).filter(differs).collect();
    if changed.is_empty() {
        return Ok(Vec::new());
    }
    if !store.storage.is_first_copy() {
        return Err(Notice::new("notice-import-second-copy"));
    }
    let name = earlier_file(earlier_count(store) + 1);
    let is_at_stake = present.iter().any(|record| has_play(record) || !record.boards.is_empty());
    match store.storage.write(&name, &bundle(present, games)) {
        Err(cause) if is_at_stake => {
            return Err(store.about(&name, "notice-import-unsafe").with("cause", cause));
        }
        _ => {}
    }
    let unwritten = changed.iter().filter(|index| !wanted[**index].save(store, &games[**index])).count();
    if unwritten > 0 {
        return Err(Notice::new("notice-import-unsaved"));
    }
    Ok(changed.iter().map(|index| games[*index].info().title).collect())
}

/// Progress and its runs move together, so that nothing is spent or paid twice.
fn join(here: Record, there: Record) -> Record {
    let takes_over = there.progress.is_some() || here.progress.is_none() && has_play(&there);
    let (mut kept, other) = if takes_over { (there, here) } else { (here, there) };
    for (name, entries) in other.boards {
        let board = kept.boards.entry(name).or_default();
        board.extend(entries);
        board.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        let mut runs = Vec::new();
        board.retain(|ScoreEntry { run, .. }| {
            runs.push(*run);
            !runs[..runs.len() - 1].contains(run)
        });
        board.truncate(record::BOARD_LENGTH);
    }
    kept
}

fn has_play(record: &Record) -> bool {
    record.progress.is_some() || record.suspended.is_some() || record.saved.is_some()
}

fn load_all(store: &mut Store, games: &[Game]) -> Vec<Record> {
    games.iter().map(|game| Record::load(store, game)).collect()
}

fn bundle(records: &[Record], games: &[Game]) -> Vec<u8> {
    let entry = |(record, game): (&Record, &Game)| {
        Some((game.info().id.to_owned(), serde_json::from_slice(&record.encode().ok()?).ok()?))
    };
    let games = records.iter().zip(games).filter_map(entry).collect();
    serde_json::to_vec(&Bundle { kind: KIND.to_owned(), version: VERSION, games }).unwrap_or_default()
}

/// A record for each game, or nothing if any part of the file is bad.
fn unbundle(source: &Source, games: &[Game]) -> Result<Vec<Record>, Notice> {
    let about = |message: &'static str| Notice::new(message).with("file", &source.name);
    let refusal = |fault: Fault| match fault {
        Fault::Newer => about("notice-import-newer"),
        Fault::Damaged => about("notice-import-damaged"),
    };
    let text = kit::decode_text(&source.bytes);
    if !text.contains(KIND) {
        return Err(about("notice-import-foreign"));
    }
    let mut bundle: Bundle = serde_json::from_str(&text).map_err(|_| refusal(Fault::Damaged))?;
    if bundle.version > VERSION {
        return Err(refusal(Fault::Newer));
    }
    let read = |game: &Game| {
        let Some(save) = bundle.games.remove(game.info().id) else { return Ok(Record::default()) };
        Some(record::decode(save.get().as_bytes())?).filter(|record| record.suits(game)).ok_or(Fault::Damaged)
    };
    let records = games.iter().map(read).collect::<Result<_, _>>().map_err(refusal)?;
    if bundle.games.is_empty() { Ok(records) } else { Err(refusal(Fault::Newer)) }
}

fn earlier_file(number: u32) -> String {
    format!("saves/before-import-{number}.json")
}

/// The highest number in use, since the player may have deleted older ones.
fn earlier_count(store: &Store) -> u32 {
    let number = |name: &str| name.strip_prefix("saves/before-import-")?.strip_suffix(".json")?.parse().ok();
    store.storage.list("saves").iter().filter_map(|file| number(&file.name)).max().unwrap_or(0)
}
