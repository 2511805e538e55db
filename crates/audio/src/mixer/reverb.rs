//! A small hall: eight delay lines that feed one another.

use crate::dsp::{BLOCK, Block, Stereo, decayed, flushed};

const LINE_SECONDS: [f32; 8] = [0.0233, 0.0297, 0.0371, 0.0411, 0.0479, 0.0563, 0.0677, 0.0793];
const DECAY_SECONDS: f32 = 1.4;
/// After this long with no input the tail is 100 dB down, and the reverb rests.
const TAIL_SECONDS: f32 = 2.4;
const WET: f32 = 0.15;
/// Bass stays out of the hall, where it would only be mud.
const LOW_CUT_HERTZ: f32 = 200.0;
const HIGH_CUT_HERTZ: f32 = 5000.0;

struct Line {
    /// Never shorter than a block, so that a whole block can be read before it is written.
    samples: Vec<f32>,
    cursor: usize,
    gain: f32,
    last: f32,
}

pub struct Reverb {
    lines: [Line; 8],
    /// One-pole filters on the input, as share a sample and state: the high cut, then the low.
    cuts: [(f32, f32); 2],
    tail_blocks: u32,
    blocks_left: u32,
}

impl Reverb {
    pub fn new(rate: f32) -> Self {
        let line = |seconds: f32| Line {
            samples: vec![0.0; ((seconds * rate) as usize | 1).max(BLOCK)],
            cursor: 0,
            gain: decayed(seconds, DECAY_SECONDS) / (LINE_SECONDS.len() as f32).sqrt(),
            last: 0.0,
        };
        let cut = |hertz: f32| (1.0 - libm::expf(-std::f32::consts::TAU * hertz / rate), 0.0);
        Self {
            lines: LINE_SECONDS.map(line),
            cuts: [HIGH_CUT_HERTZ, LOW_CUT_HERTZ].map(cut),
            tail_blocks: (TAIL_SECONDS * rate) as u32 / BLOCK as u32,
            blocks_left: 0,
        }
    }

    /// Adds the hall's answer to `send`; false once it rests.
    pub fn add(&mut self, send: &Block, is_fed: bool, out: &mut Stereo) -> bool {
        self.blocks_left = if is_fed { self.tail_blocks } else { self.blocks_left.saturating_sub(1) };
        if self.blocks_left == 0 {
            return false;
        }
        let [(high_share, high), (low_share, low)] = &mut self.cuts;
        (*high, *low) = (flushed(*high), flushed(*low));
        let input = send.map(|sample| {
            *high += *high_share * (sample - *high);
            *low += *low_share * (*high - *low);
            *high - *low
        });
        let mut echoes = self.lines.each_mut().map(Line::read);
        // A Hadamard matrix, which mixes every line into every other and loses nothing.
        for span in [1, 2, 4] {
            for first in (0..echoes.len()).filter(|index| index & span == 0) {
                let (a, b) = (echoes[first], echoes[first + span]);
                echoes[first] = std::array::from_fn(|frame| a[frame] + b[frame]);
                echoes[first + span] = std::array::from_fn(|frame| a[frame] - b[frame]);
            }
        }
        for (side, echo) in out.iter_mut().zip([&echoes[1], &echoes[6]]) {
            (0..BLOCK).for_each(|frame| side[frame] += WET * echo[frame]);
        }
        for (line, echo) in self.lines.iter_mut().zip(&echoes) {
            line.write(&std::array::from_fn(|frame| flushed(echo[frame] + input[frame])));
        }
        true
    }
}

impl Line {
    /// The oldest block, a little quieter and duller.
    fn read(&mut self) -> Block {
        let mut old = [self.last; BLOCK + 1];
        let ahead = (self.samples.len() - self.cursor).min(BLOCK);
        old[1..=ahead].copy_from_slice(&self.samples[self.cursor..][..ahead]);
        old[ahead + 1..].copy_from_slice(&self.samples[..BLOCK - ahead]);
        self.last = old[BLOCK];
        std::array::from_fn(|frame| self.gain * (0.7 * old[frame + 1] + 0.3 * old[frame]))
    }

    fn write(&mut self, block: &Block) {
        let ahead = (self.samples.len() - self.cursor).min(BLOCK);
        self.samples[self.cursor..][..ahead].copy_from_slice(&block[..ahead]);
        self.samples[..BLOCK - ahead].copy_from_slice(&block[ahead..]);
        self.cursor = (self.cursor + BLOCK) % self.samples.len();
    }
}
