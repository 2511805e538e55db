//! Instruments, each brought to one loudness by listening to it the first time that it is needed.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::kits::Kit;
use super::patch::Patch;
use super::programs;
use super::voice::Voice;
use crate::dsp::{self, BLOCK, Ear};
use crate::score::Part;

const TRIAL_RATE: f32 = 48_000.0;
const TRIAL_VELOCITY: u8 = 96;
/// A trial note is measured in slices of 40 ms.
const SLICE_BLOCKS: usize = 30;
const SLICE_SECONDS: f32 = (SLICE_BLOCKS * BLOCK) as f32 / TRIAL_RATE;
const SLICES: usize = 15;
/// A note is as loud as its loudest run of this many slices.
const JUDGED_SLICES: usize = 6;
/// Trial notes are an octave apart, from this pitch up.
const LOWEST_TRIAL_PITCH: u8 = 24;
const OCTAVES: usize = 8;
/// Above this pitch notes are eased off, since equal loudness there is shrill.
const SHRILL_PITCH: u8 = 84;
const SHRILL_DECIBELS_A_SEMITONE: f32 = -0.25;

/// What a held note was heard to do.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Trial {
    /// Brings the note to a power of one.
    trim: f32,
    /// The power of each slice, once trimmed.
    powers: [f32; SLICES],
}

static PROGRAM_TRIALS: [[OnceLock<Trial>; OCTAVES]; 128] =
    [const { [const { OnceLock::new() }; OCTAVES] }; 128];
static DRUM_TRIALS: [[OnceLock<Trial>; 128]; Kit::COUNT] =
    [const { [const { OnceLock::new() }; 128] }; Kit::COUNT];

impl Trial {
    /// The trials made so far, each with its place.
    pub fn all_made() -> impl Iterator<Item = (usize, Self)> {
        Self::places().enumerate().filter_map(|(place, cell)| Some((place, *cell.get()?)))
    }

    /// Takes over a trial that another copy of the program made.
    pub fn learn(self, place: usize) {
        _ = Self::places().nth(place).map(|cell| cell.set(self));
    }

    fn places() -> impl Iterator<Item = &'static OnceLock<Self>> {
        PROGRAM_TRIALS.as_flattened().iter().chain(DRUM_TRIALS.as_flattened())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Program(u8),
    /// One key of a kit.
    Drum(Kit, u8),
}

impl Instrument {
    pub fn of(part: &Part, pitch: u8) -> Self {
        if part.is_drums { Self::Drum(Kit::of(part.program), pitch) } else { Self::Program(part.program) }
    }

    pub fn patch(self) -> Patch {
        match self {
            Self::Program(program) => programs::patch(program),
            Self::Drum(kit, key) => kit.patch(key),
        }
    }

    /// The gain that balances this note with every other. The first call for an octave renders a
    /// note, so the game's thread makes it before the mixer does.
    pub fn gain(self, pitch: u8) -> f32 {
        let above = pitch.saturating_sub(LOWEST_TRIAL_PITCH);
        let (octave, between) = (usize::from(above / 12), f32::from(above % 12) / 12.0);
        let (low, high) = (self.trial(octave).trim, self.trial(octave + 1).trim);
        (low + (high - low) * between) * self.voicing(pitch)
    }

    fn voicing(self, pitch: u8) -> f32 {
        let shrill = if matches!(self, Self::Drum(..)) { 0 } else { pitch.saturating_sub(SHRILL_PITCH) };
        dsp::gain_of_decibels(self.patch().decibels + f32::from(shrill) * SHRILL_DECIBELS_A_SEMITONE)
    }

    /// The power, at [`Self::gain`], of a note held for `held` seconds: one figure every `step` seconds.
    pub fn powers(self, pitch: u8, held: f32, step: f32) -> impl Iterator<Item = f32> {
        let powers = &self.trial(usize::from(pitch.saturating_sub(LOWEST_TRIAL_PITCH - 6) / 12)).powers;
        let (voicing, patch) = (self.voicing(pitch), self.patch());
        let mean = |slices: &[f32]| slices.iter().sum::<f32>() / slices.len() as f32;
        let (middle, last) = (mean(&powers[SLICES - 10..SLICES - 5]), mean(&powers[SLICES - 5..]));
        let dies_away = patch.sustain == 0.0 || !matches!(patch.source, super::patch::Source::Wave { .. });
        let kept_a_slice = if dies_away { libm::powf((last / middle.max(1e-9)).min(1.0), 0.2) } else { 1.0 };
        (0..).map(move |index| {
            let age = (index as f32 + 0.5) * step;
            let slice = (age / SLICE_SECONDS) as usize;
            let beyond = || last * libm::powf(kept_a_slice, (slice + 3 - SLICES) as f32);
            let fade = voicing * dsp::decayed((age - held).max(0.0), patch.release);
            powers.get(slice).copied().unwrap_or_else(beyond) * fade * fade
        })
    }

    fn trial(self, octave: usize) -> &'static Trial {
        let octave = octave.min(OCTAVES - 1);
        let cell = match self {
            Self::Program(program) => &PROGRAM_TRIALS[usize::from(program.min(127))][octave],
            Self::Drum(kit, key) => &DRUM_TRIALS[kit as usize][usize::from(key.min(127))],
        };
        cell.get_or_init(|| listen(&self.patch(), LOWEST_TRIAL_PITCH + 12 * octave as u8))
    }
}

fn listen(patch: &Patch, pitch: u8) -> Trial {
    let (mut voice, mut ear) = (Voice::new(TRIAL_RATE), Ear::new(TRIAL_RATE));
    voice.start(patch, dsp::hertz(pitch.into()), TRIAL_VELOCITY);
    let powers: [f32; SLICES] = std::array::from_fn(|_| {
        let blocks = (0..SLICE_BLOCKS).map_while(|_| (!voice.is_done()).then(|| voice.render(0.0)));
        blocks.map(|block| ear.energy(&block)).sum::<f32>() / (SLICE_BLOCKS * BLOCK) as f32
    });
    let runs = powers.windows(JUDGED_SLICES).map(|run| run.iter().sum::<f32>() / JUDGED_SLICES as f32);
    // The second bound keeps a very short note from being raised into a spike.
    let loudest = runs.fold(1e-6, f32::max).max(dsp::peak(&powers) / 3.0);
    Trial { trim: 1.0 / loudest.sqrt(), powers: powers.map(|power| power / loudest) }
}
