//! A game's save as a file: a [`Record`] with a version and a checksum.

use std::sync::Arc;

use kit::Progress;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::backup::Fault;
use crate::game_format::{GameFormat, read_progress};
use crate::migration;
use crate::record::Record;
use crate::store::Store;

/// Of the layout that all games share. Each game's own data has a version besides.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u64,
    checksum: &'a str,
    #[serde(borrow)]
    data: &'a RawValue,
}

impl Store {
    /// From the save or else its backup. If both are damaged, it keeps all that can still be read.
    pub fn load(&mut self, game: &GameFormat) -> Record {
        let found = self.find(&self.file_of(game), |bytes| decode(bytes, game));
        let needs_repair = found.is_backup || !found.damaged.is_empty();
        let salvaged = || found.damaged.iter().find_map(|(_, bytes)| salvage(bytes, game));
        let record = found.good.map(|(record, _)| record).or_else(salvaged).unwrap_or(Record::new(game));
        if needs_repair {
            self.save(game, &record);
        }
        record
    }

    /// Joins the record with whatever another copy of the program has saved meanwhile.
    pub fn save(&mut self, game: &GameFormat, record: &Record) {
        self.write_record(game, record, Record::with);
    }

    /// For a save that holds nothing else.
    pub fn load_progress<P: Progress>(&mut self, format: &GameFormat) -> P {
        self.load(format).progress().and_then(read_progress).unwrap_or_default()
    }

    pub fn save_progress(&mut self, format: &GameFormat, progress: &impl Progress) {
        let mut record = Record::new(format);
        to_raw_value(progress).into_iter().for_each(|json| record.set_progress(json));
        self.save(format, &record);
    }

    pub(crate) fn replace(&mut self, game: &GameFormat, record: &Record) {
        self.write_record(game, record, |ours, _, _| ours.clone());
    }

    fn write_record(
        &mut self,
        game: &GameFormat,
        record: &Record,
        combine: fn(&Record, &Record, &GameFormat) -> Record,
    ) {
        let (name, game, record) = (self.file_of(game), *game, record.clone());
        let is_crowded = self.storage().is_crowded();
        let change = move |present: Option<&[u8]>| {
            let present = present.map_or(Ok(Record::new(&game)), |bytes| decode(bytes, &game))?;
            let mut combined = combine(&record, &present, &game);
            if is_crowded {
                combined.replays.make_room(&combined.boards, &game.rules());
            }
            let bytes = Some(combined).filter(|record| record.is_usable(&game)).as_ref().and_then(encode);
            debug_assert!(bytes.is_some(), "{} made a save that does not load", game.id);
            bytes.map(|json| json.get().into()).ok_or(Fault::Unwritable)
        };
        self.change(&name, Arc::new(change));
    }

    fn file_of(&self, game: &GameFormat) -> String {
        let name = format!("saves/{}.json", game.id);
        if game.is_for_everyone { name } else { self.own(&name) }
    }
}

fn checksum(data: &RawValue) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(data.get().as_bytes()))
}

pub fn encode(record: &Record) -> Option<Box<RawValue>> {
    let data = to_raw_value(record).ok()?;
    to_raw_value(&Envelope { version: VERSION, checksum: &checksum(&data), data: &data }).ok()
}

pub fn decode(bytes: &[u8], game: &GameFormat) -> Result<Record, Fault> {
    Some(migrated(bytes, game)?).filter(|record| record.is_usable(game)).ok_or(Fault::Damaged)
}

/// The record less the parts that cannot have come from play.
fn salvage(bytes: &[u8], game: &GameFormat) -> Option<Record> {
    let mut record = migrated(bytes, game).ok()?;
    record.progress.take_if(|progress| (game.tidy_progress)(progress).is_none());
    for runs in [&mut record.runs.suspended, &mut record.runs.saved] {
        runs.retain(|kept| (game.is_run_usable)(&kept.run));
    }
    Some(record)
}

fn migrated(bytes: &[u8], game: &GameFormat) -> Result<Record, Fault> {
    /// All that a later release's file is sure to have.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = kit::decode_text(bytes);
    let Versioned { version } = serde_json::from_str(&text).map_err(|_| Fault::Damaged)?;
    if version > VERSION {
        return Err(Fault::Newer);
    }
    let Envelope { checksum: stated, data, .. } = serde_json::from_str(&text).map_err(|_| Fault::Damaged)?;
    let record = match version {
        _ if stated != checksum(data) => None,
        1 => migration::from_layout_1(data),
        VERSION => serde_json::from_str(data.get()).ok(),
        _ => None,
    };
    let mut record = record.filter(|record| record.game_version > 0).ok_or(Fault::Damaged)?;
    if record.game_version > game.version() {
        return Err(Fault::Newer);
    }
    migration::update_game_data(&mut record, game);
    Ok(record)
}
