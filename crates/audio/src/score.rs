//! A piece of music, with every time in seconds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const CHANNELS_A_PORT: u8 = 16;
/// Sixteen ports: every channel that a byte can name.
pub(crate) const CHANNELS: usize = 256;

/// A last note may overhang its bar line by this much without adding a bar to the loop.
const LOOP_OVERHANG_SECONDS: f64 = 0.06;

/// A piece of music. Every list of times is in rising order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Empty when the file names none.
    pub title: String,
    /// In the order of the file's tracks; each has at least one note.
    pub parts: Vec<Part>,
    pub notes: Vec<Note>,
    pub changes: Vec<MixChange>,
    /// When each beat starts, from zero to the last bar line. In 6/8, 9/8 and 12/8 a beat is dotted.
    pub beats: Vec<f64>,
    /// When each bar starts, from zero to the first bar line at or after the last note's end.
    pub bars: Vec<f64>,
}

/// The notes that one track plays on one channel with one instrument.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    /// General MIDI, counted from 0. For drums it chooses the kit.
    pub program: u8,
    pub is_drums: bool,
    /// Counted from 0, and on through the ports: 16 is the first channel of the second.
    pub channel: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "NoteRow", into = "NoteRow")]
pub struct Note {
    pub at: f64,
    /// How long the key is down.
    pub seconds: f32,
    /// How much longer a pedal holds it.
    pub pedal_seconds: f32,
    /// As it sounds, after any transposition.
    pub pitch: u8,
    pub velocity: u8,
    /// An index into [`Score::parts`].
    pub part: u16,
}

/// How a channel sounds from some moment on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "ChangeRow", into = "ChangeRow")]
pub struct MixChange {
    pub at: f64,
    pub channel: u8,
    pub mix: ChannelMix,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChannelMix {
    /// Volume and expression together; 1 until the file sets them.
    pub gain: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// The pitch wheel and fine tuning together.
    pub bend_semitones: f32,
    /// The modulation wheel: how far the pitch swings each way.
    pub vibrato_semitones: f32,
    /// Scales each instrument's own share of reverb; 1 until the file sets it.
    pub reverb: f32,
    /// The share sent to the chorus, from 0 to 1.
    pub chorus: f32,
}

impl Default for ChannelMix {
    fn default() -> Self {
        Self { gain: 1.0, pan: 0.0, bend_semitones: 0.0, vibrato_semitones: 0.0, reverb: 1.0, chorus: 0.0 }
    }
}

// A saved run holds thousands of notes and changes, so they are written without their fields' names.
type NoteRow = (f64, f32, f32, u8, u8, u16);
type ChangeRow = (f64, u8, [f32; 6]);

impl From<Note> for NoteRow {
    fn from(Note { at, seconds, pedal_seconds, pitch, velocity, part }: Note) -> Self {
        (at, seconds, pedal_seconds, pitch, velocity, part)
    }
}

impl From<NoteRow> for Note {
    fn from((at, seconds, pedal_seconds, pitch, velocity, part): NoteRow) -> Self {
        Self { at, seconds, pedal_seconds, pitch, velocity, part }
    }
}

impl From<MixChange> for ChangeRow {
    fn from(MixChange { at, channel, mix }: MixChange) -> Self {
        (at, channel, [mix.gain, mix.pan, mix.bend_semitones, mix.vibrato_semitones, mix.reverb, mix.chorus])
    }
}

impl From<ChangeRow> for MixChange {
    fn from(
        (at, channel, [gain, pan, bend_semitones, vibrato_semitones, reverb, chorus]): ChangeRow,
    ) -> Self {
        Self { at, channel, mix: ChannelMix { gain, pan, bend_semitones, vibrato_semitones, reverb, chorus } }
    }
}

impl Note {
    /// When the key comes up.
    pub fn end(&self) -> f64 {
        self.at + f64::from(self.seconds)
    }

    pub(crate) fn sounding_seconds(&self) -> f32 {
        self.seconds + self.pedal_seconds
    }
}

impl Score {
    /// The time to the end of the last note.
    pub fn seconds(&self) -> f64 {
        self.notes.iter().map(Note::end).fold(0.0, f64::max)
    }

    /// The length of one lap when looping: [`Score::seconds`], rounded up to a bar line.
    pub fn loop_seconds(&self) -> f64 {
        let end = self.seconds();
        let last_start = self.notes.last().map_or(0.0, |note| note.at);
        let closes = |bar: &f64| *bar > last_start && *bar >= end - LOOP_OVERHANG_SECONDS;
        self.bars.iter().copied().find(closes).unwrap_or(end)
    }

    pub(crate) fn part_of(&self, note: &Note) -> Option<&Part> {
        self.parts.get(usize::from(note.part))
    }
}

impl Part {
    pub(crate) fn channel_index(&self) -> usize {
        usize::from(self.channel)
    }
}

impl MixChange {
    /// Each channel's last change among these.
    pub fn standing(changes: &[Self]) -> impl Iterator<Item = Self> {
        let mut last = BTreeMap::new();
        last.extend(changes.iter().map(|change| (change.channel, *change)));
        last.into_values()
    }

    pub(crate) fn apply(&self, mixes: &mut [ChannelMix; CHANNELS]) {
        mixes[usize::from(self.channel)] = self.mix;
    }
}
