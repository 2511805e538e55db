//! A stretch of sound in memory, ready for the mixer.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dsp::{self, Ear};

const TARGET_LUFS: f32 = -18.0;
/// Loudness is gated over blocks this long, as ITU-R BS.1770 does.
const BLOCK_SECONDS: f32 = 0.4;
const GATE_UNDER_MEAN: f32 = 0.1;
const SILENT_POWER: f32 = 1e-7;
const MOST_GAIN: f32 = 16.0;
/// Loud masters decode to samples past 1, so the tape keeps room for them.
const FULL_SCALE: f32 = 2.0;
/// A faster recording is stored at a whole fraction of its rate.
const HIGHEST_RATE: u32 = 48_000;
const FRAME_BYTES: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Tape {
    pub rate: f64,
    /// The second of the recording at which it starts.
    pub from: f64,
    /// Brings it to the loudness of the game's own music.
    gain: f32,
    /// Stereo, in 16 bits. They are bytes so that they cross to a browser's audio thread in one copy.
    #[serde(with = "serde_bytes")]
    frames: Vec<u8>,
}

impl Tape {
    pub fn seconds(&self) -> f64 {
        self.frame_count() as f64 / self.rate
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len() / FRAME_BYTES
    }

    /// At the game's loudness; silent outside the tape.
    pub fn frame(&self, index: i64) -> [f32; 2] {
        let frame = usize::try_from(index).ok().and_then(|index| self.frames.as_chunks().0.get(index));
        let [a, b, c, d]: [u8; FRAME_BYTES] = frame.copied().unwrap_or_default();
        [[a, b], [c, d]].map(|side| f32::from(i16::from_le_bytes(side)) * self.gain)
    }
}

impl fmt::Debug for Tape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.1} s from {:.1} s", self.seconds(), self.from)
    }
}

/// Makes a tape of frames as they come.
pub(super) struct Recorder {
    tape: Tape,
    /// How many frames become one, their sum so far, and how many that holds.
    fold: usize,
    sum: ([f32; 2], usize),
    most_frames: usize,
    block: [Vec<f32>; 2],
    ears: [Ear; 2],
    powers: Vec<f32>,
}

impl Recorder {
    pub fn new(rate: u32, from: f64, seconds: f64) -> Self {
        let fold = rate.div_ceil(HIGHEST_RATE) as usize;
        let rate = f64::from(rate) / fold as f64;
        let most_frames = (seconds * rate) as usize;
        Self {
            tape: Tape { rate, from, gain: 0.0, frames: Vec::with_capacity(most_frames * FRAME_BYTES) },
            fold,
            sum: ([0.0; 2], 0),
            most_frames,
            block: Default::default(),
            ears: [(); 2].map(|()| Ear::new(rate as f32)),
            powers: Vec::new(),
        }
    }

    /// From 0 to 1.
    pub fn share_filled(&self) -> f32 {
        self.tape.frame_count() as f32 / self.most_frames.max(1) as f32
    }

    /// Says whether there is room for more.
    pub fn add(&mut self, frames: &[[f32; 2]]) -> bool {
        let block_frames = (BLOCK_SECONDS * self.tape.rate as f32) as usize;
        let share = 1.0 / self.fold as f32;
        for [left, right] in frames {
            let (sum, count) = &mut self.sum;
            (*sum, *count) = ([sum[0] + left * share, sum[1] + right * share], *count + 1);
            if *count < self.fold {
                continue;
            } else if self.tape.frame_count() >= self.most_frames {
                return false;
            }
            for (side, block) in std::mem::take(&mut self.sum).0.into_iter().zip(&mut self.block) {
                let sample = (side * (f32::from(i16::MAX) / FULL_SCALE)) as i16;
                self.tape.frames.extend_from_slice(&sample.to_le_bytes());
                block.push(side);
            }
            if self.block[0].len() == block_frames {
                let energy: f32 =
                    self.ears.iter_mut().zip(&self.block).map(|(ear, side)| ear.energy(side)).sum();
                self.powers.push(energy / block_frames as f32);
                self.block.iter_mut().for_each(Vec::clear);
            }
        }
        true
    }

    pub fn finish(self) -> Tape {
        let mean_over = |least: f32| {
            let loud = || self.powers.iter().filter(move |power| **power > least);
            loud().sum::<f32>() / loud().count().max(1) as f32
        };
        let power = mean_over(mean_over(SILENT_POWER) * GATE_UNDER_MEAN);
        let gain = (dsp::power_of_lufs(TARGET_LUFS) / power).sqrt().min(MOST_GAIN);
        Tape { gain: gain * FULL_SCALE / f32::from(i16::MAX), ..self.tape }
    }
}
