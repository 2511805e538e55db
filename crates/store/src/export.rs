//! Every player's saves, and their stages, in one file, to carry between computers and browsers.

use std::collections::BTreeMap;

use kit::{Notice, Source};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::backup::Fault;
use crate::carried::{self, CarriedFile, Parcel};
use crate::game_format::GameFormat;
use crate::player_id::PlayerId;
use crate::record::Record;
use crate::roster::Roster;
use crate::save_file;
use crate::store::Store;

const KIND: &str = "fliperama-progress";
const VERSION: u64 = 1;
/// Of the save that holds what the hall itself remembers. An export has it beside the games.
pub const HALL_ID: &str = "hall";

/// One player's saves. The outermost is of whoever exported it.
#[derive(Serialize, Deserialize)]
struct Bundle {
    kind: String,
    version: u64,
    /// Each game's save file, whole, so that it is checked and migrated as one on the disk is.
    #[serde(default)]
    games: BTreeMap<String, Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hall: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<Owner>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Bundle>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    after_import: Fingerprints,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<Parcel>,
}

/// A player who has a name.
#[derive(Serialize, Deserialize)]
pub struct Owner {
    pub id: PlayerId,
    pub name: String,
}

/// What a file holds of one player.
pub struct Belongings {
    pub owner: Option<Owner>,
    /// One for each game.
    pub records: Vec<Record>,
    pub after_import: Fingerprints,
}

/// In the copy made before an import: what each game's record was to become.
pub type Fingerprints = BTreeMap<String, u64>;

/// It includes what could not be written to the saves.
pub fn export(store: &mut Store, games: &[GameFormat], files: &[CarriedFile]) -> Vec<u8> {
    let (roster, present) = (Roster::read(store), store.player);
    let mut bundle_of = |id: PlayerId| {
        let records: Vec<_> =
            store.as_player(id, |store| games.iter().map(|game| store.load(game)).collect());
        let owner = Owner { id, name: roster.name_of(id).to_owned() };
        Bundle { player: Some(owner).filter(|owner| !owner.name.is_empty()), ..Bundle::of(&records, games) }
    };
    let others =
        roster.players().into_iter().filter(|(id, _)| *id != present).map(|(id, _)| bundle_of(id)).collect();
    let files = files.iter().map(CarriedFile::packed).collect();
    serde_json::to_vec(&Bundle { others, files, ..bundle_of(present) }).unwrap_or_default()
}

pub fn write(records: &[Record], games: &[GameFormat], after_import: Fingerprints) -> Vec<u8> {
    serde_json::to_vec(&Bundle { after_import, ..Bundle::of(records, games) }).unwrap_or_default()
}

/// Whether it begins as an export does, whatever its name has become on its way.
pub fn is_export(source: &Source) -> bool {
    const BEGINNING_BYTES: usize = 256;
    let beginning = kit::decode_text(&source.bytes[..source.bytes.len().min(BEGINNING_BYTES)]);
    beginning.trim_start().starts_with('{') && beginning.contains(KIND)
}

/// The exporter's and then the other players', with the files, or nothing if any part of the file is bad.
pub fn read(source: &Source, games: &[GameFormat]) -> Result<(Vec<Belongings>, Vec<CarriedFile>), Notice> {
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
    let others = std::mem::take(&mut bundle.others);
    if !others.is_empty() && others.iter().chain([&bundle]).any(|bundle| bundle.player.is_none()) {
        return Err(refusal(Fault::Damaged));
    }
    let parcels = std::mem::take(&mut bundle.files);
    let players = [bundle].into_iter().chain(others).map(|bundle| bundle.open(games).map_err(refusal));
    Ok((players.collect::<Result<_, _>>()?, carried::unpack(parcels).ok_or_else(|| refusal(Fault::Damaged))?))
}

impl Bundle {
    fn of(records: &[Record], games: &[GameFormat]) -> Self {
        let entry =
            |(record, game): (&Record, &GameFormat)| Some((game.id.to_owned(), save_file::encode(record)?));
        let mut games: BTreeMap<_, _> = records.iter().zip(games).filter_map(entry).collect();
        let (hall, (player, others, after_import, files)) = (games.remove(HALL_ID), Default::default());
        Self { kind: KIND.to_owned(), version: VERSION, games, hall, player, others, after_import, files }
    }

    fn open(mut self, games: &[GameFormat]) -> Result<Belongings, Fault> {
        if self.version > VERSION {
            return Err(Fault::Newer);
        }
        if self.player.as_ref().is_some_and(|owner| owner.name.is_empty() || !Roster::is_name(&owner.name)) {
            return Err(Fault::Damaged);
        }
        self.games.extend(self.hall.map(|hall| (HALL_ID.to_owned(), hall)));
        let read = |game: &GameFormat| match self.games.remove(game.id) {
            Some(save) => save_file::decode(save.get().as_bytes(), game),
            None => Ok(Record::new(game)),
        };
        let records = games.iter().map(read).collect::<Result<_, _>>()?;
        let belongings = Belongings { owner: self.player, records, after_import: self.after_import };
        if self.games.is_empty() { Ok(belongings) } else { Err(Fault::Newer) }
    }
}
