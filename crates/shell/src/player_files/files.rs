use std::io;
use std::sync::mpsc::Receiver;

use kit::{ListedFile, Source};

/// What a platform provides to hold songs and maps. A folder is a game's, such as `maps/bomber`, and a
/// name is a path from there that uses `/`.
pub trait PlayerFiles {
    /// Begins a look at a folder and its subfolders. The answer may come later.
    fn list(&self, folder: &str) -> Receiver<Vec<ListedFile>>;

    /// The source bears `name`, and can read the files beside it.
    fn read(&self, folder: &str, name: &str) -> io::Result<Source>;

    fn keep(&self, folder: &str, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// The folder as the player would look for it; empty where there is none to look for.
    fn locate(&self, folder: &str) -> String;

    /// Shows a folder in the file manager. A browser asks for files instead, which come as drops.
    fn reveal(&self, folder: &str) -> io::Result<()>;

    /// Whether the player cannot reach the folders, so that what is dropped has to be copied into them.
    fn holds_copies(&self) -> bool {
        false
    }

    /// Removes a copy. The player's originals are never removed.
    fn remove_copy(&self, _folder: &str, _name: &str) {}
}
