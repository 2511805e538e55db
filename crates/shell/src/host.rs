//! The shell's side of a menu.

use kit::{FileKind, Host, Preferences, Refusal, ScoreEntry, Source};

use crate::notices::Notice;
use crate::store::{Record, Store};

pub(crate) struct MenuHost<'a> {
    pub store: &'a mut Store,
    pub record: Option<&'a Record>,
    pub files: Option<FileKind>,
    pub dropped: &'a mut Option<Source>,
    pub preferences: Preferences,
    pub music_position: Option<f64>,
    pub has_revealed_folder: bool,
}

impl MenuHost<'_> {
    fn folder_name(&self) -> &'static str {
        self.files.map_or("", |files| files.folder)
    }
}

pub(crate) fn is_of_kind(name: &str, kind: FileKind) -> bool {
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    extension.is_some_and(|extension| kind.extensions.contains(&extension.as_str()))
}

impl Host for MenuHost<'_> {
    fn scores(&self, board: &str) -> &[ScoreEntry] {
        self.record.map_or(&[], |record| record.board(board))
    }

    fn has_save(&self) -> bool {
        self.record.is_some_and(|record| record.saved.is_some())
    }

    fn files(&mut self) -> Vec<String> {
        let Some(kind) = self.files else { return Vec::new() };
        let paths = self.store.storage.list(kind.folder).into_iter().map(|file| file.name);
        let names = paths.filter_map(|path| Some(path.rsplit('/').next()?.to_owned()));
        names.filter(|name| is_of_kind(name, kind)).collect()
    }

    fn read_file(&mut self, name: &str) -> Result<Source, Refusal> {
        let read = self.store.storage.read(&format!("{}/{name}", self.folder_name()));
        match read.and_then(|bytes| bytes.ok_or_else(|| std::io::ErrorKind::NotFound.into())) {
            Ok(bytes) => Ok(Source::new(name, bytes)),
            Err(cause) => Err(Refusal::file("refusal-unreadable").with("cause", cause)),
        }
    }

    fn folder(&self) -> String {
        self.store.storage.locate(self.folder_name())
    }

    fn reveal_folder(&mut self) {
        self.has_revealed_folder = true;
        if self.store.storage.reveal(self.folder_name()).is_err() {
            self.store.notices.push(Notice::new("notice-folder").with("folder", self.folder()));
        }
    }

    fn take_dropped(&mut self) -> Option<Source> {
        self.dropped.take()
    }

    fn preferences(&mut self) -> &mut Preferences {
        &mut self.preferences
    }

    fn music_position(&self) -> Option<f64> {
        self.music_position
    }
}
