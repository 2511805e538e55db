//! Replays as they are stored: in a game's save, and each as a file of its own. Playing one is the shell's job.

mod cache;
mod content;
mod file;
mod input;
mod library;
mod packed;
mod start;
#[cfg(test)]
mod tests;

pub use self::content::{Part, Replay, Snapshot, Start, Summary, Unfinished};
pub use self::file::{REPLAY_EXTENSION, ReplayFault};
pub use self::input::{Check, LONGEST_REPLAY_TICKS, Passage, Track};
pub use self::library::Replays;
pub use self::packed::Allowance;
pub(crate) use self::packed::Packed;
