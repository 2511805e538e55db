//! Everything that is stored: settings, saves, their migrations, export and import. It has no screens.
//! Internal to Fliperama; `docs/stored-data.md` describes the formats.

mod backup;
mod carried;
mod export;
mod game_format;
mod import;
mod kept_runs;
mod memory;
mod migration;
mod owners;
mod player_id;
mod record;
mod replay;
mod roster;
mod save_file;
mod settings;
mod storage;
mod store;
#[cfg(test)]
mod tests;
mod top_tens;
mod writer;

pub use carried::CarriedFile;
pub use export::{HALL_ID, export, is_export};
pub use game_format::{GameFormat, read_run, write_run};
pub use import::{Difference, Gain, Import, undo_import};
pub use kept_runs::{KeptRun, KeptRuns, SAVE_SLOTS};
pub use memory::MemoryStorage;
pub use player_id::PlayerId;
pub use record::Record;
pub use replay::{
    Allowance, Check, LONGEST_REPLAY_TICKS, Part, Passage, REPLAY_EXTENSION, Replay, ReplayFault, Replays,
    Snapshot, Start, Summary, Track, Unfinished,
};
pub use roster::{MOST_PLAYERS, Roster};
pub use settings::{Resolution, Settings, SettingsFile, WINDOW_SIZES};
pub use storage::{FileEntry, Storage};
pub use store::Store;
pub use top_tens::{ScoreList, TopTens};
