//! What the page does for the program, and the shell's storage on top of it.

use std::io;

use store::{FileEntry, Storage};
use wasm_bindgen::prelude::*;

/// What is written in these folders is for the player to take away, and so is downloaded.
const DOWNLOADED_FOLDERS: [&str; 4] = ["clips/", "exports/", "replays/", "screenshots/"];
/// Of the five million or so that a site may keep.
const CROWDED_LETTERS: u32 = 4_000_000;

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `web/page.js`. A method that gives a text has failed, for that reason.
    pub type Page;

    #[wasm_bindgen(method, js_name = read)]
    fn read_file(this: &Page, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = write)]
    fn write_file(this: &Page, name: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(method, js_name = remove)]
    fn remove_file(this: &Page, name: &str);
    #[wasm_bindgen(method)]
    fn names(this: &Page) -> Vec<String>;
    #[wasm_bindgen(method, js_name = lettersStored)]
    fn letters_stored(this: &Page) -> u32;
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);

    type Date;
    #[wasm_bindgen(constructor)]
    fn new() -> Date;
    #[wasm_bindgen(method, js_name = getTime)]
    fn milliseconds(this: &Date) -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// A panic would otherwise reach the console as a bare "unreachable".
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Seconds from 1970 by the player's own clock.
pub fn local_time() -> i64 {
    let now = Date::new();
    (now.milliseconds() / 1000.0 - now.minutes_behind_utc() * 60.0) as i64
}

pub fn utc_time() -> i64 {
    (Date::new().milliseconds() / 1000.0) as i64
}

fn download_name(name: &str) -> Option<&str> {
    DOWNLOADED_FOLDERS.iter().find_map(|folder| name.strip_prefix(folder))
}

impl Storage for Page {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.read_file(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if let Some(name) = download_name(name) {
            self.download(name, bytes);
            return Ok(());
        }
        self.write_file(name, bytes).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read_file(from).ok_or(io::ErrorKind::NotFound)?)?;
        self.remove_file(from);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<FileEntry> {
        let (mut names, prefix) = (self.names(), format!("{folder}/"));
        names.retain(|name| name.starts_with(&prefix));
        names.sort();
        // No editor can change a file here.
        names.into_iter().map(|name| FileEntry { name, stamp: 0 }).collect()
    }

    fn is_crowded(&self) -> bool {
        self.letters_stored() > CROWDED_LETTERS
    }

    fn locate(&self, name: &str) -> String {
        // A player has no folder to look in.
        let is_folder = !name.contains('.');
        if is_folder { "" } else { download_name(name).unwrap_or(name) }.to_owned()
    }

    fn write_elsewhere(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        self.download(file_name, bytes);
        Ok(file_name.to_owned())
    }
}
