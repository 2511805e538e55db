//! Reads Standard MIDI Files as people save them.

mod channel;
mod error;
mod events;
mod file;
mod keys;
mod literal;
mod perform;
mod ports;
mod reader;
mod reading;
mod system;
mod text;
mod time;
mod track;

pub use self::error::MidiError;
use self::reading::Reading;
use crate::score::Score;

const MAX_BYTES: usize = 16 * 1024 * 1024;
const MAX_SECONDS: f64 = 3.0 * 3600.0;

impl Score {
    /// Reads a MIDI file of type 0, 1 or 2, plain or RIFF-wrapped. Every note is kept.
    pub fn from_midi(bytes: &[u8]) -> Result<Score, MidiError> {
        Self::read(bytes, Reading::Full)
    }

    /// The same notes in the same order, read in a way that never changes, to know a song by. It heeds
    /// no ports, system messages, tuning or sostenuto, and takes names as Unicode or else Windows-1252.
    pub fn literal_from_midi(bytes: &[u8]) -> Result<Score, MidiError> {
        Self::read(bytes, Reading::Literal)
    }

    fn read(bytes: &[u8], reading: Reading) -> Result<Score, MidiError> {
        if bytes.len() > MAX_BYTES {
            return Err(MidiError::TooBig);
        }
        let file = file::read(bytes, reading)?;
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
