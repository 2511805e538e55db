//! Songs and maps held in memory, for a browser and for tests.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kit::{ListedFile, Source};
use xxhash_rust::xxh3::xxh3_64;

use super::files::PlayerFiles;

/// A clone shares the files.
#[derive(Clone, Default)]
pub struct MemoryFiles {
    /// Each file's stamp and bytes, by its folder and name.
    files: Arc<Mutex<Files>>,
    holds_copies: bool,
}

type Files = BTreeMap<(String, String), (u64, Vec<u8>)>;

impl MemoryFiles {
    /// Files that stand for no folder, and into which drops are copied.
    pub fn for_copies() -> Self {
        Self { holds_copies: true, ..Self::default() }
    }

    pub fn put(&self, folder: &str, name: &str, bytes: &[u8]) {
        self.files().insert((folder.into(), name.into()), (xxh3_64(bytes), bytes.to_vec()));
    }

    pub fn get(&self, folder: &str, name: &str) -> Option<Vec<u8>> {
        self.files().get(&(folder.into(), name.into())).map(|(_, bytes)| bytes.clone())
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PlayerFiles for MemoryFiles {
    fn list(&self, folder: &str) -> Receiver<Vec<ListedFile>> {
        let ((answer, receiver), files) = (channel(), self.files());
        let inside = files.iter().filter(|((place, _), _)| place == folder);
        _ = answer.send(inside.map(|((_, name), (stamp, _))| ListedFile::new(name, *stamp)).collect());
        receiver
    }

    fn read(&self, folder: &str, name: &str) -> io::Result<Source> {
        let source = Source::new(name, self.get(folder, name).ok_or(io::ErrorKind::NotFound)?);
        let (files, folder) = (self.clone(), folder.to_owned());
        let name = name.to_owned();
        // A dropped file comes without its folder, so only the last part of a path may match.
        Ok(source.with_neighbours(move |path| {
            files.get(&folder, &beside(&name, path)).or_else(|| files.get(&folder, path.rsplit('/').next()?))
        }))
    }

    fn keep(&self, folder: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.put(folder, name, bytes);
        Ok(())
    }

    fn locate(&self, _: &str) -> String {
        String::new()
    }

    fn reveal(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn holds_copies(&self) -> bool {
        self.holds_copies
    }

    fn remove_copy(&self, folder: &str, name: &str) {
        self.files().remove(&(folder.into(), name.into()));
    }
}

/// The name of the file at `path` from the one that is called `name`.
fn beside(name: &str, path: &str) -> String {
    let mut parts: Vec<_> = name.split('/').collect();
    parts.pop();
    path.split('/').for_each(|part| if part == ".." { _ = parts.pop() } else { parts.push(part) });
    parts.join("/")
}
