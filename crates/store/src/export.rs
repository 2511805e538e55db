//! Every game's save in one file, to carry between computers and browsers.

use std::collections::BTreeMap;

use kit::{Notice, Source};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::backup::Fault;
use crate::game_format::GameFormat;
use crate::record::Record;
use crate::save_file;
use crate::store::Store;

const KIND: &str = "fliperama-progress";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Bundle {
    kind: String,
    version: u64,
    /// Each game's save file, whole, so that it is checked and migrated as one on the disk is.
    #[serde(default)]
    games: BTreeMap<String, Box<RawValue>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    after_import: Fingerprints,
}

/// In the copy made before an import: what each game's record was to become.
pub type Fingerprints = BTreeMap<String, u64>;

/// It includes what could not be written to the saves.
pub fn export(store: &mut Store, games: &[GameFormat]) -> Vec<u8> {
    let records: Vec<_> = games.iter().map(|game| store.load(game)).collect();
    write(&records, games, Fingerprints::new())
}

pub fn write(records: &[Record], games: &[GameFormat], after_import: Fingerprints) -> Vec<u8> {
    let entry =
        |(record, game): (&Record, &GameFormat)| Some((game.id.to_owned(), save_file::encode(record)?));
    let games = records.iter().zip(games).filter_map(entry).collect();
    serde_json::to_vec(&Bundle { kind: KIND.to_owned(), version: VERSION, games, after_import })
        .unwrap_or_default()
}

/// A record for each game, or nothing if any part of the file is bad.
pub fn read(source: &Source, games: &[GameFormat]) -> Result<(Vec<Record>, Fingerprints), Notice> {
    let about = |notice: Notice| notice.with("file", &source.name);
    let refusal = |fault: Fault| match fault {
        Fault::Newer => about(Notice::new("notice-import-newer")),
        _ => about(Notice::new("notice-import-damaged")),
    };
    let text = kit::decode_text(&source.bytes);
    if !text.contains(KIND) {
        return Err(about(Notice::new("notice-import-foreign")));
    }
    let mut bundle: Bundle = serde_json::from_str(&text).map_err(|_| refusal(Fault::Damaged))?;
    if bundle.version > VERSION {
        return Err(refusal(Fault::Newer));
    }
    let read = |game: &GameFormat| match bundle.games.remove(game.id) {
        Some(save) => save_file::decode(save.get().as_bytes(), game),
        None => Ok(Record::new(game)),
    };
    let records = games.iter().map(read).collect::<Result<_, _>>().map_err(refusal)?;
    if bundle.games.is_empty() { Ok((records, bundle.after_import)) } else { Err(refusal(Fault::Newer)) }
}
