//! The player's songs and maps in a browser: copies in memory, which the page also keeps between visits.
//! Of a recording there is only a note in memory. The page holds the file, and its workers read it by name.

use std::io;
use std::sync::mpsc::Receiver;

use audio::Media;
use kit::{ListedFile, Source};
use shell::{Chosen, FileWish, MemoryFiles, PlayerFiles};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `web/files.js`. It tells the player itself when it fails.
    pub type FileStore;

    #[wasm_bindgen(method)]
    fn keep(this: &FileStore, folder: &str, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn remove(this: &FileStore, folder: &str, name: &str);
    #[wasm_bindgen(method)]
    fn pick(this: &FileStore);
}

pub struct KeptFiles {
    pub copies: MemoryFiles,
    pub store: FileStore,
}

impl PlayerFiles for KeptFiles {
    fn list(&self, folder: &str) -> Receiver<Vec<ListedFile>> {
        self.copies.list(folder)
    }

    fn read(&self, folder: &str, name: &str) -> io::Result<Source> {
        self.copies.read(folder, name).map(|source| source.at(name))
    }

    fn media(&self, _: &str, name: &str) -> Media {
        Media { path: name.into(), ..Media::default() }
    }

    fn choose(&self, _: String, wish: FileWish) -> Option<Receiver<Chosen>> {
        // An export is downloaded as it is written.
        if matches!(wish, FileWish::Files(_)) {
            self.store.pick();
        }
        None
    }

    fn keep(&self, folder: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.store.keep(folder, name, bytes);
        self.copies.keep(folder, name, bytes)
    }

    fn locate(&self, _: &str) -> String {
        String::new()
    }

    fn reveal(&self, _: &str) -> io::Result<()> {
        self.store.pick();
        Ok(())
    }

    fn holds_copies(&self) -> bool {
        true
    }

    fn remove_copy(&self, folder: &str, name: &str) {
        self.store.remove(folder, name);
        self.copies.remove_copy(folder, name);
    }
}
