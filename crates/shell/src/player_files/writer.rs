//! Writes the files that the editor makes. What cannot be written waits in memory, and is tried again.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use kit::{Notice, Source};

use super::files::PlayerFiles;

const SECONDS_BETWEEN_TRIES: f64 = 5.0;

/// A file's bytes, and why they could not be written.
type Unwritten = (Vec<u8>, String);

pub(crate) struct FileWriter {
    pub files: Rc<dyn PlayerFiles>,
    /// By folder and name.
    waiting: RefCell<BTreeMap<[String; 2], Unwritten>>,
    waited_seconds: Cell<f64>,
}

impl FileWriter {
    pub fn new(files: Rc<dyn PlayerFiles>) -> Self {
        Self { files, waiting: RefCell::default(), waited_seconds: Cell::new(0.0) }
    }

    pub fn read(&self, folder: &str, name: &str) -> io::Result<Source> {
        let found = self.files.read(folder, name);
        let Some((bytes, _)) = self.waiting.borrow().get(&key(folder, name)).cloned() else { return found };
        let mut source = found.unwrap_or_default();
        (source.name, source.bytes) = (name.to_owned(), bytes);
        Ok(source)
    }

    /// Says whether it is written.
    pub fn write(&self, folder: &str, name: &str, bytes: Vec<u8>) -> bool {
        let mut waiting = self.waiting.borrow_mut();
        waiting.remove(&key(folder, name));
        let written = self.files.keep(folder, name, &bytes);
        written.map_err(|cause| waiting.insert(key(folder, name), (bytes, cause.to_string()))).is_ok()
    }

    pub fn delete(&self, folder: &str, name: &str) -> io::Result<()> {
        let was_waiting = self.waiting.borrow_mut().remove(&key(folder, name)).is_some();
        self.files.delete(folder, name).or_else(|cause| if was_waiting { Ok(()) } else { Err(cause) })
    }

    /// The names in `folder` that are only in memory.
    pub fn waiting_in(&self, folder: &str) -> Vec<String> {
        self.waiting
            .borrow()
            .keys()
            .filter(|[place, _]| place == folder)
            .map(|[_, name]| name.clone())
            .collect()
    }

    pub fn trouble(&self) -> Option<Notice> {
        let waiting = self.waiting.borrow();
        let ([_, name], (_, cause)) = waiting.first_key_value()?;
        Some(Notice::new("editor-unsaved").with("file", name).with("cause", cause))
    }

    pub fn pass(&self, seconds: f64) {
        self.waited_seconds.set(self.waited_seconds.get() + seconds);
        if self.waited_seconds.get() >= SECONDS_BETWEEN_TRIES {
            self.try_again();
        }
    }

    pub fn try_again(&self) {
        self.waited_seconds.set(0.0);
        for ([folder, name], (bytes, _)) in self.waiting.take() {
            self.write(&folder, &name, bytes);
        }
    }
}

fn key(folder: &str, name: &str) -> [String; 2] {
    [folder.to_owned(), name.to_owned()]
}

/// Where a folder's files are kept as they were before they were last opened and changed, or deleted.
pub(crate) fn earlier_folder(folder: &str) -> String {
    format!("earlier/{folder}")
}

/// `a.tmx`, `a-2.tmx`, `a-3.tmx` and so on.
pub(crate) fn names_like(name: &str) -> impl Iterator<Item = String> {
    let dot = name.rfind('.').filter(|dot| !name[*dot..].contains('/'));
    let (stem, ending) = name.split_at(dot.unwrap_or(name.len()));
    [name.to_owned()].into_iter().chain((2..).map(move |number| format!("{stem}-{number}{ending}")))
}
