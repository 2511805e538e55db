//! Keeps track of what is not on the disk yet, and tries again until it is.

use std::collections::BTreeMap;
use std::sync::Arc;

use kit::Notice;

use crate::backup::{self, Change, Fault, Found};
use crate::player_id::PlayerId;
use crate::storage::Storage;
use crate::writer::Writer;

const RETRY_SECONDS: f64 = 5.0;

pub struct Store {
    storage: Box<dyn Storage>,
    /// Whose saves are read and written.
    pub player: PlayerId,
    writer: Writer<Report>,
    unwritten: BTreeMap<String, Unwritten>,
    seconds_since_try: f64,
    /// The trouble with each file that the player has been told of.
    told: BTreeMap<String, Notice>,
    /// For the player; whoever shows them takes them.
    pub notices: Vec<Notice>,
}

struct Unwritten {
    change: Arc<Change>,
    is_being_written: bool,
}

#[derive(Default)]
struct Report {
    notices: Vec<Notice>,
    update: Option<Update>,
}

struct Update {
    name: String,
    change: Arc<Change>,
    result: Result<(), Notice>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (writer, unwritten, told) = (Writer::new(&*storage), BTreeMap::new(), BTreeMap::new());
        let player = PlayerId::FIRST;
        Self { storage, player, writer, unwritten, seconds_since_try: 0.0, told, notices: Vec::new() }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// The name of the present player's own file or folder.
    pub fn own(&self, name: &str) -> String {
        self.player.own(name)
    }

    /// Does some work with another player's files.
    pub(crate) fn as_player<T>(&mut self, player: PlayerId, work: impl FnOnce(&mut Self) -> T) -> T {
        let present = std::mem::replace(&mut self.player, player);
        let answer = work(self);
        self.player = present;
        answer
    }

    /// Call once a frame. It never waits for the disk.
    pub fn pass(&mut self, seconds: f64) {
        self.seconds_since_try += seconds;
        if self.seconds_since_try >= RETRY_SECONDS {
            self.try_all();
        }
        self.take_reports(false);
    }

    /// Waits until all is written, or has failed once more. The error says why, for each file.
    pub fn flush(&mut self) -> Result<(), Vec<Notice>> {
        self.try_all();
        self.take_reports(true);
        let trouble = |name: &String| {
            let stopped = || self.about(name, Notice::new("notice-unwritable-state"));
            self.told.get(name).cloned().unwrap_or_else(stopped)
        };
        if self.unwritten.is_empty() { Ok(()) } else { Err(self.unwritten.keys().map(trouble).collect()) }
    }

    /// Whether something waits to be written because a write failed.
    pub fn is_failing(&self) -> bool {
        self.unwritten.keys().any(|name| self.told.contains_key(name))
    }

