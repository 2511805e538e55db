//! One of the player's songs, of either kind.

use audio::{Answer, Fault, Format, Job, Summary};
use kit::{Errand, Refusal, Source};

use super::reading::Song;
use super::recorded::{Correction, Recorded};

#[derive(Clone, Debug)]
pub enum Music {
    /// With its id in the list of songs.
    Midi(Box<Song>, u64),
    Recorded(Box<Recorded>),
}

impl Music {
    /// Reads it here and now, and uses nothing that was stored.
    pub fn read(source: &Source) -> Result<Self, Refusal> {
        if !Format::is_read_in_place(&source.name) {
            return Self::of_midi(source);
        } else if Format::of(&source.name) == Some(Format::SoundFont) {
            return Err(Refusal::file("song-is-sound-font"));
        }
        match Errand::at_once(&Job::Listen { media: source.media(), known: Vec::new() })
            .map_err(Refusal::of_fault)?
        {
            Answer::Midi(name, bytes) => Self::of_midi(&Source::new(name, bytes)),
            Answer::Recording(mut heard) => {
                let analysis = heard.analysis.take().unwrap_or_default();
                Self::Recorded(Box::new(Recorded::new(*heard, analysis, Correction::default()))).with_beat()
            }
            _ => Err(Refusal::of_fault(Fault::NotAudio)),
        }
    }

    pub fn of_midi(source: &Source) -> Result<Self, Refusal> {
        Ok(Self::Midi(Box::new(Song::read(source)?), Summary::id_of_midi(&source.bytes)))
    }

    /// Refuses a recording that has no beat to run to.
    pub fn with_beat(self) -> Result<Self, Refusal> {
        match &self {
            Self::Recorded(song) if song.part_count() == 0 => Err(Refusal::file("song-no-beat")),
            _ => Ok(self),
        }
    }

    pub fn id(&self) -> u64 {
        match self {
            Self::Midi(_, id) => *id,
            Self::Recorded(song) => song.summary.id,
        }
    }

    pub fn shown_title(&self) -> &str {
        match self {
            Self::Midi(song, _) => &song.shown_title,
            Self::Recorded(song) => &song.shown_title,
        }
    }

    pub fn part_count(&self) -> usize {
        match self {
            Self::Midi(song, _) => song.part_count(),
            Self::Recorded(song) => song.part_count(),
        }
    }

    /// The lines that a level can follow.
    pub fn voice_count(&self) -> usize {
        match self {
            Self::Midi(song, _) => song.voices.len(),
            Self::Recorded(_) => 1,
        }
    }

    pub fn fingerprint(&self, part: usize, voice: usize) -> u64 {
        match self {
            Self::Midi(song, _) => song.fingerprint(part, voice),
            Self::Recorded(song) => song.fingerprint(part),
        }
    }
}
