//! The ways in which a file can fail to be a song.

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
