use std::sync::Arc;

use audio::Media;
use serde::{Deserialize, Serialize};

use crate::request::Refusal;
use crate::source::Source;

/// What the shell keeps for a game's menu.
pub trait Host {
    /// The clean runs of a top ten, best first.
    fn scores(&self, board: &str) -> &[ScoreEntry];

    /// Whether `Next::Load` has a run to load.
    fn has_save(&self) -> bool;

    /// What is in the game's folder, as of a moment ago. It is the same `Arc` until something there changes.
    fn files(&mut self) -> Arc<[ListedFile]>;

    fn read_file(&mut self, name: &str) -> Result<Source, Refusal>;

    /// How a job finds a listed file.
    fn media(&mut self, name: &str) -> Media {
        self.read_file(name).map(|source| source.media()).unwrap_or_default()
    }

    /// Opens the system's file dialog. What is chosen comes as a drop.
    fn choose_files(&mut self, _title: String) {}

    /// Opens the system's dialog for a folder, whose files are then listed too.
    fn choose_folder(&mut self, _title: String) {}

    /// The folders and files elsewhere that the player has added. [`Host::remove_file`] forgets one.
    fn links(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the game last gave to [`Host::keep_index`], if that is still there.
    fn index(&self) -> Option<Vec<u8>> {
        None
    }

    /// Keeps what the game has found out about the listed files, and could find out again.
    fn keep_index(&mut self, _bytes: &[u8]) {}

    /// Whether the files are copies that only the program can remove, as they are in a browser.
    fn holds_copies(&self) -> bool {
        false
    }

    fn remove_file(&mut self, _name: &str) {}

    /// Where the player puts such files, to be shown.
    fn folder(&self) -> String;

    /// Shows that folder in the system's file manager.
    fn reveal_folder(&mut self);

    /// A file dropped on the window since the last call.
    fn take_dropped(&mut self) -> Option<Source>;

    /// Puts it on the clipboard.
    fn copy(&mut self, _text: String) {}

    /// What is on the clipboard comes later, in [`Nav::pasted`](crate::Nav::pasted).
    fn ask_for_paste(&mut self) {}

    /// Changes are stored at once.
    fn preferences(&mut self) -> &mut Preferences;

    /// The second of the menu's music that is being heard now, before calibration.
    fn music_position(&self) -> Option<f64>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedFile {
    /// Its path from the game's folder, with `/`; or its whole path, if it was added from elsewhere.
    pub name: String,
    /// Changes when the file does.
    pub stamp: u64,
    /// Why it cannot be used, if that is known without reading it.
    pub fault: Option<Refusal>,
}

impl ListedFile {
    pub fn new(name: &str, stamp: u64) -> Self {
        Self { name: name.to_owned(), stamp, fault: None }
    }
}

/// The shared options that a game's own menu may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub gore: bool,
    /// How much later than the device says the player hears a sound.
    pub audio_delay_ms: i32,
}

impl Preferences {
    pub const MOST_AUDIO_DELAY_MS: i32 = 500;

    pub fn shift_audio_delay(&mut self, by_ms: i32) {
        let most = Self::MOST_AUDIO_DELAY_MS;
        self.audio_delay_ms = self.audio_delay_ms.saturating_add(by_ms).clamp(-most, most);
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { gore: true, audio_delay_ms: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreEntry {
    pub name: String,
    pub score: u64,
    pub detail: String,
    /// Whether the run used rewind, slow motion or no damage, or was loaded from a save.
    pub assisted: bool,
    /// The last version of the game's save that scored as this run did, if the scoring has changed since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_rules: Option<u32>,
    /// In seconds from 1970 by the player's own clock. The earlier of a tie stands higher.
    pub date: i64,
    /// Whether the player has yet to finish their initials.
    pub unsigned: bool,
    /// How often the initials were changed, so that a join keeps the latest.
    pub edits: u32,
    /// The id of the run, which ranks once however often its save is loaded.
    pub run: u64,
}
