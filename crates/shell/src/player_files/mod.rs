//! The player's own songs and maps: where they are, which there are, and which game takes a dropped one.

mod bin;
mod drops;
mod files;
mod folder;
mod memory;
mod starters;
mod writer;

pub(crate) use self::bin::Bin;
pub use self::files::{Chosen, FileWish, PlayerFiles};
pub(crate) use self::folder::GameFolder;
pub use self::memory::MemoryFiles;
pub(crate) use self::writer::{FileWriter, earlier_folder, names_like};
