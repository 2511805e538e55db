//! The player's options, and the file that holds them.

mod file;
mod lines;
mod values;

pub use file::SettingsFile;
pub use values::{Resolution, Settings, WINDOW_SIZES};
