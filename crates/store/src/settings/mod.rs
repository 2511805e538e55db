//! The player's options, and the file that holds them.

mod file;
mod lines;
mod values;

pub use file::SettingsFile;
pub use values::{Settings, WINDOW_SIZES};
