//! The slow things that are done with a file, as data, since a browser does them in another module.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cover::Cover;
use super::fault::Fault;
use super::media::Media;
use super::tape::Tape;
use crate::analysis::{Analysis, Grid};
use crate::score::Score;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Finds the songs in each file, and what a list shows of them.
    Survey(Vec<Media>),
    /// Estimates the tempo from a little of the song.
    Tempo(Media),
    Cover(Media),
    /// Reads a song through, and analyses it unless its hash is `known`. A chart stands for its recording,
    /// and a zip for its first song.
    Listen {
        media: Media,
        known: Vec<u64>,
    },
    /// Makes the tape of a cut. The score is what a SoundFont plays.
    Tape {
        media: Media,
        cut: Cut,
        score: Option<Arc<Score>>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    /// In the order of the files. A chart whose recording is there has none, since the recording is listed.
    Listings(Vec<Vec<Listing>>),
    Tempo(Option<u16>),
    Cover(Option<Cover>),
    Recording(Box<Heard>),
    /// The name and the bytes of a MIDI file.
    Midi(String, Vec<u8>),
    Tape(Arc<Tape>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// Its name in a zip.
    pub entry: Option<String>,
    pub summary: Result<Summary, Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Follows the song through a change of name or of tags.
    pub id: u64,
    /// These two are empty where the file has none.
    pub title: String,
    pub artist: String,
    pub seconds: f32,
    pub bpm: Option<u16>,
}

impl Summary {
    pub fn id_of_midi(bytes: &[u8]) -> u64 {
        xxhash_rust::xxh3::xxh3_64(bytes)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Heard {
    /// The recording itself.
    pub media: Media,
    pub summary: Summary,
    /// Of all its sound.
    pub hash: u64,
    pub analysis: Option<Analysis>,
    pub chart: Option<Grid>,
}

/// The stretch of a song that a tape holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    /// The [`Summary::id`] of the recording, or a hash of the score that a SoundFont plays.
    pub id: u64,
    pub from_ms: u32,
    pub to_ms: u32,
}
