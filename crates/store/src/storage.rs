//! What a platform provides to keep files in.

use std::any::Any;
use std::io;

/// Names use `/`, as in `saves/invaders.json`.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whole or not at all, whenever the process dies. Makes the folder.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// The files in a folder, by name.
    fn list(&self, folder: &str) -> Vec<FileEntry>;

    /// The name as the player would look for it.
    fn locate(&self, name: &str) -> String;

    /// Puts a file somewhere else, for when this storage takes nothing more. Says where.
    fn write_elsewhere(&self, file_name: &str, bytes: &[u8]) -> io::Result<String>;

    /// Whether it is so nearly full that replays must make room for progress.
    fn is_crowded(&self) -> bool {
        false
    }

    /// Keeps other copies of the program from writing until the answer is dropped.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }

    /// The same storage for a thread that does the writing; `None` where writes are quick.
    fn for_thread(&self) -> Option<Box<dyn Storage + Send>> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileEntry {
    /// With its folder, as [`Storage::read`] takes it.
    pub name: String,
    /// Changes when the file does.
    pub stamp: u64,
}
