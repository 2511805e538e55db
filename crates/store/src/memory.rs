//! Storage that touches no disk, for tests.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::storage::{FileEntry, Storage};

/// Its clones hold the same files, as two copies of the program do.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    is_full: bool,
    is_crowded: bool,
}

impl MemoryStorage {
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.state().files.get(name).cloned()
    }

    pub fn text(&self, name: &str) -> String {
        kit::decode_text(&self.get(name).unwrap_or_default())
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.state().files.insert(name.to_owned(), bytes.into());
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.state().files.clone()
    }

    /// The same files on another machine.
    pub fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(State { files: self.files(), ..State::default() })))
    }

    pub fn set_full(&self, is_full: bool) {
        self.state().is_full = is_full;
    }

    pub fn set_crowded(&self) {
        self.state().is_crowded = true;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.state().is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.put(name, bytes);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.state().files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.put(to, bytes);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<FileEntry> {
        let inside = self.files().into_iter().filter(|(name, _)| name.starts_with(&format!("{folder}/")));
        inside.map(|(name, bytes)| FileEntry { name, stamp: kit::state_hash(&bytes) }).collect()
    }

    fn is_crowded(&self) -> bool {
        self.state().is_crowded
    }

    fn locate(&self, name: &str) -> String {
        format!("disk/{name}")
    }

    fn write_elsewhere(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        let name = format!("elsewhere/{file_name}");
        self.put(&name, bytes);
        Ok(name)
    }
}
