//! The folder that a playthrough fills: numbered pictures, the log, and copies of the player's files.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use kit::{Bitmap, TICKS_PER_SECOND};
use store::MemoryStorage;

use crate::output::{Result, write};

const LONGEST_NAME_LETTERS: usize = 48;

pub struct Journal {
    folder: PathBuf,
    log: File,
    pictures: u32,
}

impl Journal {
    pub fn new(folder: PathBuf) -> Result<Self> {
        if fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(format!("{} is not empty: remove it, or name another", folder.display()).into());
        }
        let log = folder.join("log.txt");
        write(&log, "")?;
        Ok(Self { log: File::create(log)?, folder, pictures: 0 })
    }

    pub fn note(&mut self, ticks: u32, words: &str) -> Result {
        Ok(writeln!(self.log, "{} {words}", clock(ticks))?)
    }

    /// Gives the name of its file.
    pub fn add_picture(&mut self, what: &str, picture: &Bitmap) -> Result<String> {
        self.pictures += 1;
        let what: String = what.to_lowercase().chars().take(LONGEST_NAME_LETTERS).collect();
        let words = what.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("{:03}-{}.png", self.pictures, Vec::from_iter(words).join("-"));
        write(&self.folder.join(&name), picture.to_png())?;
        Ok(name)
    }

    pub fn add_home(&self, name: &str, storage: &MemoryStorage) -> Result {
        storage.files().iter().try_for_each(|(file, bytes)| write(&self.folder.join(name).join(file), bytes))
    }
}

pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
