//! The shell's side of a menu.

use std::sync::Arc;

use audio::Media;
use kit::{Host, ListedFile, Preferences, Refusal, ScoreEntry, Source};

use crate::display::Notices;
use crate::platform::ClipboardWish;
use crate::player_files::{FileWish, GameFolder};
use kit::Notice;
use store::Record;

pub(crate) struct MenuHost<'a> {
    pub notices: &'a mut Notices,
    pub record: Option<&'a Record>,
    pub folder: &'a mut GameFolder,
    pub clipboard_wish: &'a mut Option<ClipboardWish>,
    pub preferences: Preferences,
    pub music_position: Option<f64>,
}

impl Host for MenuHost<'_> {
    fn scores(&self, board: &str) -> &[ScoreEntry] {
        self.record.map_or(&[], |record| record.boards.records(board))
    }

    fn has_save(&self) -> bool {
        self.record.is_some_and(|record| !record.runs.saved.is_empty())
    }

    fn files(&mut self) -> Arc<[ListedFile]> {
        self.folder.listed()
    }

    fn read_file(&mut self, name: &str) -> Result<Source, Refusal> {
        self.folder.read(name)
    }

    fn media(&mut self, name: &str) -> Media {
        self.folder.media(name)
    }

    fn choose_files(&mut self, title: String) {
        let wish = FileWish::Files(self.folder.extensions());
        let other_ways = Notice::new("notice-file-where").with("folder", self.folder.locate());
        self.folder.choose(title, wish, Some(other_ways));
    }

    fn choose_folder(&mut self, title: String) {
        let other_ways = Notice::new("notice-folder-where").with("folder", self.folder.locate());
        self.folder.choose(title, FileWish::Folder, Some(other_ways));
    }

    fn links(&self) -> Vec<String> {
        self.folder.links()
    }

    fn index(&self) -> Option<Vec<u8>> {
        self.folder.index()
    }

    fn keep_index(&mut self, bytes: &[u8]) {
        self.folder.keep_index(bytes);
    }

    fn holds_copies(&self) -> bool {
        self.folder.files.holds_copies()
    }

    fn remove_file(&mut self, name: &str) {
        self.folder.remove_copy(name);
    }

    fn folder(&self) -> String {
        self.folder.locate()
    }

    fn reveal_folder(&mut self) {
        if self.folder.reveal().is_err() {
            self.notices.add(Notice::new("notice-folder").with("folder", self.folder()));
        }
    }

    fn take_dropped(&mut self) -> Option<Source> {
        self.folder.take_dropped()
    }

    fn copy(&mut self, text: String) {
        *self.clipboard_wish = Some(ClipboardWish::Copy(text));
    }

    fn ask_for_paste(&mut self) {
        *self.clipboard_wish = Some(ClipboardWish::Paste);
    }

    fn preferences(&mut self) -> &mut Preferences {
        &mut self.preferences
    }

    fn music_position(&self) -> Option<f64> {
        self.music_position
    }
}
