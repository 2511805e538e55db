//! The two ways to read a file: as it should sound, or literally, to know a song by.

#[derive(Clone, Copy)]
pub(super) enum Reading {
    Full,
    Literal,
}