    /// Writes the first `FOLDER/STEM-0001.EXTENSION` that no file has. `done` then names it to the player.
    pub fn add_file(&mut self, [folder, stem, extension]: [&'static str; 3], bytes: Vec<u8>, done: Notice) {
        self.writer.start(&*self.storage, move |storage| {
            let _lock = storage.lock();
            let name = free_name(storage, folder, stem, extension);
            let notice = match storage.write(&name, &bytes) {
                Ok(()) => done,
                Err(cause) => Notice::new("notice-not-written").with("cause", cause),
            };
            Report { notices: vec![notice.with("file", storage.locate(&name))], update: None }
        });
        self.take_reports(false);
    }

    /// For what can be done without, so that its failure is not told.
    pub(crate) fn write_unheeded(
        &mut self,
        write: impl FnOnce(&dyn Storage) -> std::io::Result<()> + Send + 'static,
    ) {
        self.writer.start(&*self.storage, move |storage| {
            _ = write(storage);
            Report::default()
        });
    }

    /// Gives a file the first free name `FOLDER/STEM-0001.EXTENSION`.
    pub fn put_away(&self, name: &str, [folder, stem, extension]: [&str; 3]) -> std::io::Result<()> {
        self.storage.rename(name, &free_name(&*self.storage, folder, stem, extension))
    }

    /// Adds a file's place to a notice.
    pub fn about(&self, name: &str, notice: Notice) -> Notice {
        notice.with("file", self.storage.locate(name))
    }

    /// A file as it will be once all is written.
    pub(crate) fn find<T>(&mut self, name: &str, read: impl Fn(&[u8]) -> Result<T, Fault>) -> Found<T> {
        let found = backup::find(&*self.storage, name, &read).unwrap_or_else(|trouble| {
            self.tell(name, trouble);
            Found { good: None, is_backup: false, damaged: Vec::new() }
        });
        let coming = self.unwritten.get(name).and_then(|unwritten| {
            let bytes = (unwritten.change)(found.good.as_ref().map(|(_, bytes)| &bytes[..])).ok()?;
            Some((read(&bytes).ok()?, bytes))
        });
        if coming.is_some() { Found { good: coming, is_backup: false, damaged: Vec::new() } } else { found }
    }

    pub(crate) fn is_written(&self, name: &str) -> bool {
        !self.unwritten.contains_key(name)
    }

    /// It takes the place of any earlier change to that file that still waits, so it must include that one.
    pub(crate) fn change(&mut self, name: &str, change: Arc<Change>) {
        let is_being_written = self.unwritten.get(name).is_some_and(|earlier| earlier.is_being_written);
        self.unwritten.insert(name.to_owned(), Unwritten { change, is_being_written });
        self.try_writing(name);
        self.take_reports(false);
    }

    fn try_all(&mut self) {
        self.seconds_since_try = 0.0;
        let names: Vec<_> = self.unwritten.keys().cloned().collect();
        names.iter().for_each(|name| self.try_writing(name));
    }

    fn try_writing(&mut self, name: &str) {
        let Some(unwritten) = self.unwritten.get_mut(name).filter(|file| !file.is_being_written) else {
            return;
        };
        unwritten.is_being_written = true;
        let (name, change) = (name.to_owned(), Arc::clone(&unwritten.change));
        self.writer.start(&*self.storage, move |storage| {
            let mut notices = Vec::new();
            let result = backup::update(storage, &name, &*change, &mut notices);
            Report { notices, update: Some(Update { name, change, result }) }
        });
    }

    fn take_reports(&mut self, waits: bool) {
        while let Some(Report { notices, update }) = self.writer.answer(waits) {
            self.notices.extend(notices);
            update.into_iter().for_each(|update| self.finish(update));
        }
    }

    fn finish(&mut self, Update { name, change, result }: Update) {
        let Some(unwritten) = self.unwritten.get_mut(&name) else { return };
        unwritten.is_being_written = false;
        let is_latest = Arc::ptr_eq(&unwritten.change, &change);
        match result {
            Err(trouble) => self.tell(&name, trouble),
            Ok(()) if is_latest => {
                self.unwritten.remove(&name);
                if self.told.remove(&name).is_some() && !self.is_failing() {
                    self.notices.push(Notice::new("notice-saving-again"));
                }
            }
            Ok(()) => {}
        }
        if !is_latest {
            self.try_writing(&name);
        }
    }

    /// A full disk is told of once, however many files it refuses.
    fn tell(&mut self, name: &str, trouble: Notice) {
        let is_known = match trouble.message {
            "notice-unsaved" => self.told.values().any(|told| told.message == trouble.message),
            _ => self.told.get(name) == Some(&trouble),
        };
        if !is_known {
            self.notices.push(trouble.clone());
        }
        self.told.insert(name.to_owned(), trouble);
    }
}

/// What was handed over is written even if nobody asks for it, as when the program panics.
impl Drop for Store {
    fn drop(&mut self) {
        self.take_reports(true);
    }
}

fn free_name(storage: &dyn Storage, folder: &str, stem: &str, extension: &str) -> String {
    let taken: Vec<_> = storage.list(folder).into_iter().map(|file| file.name).collect();
    let mut names = (1..).map(|number| format!("{folder}/{stem}-{number:04}.{extension}"));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
