//! The player's time at one game: its menu, its runs and the shell's screens over them.

mod editing;
mod kept_runs;
mod online;
mod recordings;
mod replays;
mod runs;
mod state;
mod trials;

pub(crate) use self::state::{GameChoice, InGame};
