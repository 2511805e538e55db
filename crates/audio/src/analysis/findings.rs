//! All that is kept of listening to a recording. It is whole numbers, so that it gives the same level everywhere.

use serde::{Deserialize, Serialize};

use super::grid::Grid;

/// A song has a beat if it can be heard for this long, or for this share of a shorter song.
const LEAST_PULSE_MS: u32 = 15_000;
const LEAST_PULSE_PERCENT: u32 = 40;

/// Players' saves hold this, with its fields in this order. Times are from the first decoded sample.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Where the sound begins and ends.
    pub from_ms: u32,
    pub to_ms: u32,
    pub grid: Grid,
    /// The start and the end of each stretch in which a beat can be heard.
    pub pulses: Vec<(u32, u32)>,
    pub sections: Vec<Section>,
    pub chords: Vec<Chord>,
    pub sounds: Vec<Sound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    pub at_ms: u32,
    /// Beside the rest of the song: 0 is calm, 1 is usual and 2 is full, as a chorus is.
    pub energy: u8,
}

/// A triad, which lasts until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chord {
    pub at_ms: u32,
    /// Semitones over C, and 12 more if it is minor.
    pub name: u8,
}

/// Something that is struck, plucked or sung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    /// Since the sound before, or since the first sample.
    pub after_ms: u32,
    /// How it stands out from those around it, from 1 to 127.
    pub accent: u8,
    /// Of the leading line, as MIDI numbers it.
    pub pitch: u8,
    /// How long the line then keeps that pitch, in steps of [`Sound::HELD_STEP_SECONDS`].
    pub held: u8,
}

impl Sound {
    pub const HELD_STEP_SECONDS: f64 = 0.04;
}

impl Chord {
    /// As semitones over C.
    pub fn tones(self) -> [u8; 3] {
        [0, if self.name < 12 { 4 } else { 3 }, 7].map(|interval| (self.name % 12 + interval) % 12)
    }
}

impl Analysis {
    pub fn has_beat(&self) -> bool {
        let pulse_ms: u64 = self.pulses.iter().map(|(from, to)| u64::from(to.saturating_sub(*from))).sum();
        let least = LEAST_PULSE_MS.min(self.to_ms.saturating_sub(self.from_ms) / 100 * LEAST_PULSE_PERCENT);
        self.grid.is_usable() && pulse_ms > least.into()
    }

    pub fn has_pulse_at(&self, second: f64) -> bool {
        let ms = (second * 1000.0) as u32;
        self.pulses.get(self.pulses.partition_point(|(_, to)| *to < ms)).is_some_and(|(from, _)| *from <= ms)
    }

    /// Each with its second.
    pub fn timed_sounds(&self) -> impl Iterator<Item = (f64, Sound)> {
        self.sounds.iter().scan(0, |ms, sound| {
            *ms += u64::from(sound.after_ms);
            Some((*ms as f64 / 1000.0, *sound))
        })
    }
}
