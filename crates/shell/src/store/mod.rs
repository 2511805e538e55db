//! Everything that is stored. `docs/stored-data.md` describes the formats.

mod record;
mod settings;
mod settings_file;
mod settings_lines;
pub(crate) mod transfer;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use record::{KeptRun, Record};
pub(crate) use settings::{Settings, WINDOW_SIZES};
pub(crate) use settings_file::SettingsFile;

use crate::Storage;
use crate::notices::Notice;

const RETRY_SECONDS: f64 = 5.0;

/// Why a stored file is not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged,
    Newer,
}

/// Files with a backup, that are never overwritten unless they were read well, and that live on in
/// memory while the disk refuses them.
pub(crate) struct Store {
    pub storage: Box<dyn Storage>,
    /// The last good content of each file, which is the next backup.
    on_disk: BTreeMap<String, Vec<u8>>,
    unwritten: BTreeMap<String, Vec<u8>>,
    /// Files that must be left as they are.
    frozen: BTreeSet<String>,
    seconds_since_failure: Option<f64>,
    pub notices: Vec<Notice>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let notices = (!storage.is_first_copy()).then(|| Notice::new("notice-second-copy"));
        Self {
            storage,
            on_disk: BTreeMap::new(),
            unwritten: BTreeMap::new(),
            frozen: BTreeSet::new(),
            seconds_since_failure: None,
            notices: notices.into_iter().collect(),
        }
    }

    /// The file, or else its backup, or else what `salvage` makes of a damaged one.
    pub fn load<T>(
        &mut self,
        name: &str,
        mut read: impl FnMut(&[u8]) -> Result<T, Fault>,
        mut salvage: impl FnMut(&[u8]) -> Option<T>,
    ) -> Option<T> {
        if let Some(bytes) = self.unwritten.get(name) {
            return read(bytes).ok();
        }
        let mut damaged = Vec::new();
        let mut found = None;
        for file in [name.to_owned(), backup_of(name)] {
            let Some(bytes) = self.read_or_freeze(name, &file) else { continue };
            match read(&bytes) {
                Ok(value) => {
                    found = Some((value, bytes, file != name));
                    break;
                }
                Err(Fault::Newer) => self.freeze(name, self.about(&file, "notice-newer")),
                Err(Fault::Damaged) => damaged.push((file, bytes)),
            }
        }
        for (file, _) in &damaged {
            self.set_aside(name, file, found.is_some());
        }
        let Some((value, bytes, is_backup)) = found else {
            return damaged.iter().find_map(|(_, bytes)| salvage(bytes));
        };
        self.on_disk.insert(name.to_owned(), bytes.clone());
        if is_backup {
            self.unwritten.insert(name.to_owned(), bytes);
            self.flush();
        }
        Some(value)
    }

    /// Whether it reached the disk. If not, it is kept and tried again.
    pub fn save(&mut self, name: &str, bytes: Vec<u8>) -> bool {
        if self.unwritten.contains_key(name) || self.on_disk.get(name) != Some(&bytes) {
            self.unwritten.insert(name.to_owned(), bytes);
            self.flush();
        }
        !self.unwritten.contains_key(name)
    }

    pub fn pass(&mut self, seconds: f64) {
        if let Some(waited) = &mut self.seconds_since_failure {
            *waited += seconds;
            if *waited >= RETRY_SECONDS {
                self.flush();
            }
        }
    }

    pub fn flush(&mut self) {
        let names: Vec<_> = self.unwritten.keys().filter(|name| self.may_write(name)).cloned().collect();
        let failures: Vec<_> =
            names.iter().filter_map(|name| Some((name, self.write(name).err()?))).collect();
        let notice = match (failures.first(), self.seconds_since_failure) {
            (Some((name, cause)), None) => Some(self.about(name, "notice-unsaved").with("cause", cause)),
            (None, Some(_)) => Some(Notice::new("notice-saving-again")),
            _ => None,
        };
        self.notices.extend(notice);
        self.seconds_since_failure = failures.first().map(|_| 0.0);
    }

    /// The file is left as it is from now on, and the player is told once.
    pub fn freeze(&mut self, name: &str, notice: Notice) {
        if self.frozen.insert(name.to_owned()) {
            self.notices.push(notice);
        }
    }

    /// A notice that names a file.
    pub fn about(&self, file: &str, message: &'static str) -> Notice {
        Notice::new(message).with("file", self.storage.locate(file))
    }

    /// The first name such as `FOLDER/STEM-0001.EXTENSION` that no file has.
    pub fn free_name(&self, folder: &str, stem: &str, extension: &str) -> String {
        let taken: Vec<_> = self.storage.list(folder).into_iter().map(|file| file.name).collect();
        let mut names = (1..).map(|number| format!("{folder}/{stem}-{number:04}.{extension}"));
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }

    fn may_write(&self, name: &str) -> bool {
        self.storage.is_first_copy() && !self.frozen.contains(name)
    }

    fn write(&mut self, name: &str) -> std::io::Result<()> {
        let Some(bytes) = self.unwritten.get(name) else { return Ok(()) };
        self.storage.write(&backup_of(name), self.on_disk.get(name).unwrap_or(bytes))?;
        self.storage.write(name, bytes)?;
        self.on_disk.extend(self.unwritten.remove_entry(name));
        Ok(())
    }

    fn read_or_freeze(&mut self, name: &str, file: &str) -> Option<Vec<u8>> {
        self.storage.read(file).unwrap_or_else(|cause| {
            self.freeze(name, self.about(file, "notice-unreadable").with("cause", cause));
            None
        })
    }

    fn set_aside(&mut self, name: &str, file: &str, has_backup: bool) {
        let is_free = |aside: &String| !matches!(self.storage.read(aside), Ok(Some(_)));
        let aside = (1..).map(|number| format!("{file}.damaged-{number}")).find(is_free).unwrap_or_default();
        if self.may_write(name) && self.storage.rename(file, &aside).is_ok() {
            let message = if has_backup { "notice-damaged-backup" } else { "notice-damaged" };
            self.notices.push(self.about(&aside, message));
        } else {
            self.freeze(name, self.about(file, "notice-damaged-in-place"));
        }
    }
}

fn backup_of(name: &str) -> String {
    format!("{name}.bak")
}
