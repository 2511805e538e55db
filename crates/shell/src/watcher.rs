//! Notices when the player's files are edited, so that Tiled and the game can be used side by side.

use kit::{FileKind, Source};

use crate::host::is_of_kind;
use crate::{FileEntry, Storage};

const SECONDS_BETWEEN_LOOKS: f64 = 0.5;

pub(crate) struct Watcher {
    kind: Option<FileKind>,
    known: Vec<FileEntry>,
    next_look_seconds: f64,
    /// For a file that was named on the command line.
    pub outside: Option<Box<dyn FnMut() -> Option<Source>>>,
}

impl Watcher {
    pub fn new(kind: Option<FileKind>, storage: &dyn Storage) -> Self {
        let known = kind.map(|kind| storage.list(kind.folder)).unwrap_or_default();
        Self { kind, known, next_look_seconds: 0.0, outside: None }
    }

    /// The files that changed since the last call, named as a menu or the command line gave them.
    pub fn edited(&mut self, storage: &dyn Storage, now: f64) -> Vec<Source> {
        let Some(kind) = self.kind.filter(|_| now >= self.next_look_seconds) else { return Vec::new() };
        self.next_look_seconds = now + SECONDS_BETWEEN_LOOKS;
        let before = std::mem::replace(&mut self.known, storage.list(kind.folder));
        let is_as_before = |file: &FileEntry| {
            before
                .binary_search_by(|known| known.name.cmp(&file.name))
                .is_ok_and(|index| before[index] == *file)
        };
        let changed = self.known.iter().filter(|file| is_of_kind(&file.name, kind) && !is_as_before(file));
        let read = |file: &FileEntry| {
            Some(Source::new(file.name.rsplit('/').next()?, storage.read(&file.name).ok()??))
        };
        changed.filter_map(read).chain(self.outside.as_mut().and_then(|look| look())).collect()
    }
}
