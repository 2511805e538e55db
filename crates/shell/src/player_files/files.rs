use std::io;
use std::path::Path;
use std::sync::mpsc::Receiver;

use audio::Media;
use kit::{ListedFile, Notice, Source};

use crate::platform::Event;

/// What a file dialog is opened for.
pub enum FileWish {
    /// With these extensions. An empty one stands for any file.
    Files(&'static [&'static str]),
    Folder,
    Export {
        name: String,
        bytes: Vec<u8>,
    },
}

/// What the shell would hear if the chosen files were dropped on the window, which is nothing if the player
/// cancelled. The error says why no dialog could be shown.
pub type Chosen = Result<Vec<Event>, Notice>;

/// What a platform provides to hold songs and maps. A folder is a game's, such as `maps/GAME`, and a
/// name is a path from there that uses `/`.
pub trait PlayerFiles {
    /// Begins a look at a folder and its subfolders. The answer may come later.
    fn list(&self, folder: &str) -> Receiver<Vec<ListedFile>>;

    /// The source bears `name`, and can read the files beside it.
    fn read(&self, folder: &str, name: &str) -> io::Result<Source>;

    /// How a job finds a file, which is not read for it.
    fn media(&self, folder: &str, name: &str) -> Media {
        self.read(folder, name).map(|source| source.media()).unwrap_or_default()
    }

    /// Opens the system's file dialog. `None` if there is none, or if its answer comes as drops.
    fn choose(&self, _title: String, _wish: FileWish) -> Option<Receiver<Chosen>> {
        None
    }

    /// Has a folder or a file that is elsewhere listed with `folder` from now on.
    fn link(&self, _folder: &str, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    fn links(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }

    /// Writes all of a file, or leaves it as it was.
    fn keep(&self, folder: &str, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// For the editor, which has backed the file up.
    fn delete(&self, folder: &str, name: &str) -> io::Result<()> {
        self.remove_copy(folder, name);
        Ok(())
    }

    /// The folder as the player would look for it; empty where there is none to look for.
    fn locate(&self, folder: &str) -> String;

    /// Shows a folder in the file manager. A browser asks for files instead, which come as drops.
    fn reveal(&self, folder: &str) -> io::Result<()>;

    /// Whether the player cannot reach the folders, so that what is dropped has to be copied into them.
    fn holds_copies(&self) -> bool {
        false
    }

    /// Removes a copy, or forgets a link. The player's originals are never removed.
    fn remove_copy(&self, _folder: &str, _name: &str) {}
}
