//! Struck things, as decaying sine waves: bars, bells, skins and piano strings.

use std::f32::consts::TAU;

use super::patch::Mode;
use super::wave::TOP_TURNS;
use crate::dsp::{Block, decayed, flushed, peak};

/// Modes are turned this many at a time.
const COUNT: usize = 16;
const LANES: usize = 4;
const BANKS: usize = 4;
/// A bank after the first is no longer turned once all its modes are under this level.
const DEAD_LEVEL: f32 = 5e-4;

#[derive(Default)]
pub struct Modes {
    banks: [Bank; BANKS],
    ringing: usize,
}

impl Modes {
    /// `stretch` turns a mode's decay into samples; a `force` under one mutes the upper modes.
    pub fn new(modes: impl Iterator<Item = Mode>, turns: f32, stretch: f32, force: f32) -> Self {
        let mut made = Self::default();
        let audible = modes.filter(|&(ratio, ..)| ratio <= 1.0 || ratio * turns < TOP_TURNS);
        for (index, (ratio, level, decay)) in audible.take(COUNT * BANKS).enumerate() {
            let (bank, place) = (&mut made.banks[index / COUNT], index % COUNT);
            bank.ratio[place] = ratio;
            bank.shrink[place] = decayed(1.0, decay * stretch);
            bank.point[0][place] = level * libm::powf(ratio.max(1.0), force - 1.0);
            made.ringing = index / COUNT + 1;
        }
        made
    }

    pub fn render(&mut self, turns: f32, out: &mut Block) {
        if self.ringing > 1 && peak(self.banks[self.ringing - 1].point.as_flattened()) < DEAD_LEVEL {
            self.ringing -= 1;
        }
        self.banks[..self.ringing].iter_mut().for_each(|bank| bank.add_to(turns, out));
    }
}

/// Each mode is a point that turns and shrinks, which keeps low notes in tune in `f32`.
#[derive(Default)]
struct Bank {
    ratio: [f32; COUNT],
    shrink: [f32; COUNT],
    turn: [[f32; COUNT]; 2],
    point: [[f32; COUNT]; 2],
    tuned_to: f32,
}

impl Bank {
    fn add_to(&mut self, turns: f32, out: &mut Block) {
        if turns != self.tuned_to {
            self.tuned_to = turns;
            for index in 0..COUNT {
                let (sin, cos) = libm::sincosf(TAU * (turns * self.ratio[index]).min(0.49));
                self.turn[0][index] = cos * self.shrink[index];
                self.turn[1][index] = sin * self.shrink[index];
            }
        }
        let [mut real, mut imaginary] = self.point.map(|axis| axis.map(flushed));
        let [cos, sin] = self.turn;
        let mut sums = [[0.0; LANES]; crate::dsp::BLOCK];
        for sum in &mut sums {
            for index in 0..COUNT {
                let (x, y) = (real[index], imaginary[index]);
                real[index] = x * cos[index] - y * sin[index];
                imaginary[index] = x * sin[index] + y * cos[index];
            }
            *sum = std::array::from_fn(|lane| {
                (imaginary[lane] + imaginary[lane + 4]) + (imaginary[lane + 8] + imaginary[lane + 12])
            });
        }
        for (sample, sum) in out.iter_mut().zip(sums) {
            *sample += (sum[0] + sum[1]) + (sum[2] + sum[3]);
        }
        self.point = [real, imaginary];
    }
}
