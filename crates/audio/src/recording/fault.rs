//! Why a file cannot be used.

use std::io;

use serde::{Deserialize, Serialize};

pub const MOST_HOURS: u32 = 3;
pub const MOST_MEGABYTES: u64 = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// With the system's words for the cause.
    Unreadable(String),
    Empty,
    NotAudio,
    /// The name of a format that there is no decoder for.
    Unsupported(String),
    Protected,
    Damaged,
    TooLong,
    /// With the limit, in megabytes.
    TooBig(u64),
    TooShort,
    /// The name of the recording that a chart asks for.
    ChartLacksAudio(String),
    BadChart,
    BadArchive,
    NoSongsInArchive,
    BadSoundFont,
    /// Another song now has the file's name.
    Changed,
    Cancelled,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}
