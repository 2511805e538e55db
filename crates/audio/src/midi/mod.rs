//! Reads Standard MIDI Files as people save them.

mod events;
mod file;
mod perform;
mod text;
mod time;

use crate::Score;

const MAX_BYTES: usize = 16 * 1024 * 1024;
const MAX_SECONDS: f64 = 3.0 * 3600.0;

/// Why a file gave no score. Offsets count bytes from the start of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MidiError {
    #[error("not a MIDI file")]
    NotMidi,
    #[error("the file is cut short at byte {offset}")]
    Truncated { offset: usize },
    #[error("the file is damaged at byte {offset}")]
    Damaged { offset: usize },
    #[error("the file has no notes")]
    NoNotes,
    #[error("the file is over 16 MB")]
    TooBig,
    #[error("the song is over 3 hours long")]
    TooLong,
}

impl Score {
    /// Reads a MIDI file of type 0, 1 or 2, plain or RIFF-wrapped. Every note is kept.
    pub fn from_midi(bytes: &[u8]) -> Result<Score, MidiError> {
        if bytes.len() > MAX_BYTES {
            return Err(MidiError::TooBig);
        }
        let file = file::read(bytes)?;
        let clock = time::Clock::new(file.division, &file.events);
        let mut score = perform::perform(&file, &clock)?;
        if score.notes.is_empty() {
            return Err(MidiError::NoNotes);
        }
        let seconds = score.seconds();
        if seconds > MAX_SECONDS {
            return Err(MidiError::TooLong);
        }
        (score.beats, score.bars) = clock.beats_and_bars(seconds);
        Ok(score)
    }
}
