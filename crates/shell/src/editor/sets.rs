//! The player's sets of stages, which one file for each game holds.

use std::io::ErrorKind;
use std::rc::Rc;

use kit::Notice;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::titles::{free_title, unnumbered};
use crate::player_files::FileWriter;

pub(super) const FOLDER: &str = "sets";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Set {
    pub title: String,
    /// The names of their files, in the order of play.
    pub stages: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    sets: Vec<Set>,
}

pub(crate) struct Sets {
    pub all: Vec<Set>,
    pub notices: Vec<Notice>,
    writer: Rc<FileWriter>,
    name: String,
}

pub(super) fn file_name(game: &str) -> String {
    format!("{game}.json")
}

pub(super) fn parse(bytes: &[u8]) -> Option<Vec<Set>> {
    let File { version, sets } = serde_json::from_str(&kit::decode_text(bytes)).ok()?;
    (version == VERSION).then_some(sets)
}

impl Set {
    /// Apart from the number that a taken title gets.
    pub(super) fn is_named_like(&self, other: &Self) -> bool {
        unnumbered(&self.title) == unnumbered(&other.title)
    }
}

impl Sets {
    pub fn load(game: &str, writer: Rc<FileWriter>) -> Self {
        let mut sets = Self { all: Vec::new(), notices: Vec::new(), writer, name: file_name(game) };
        sets.all = sets.read().unwrap_or_default();
        sets
    }

    /// With a number after its title, if that is taken. Gives its place.
    pub fn add(&mut self, set: Set) -> Option<usize> {
        let (place, title) =
            (self.all.len(), free_title(&set.title, &|title| self.all.iter().any(|set| set.title == title)));
        self.change(|all| all.push(Set { title, ..set }));
        (place < self.all.len()).then_some(place)
    }

    /// Sets that another copy of the program has made meanwhile are kept.
    pub fn change(&mut self, change: impl FnOnce(&mut Vec<Set>)) {
        let Some(on_disk) = self.read() else { return };
        let is_new = |set: &Set| self.all.iter().all(|known| known.title != set.title);
        let theirs: Vec<_> = on_disk.into_iter().filter(is_new).collect();
        change(&mut self.all);
        self.all.extend(theirs);
        let bytes =
            serde_json::to_vec_pretty(&File { version: VERSION, sets: self.all.clone() }).unwrap_or_default();
        if !self.writer.write(FOLDER, &self.name, bytes) {
            self.notices.extend(self.writer.trouble());
        }
    }

    /// `None` if there is a file that cannot be read, and so must not be written over. A damaged one is set aside.
    fn read(&mut self) -> Option<Vec<Set>> {
        let bytes = match self.writer.read(FOLDER, &self.name) {
            Ok(source) => source.bytes,
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Some(Vec::new());
            }
            Err(cause) => {
                self.notices.push(
                    Notice::new("notice-drop-unreadable").with("file", &self.name).with("cause", cause),
                );
                return None;
            }
        };
        if let Some(sets) = parse(&bytes) {
            return Some(sets);
        }
        let aside = format!("{}.{:08x}.bad", self.name, xxh3_64(&bytes) as u32);
        self.notices.push(Notice::new("editor-sets-damaged").with("file", format!("{FOLDER}/{aside}")));
        let is_kept =
            self.writer.write(FOLDER, &aside, bytes) && self.writer.delete(FOLDER, &self.name).is_ok();
        is_kept.then(Vec::new)
    }
}
