use serde::{Deserialize, Serialize};

use crate::{Refusal, Source};

/// What the shell keeps for a game's menu.
pub trait Host {
    /// A top ten, best first.
    fn scores(&self, board: &str) -> &[ScoreEntry];

    /// Whether `Next::Load` has a run to load.
    fn has_save(&self) -> bool;

    /// The names of the player's own files of the game's kind. Reads the disk: ask on entering a screen.
    fn files(&mut self) -> Vec<String>;

    fn read_file(&mut self, name: &str) -> Result<Source, Refusal>;

    /// Where the player puts such files, to be shown.
    fn folder(&self) -> String;

    /// Shows that folder in the system's file manager.
    fn reveal_folder(&mut self);

    /// A file dropped on the window since the last call.
    fn take_dropped(&mut self) -> Option<Source>;

    /// Changes are stored at once.
    fn preferences(&mut self) -> &mut Preferences;

    /// The second of the menu's music that is being heard now, before calibration.
    fn music_position(&self) -> Option<f64>;
}

/// The shared options that a game's own menu may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub gore: bool,
    /// How much later than the device says the player hears a sound.
    pub audio_delay_ms: i32,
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
    /// Whether the run used rewind, slow motion or no damage.
    pub assisted: bool,
    /// The id of the run, which ranks once however often its save is loaded.
    pub run: u64,
}
