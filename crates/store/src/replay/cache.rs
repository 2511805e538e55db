//! Snapshots are too large for a save. Those of the latest runs wait in a cache, whose loss only slows seeking.

use super::content::Replay;
use super::file::REPLAY_EXTENSION;
use crate::store::Store;

const FOLDER: &str = "cache/replays";
pub(super) const MOST_FILES: usize = 32;
const MOST_BYTES_A_FILE: usize = 6 << 20;
/// A browser needs its little room for progress.
const HAS_CACHE: bool = !cfg!(target_family = "wasm");

impl Store {
    /// The replay may be unfinished. A later one from the same start takes its place.
    pub fn cache_snapshots(&mut self, replay: &Replay) {
        if !HAS_CACHE || replay.parts.iter().all(|part| part.snapshots.is_empty()) {
            return;
        }
        let (ending, replay) = (name_ending(replay), replay.clone());
        self.write_unheeded(move |storage| {
            let _lock = storage.lock();
            let files = storage.list(FOLDER);
            let number =
                files.iter().filter_map(|file| number_of(&file.name)).max().map_or(0, |last| last + 1);
            let name = format!("{FOLDER}/{number:010}{ending}");
            let earlier = files.iter().find(|file| file.name.ends_with(&ending));
            if let Some(replaced) = earlier.or(files.first().filter(|_| files.len() >= MOST_FILES)) {
                storage.rename(&replaced.name, &name)?;
            }
            storage.write(&name, &replay.to_file_within(MOST_BYTES_A_FILE))
        });
    }

    /// Gives it the cached snapshots of a run from its start. They may be of another try, so
    /// each must be held against the replay's own checks.
    pub fn find_snapshots(&self, replay: &mut Replay) {
        let ending = name_ending(replay);
        let file = self.storage().list(FOLDER).into_iter().find(|file| file.name.ends_with(&ending));
        let bytes = file.and_then(|file| self.storage().read(&file.name).ok().flatten());
        let Some(cached) = bytes.and_then(|bytes| Replay::from_file(&bytes).ok()) else { return };
        for (part, cached) in replay.parts.iter_mut().zip(cached.parts) {
            part.snapshots.extend(cached.snapshots);
            part.snapshots.sort_by_key(|snapshot| (snapshot.check.tick, snapshot.check.hash));
            part.snapshots.dedup_by_key(|snapshot| snapshot.check);
        }
    }
}

/// A name is a number that counts up, so that the oldest comes first, and then this.
fn name_ending(replay: &Replay) -> String {
    let start = replay.parts.first().map(|part| (part.start.json.hash(), part.start.seed));
    format!("-{:016x}.{REPLAY_EXTENSION}", kit::state_hash(&(&replay.summary.rules, start)))
}

fn number_of(name: &str) -> Option<u64> {
    name.rsplit_once('/')?.1.split_once('-')?.0.parse::<u32>().ok().map(u64::from)
}
