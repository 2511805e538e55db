//! From a run's cues to the mixer, and from the music's clock back to the run's ticks.

mod clips;
mod device_clock;
mod music_clock;
mod speaker;
mod tapes;
#[cfg(test)]
mod tests;

pub(crate) use self::tapes::Readiness;
pub(crate) use music_clock::{Due, MusicClock, NOTES_AHEAD_SECONDS, Tempo};
pub(crate) use speaker::Speaker;
