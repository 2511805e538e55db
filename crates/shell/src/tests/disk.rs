use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use crate::{FileEntry, Storage};

/// Files in memory, that outlive a shell.
#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<State>>);

#[derive(Default)]
pub struct State {
    pub files: BTreeMap<String, Vec<u8>>,
    pub is_full: bool,
    pub is_taken: bool,
}

impl Disk {
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.0.borrow().files.get(name).cloned()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.get(name).unwrap_or_default()).unwrap()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(name.to_owned(), bytes.into());
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().files.clone()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.0.borrow().is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.put(name, bytes);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.borrow_mut().files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.put(to, bytes);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<FileEntry> {
        let inside = self.files().into_iter().filter(|(name, _)| name.starts_with(&format!("{folder}/")));
        inside.map(|(name, bytes)| FileEntry { name, stamp: kit::state_hash(&bytes) }).collect()
    }

    fn locate(&self, name: &str) -> String {
        format!("disk/{name}")
    }

    fn is_first_copy(&self) -> bool {
        !self.0.borrow().is_taken
    }
}
