//! Struck things, as decaying sine waves: bars, bells, skins and piano strings.

use std::f32::consts::TAU;

use super::patch::Mode;
use super::wave::TOP_TURNS;
use crate::dsp::{Block, decayed, flushed, sine};

const COUNT: usize = 16;
const LANES: usize = 4;
/// The piano's lowest partials each get a second, slower string.
const PAIRED_PARTIALS: usize = 3;

/// Each mode is a point that turns and shrinks, which keeps low notes in tune in `f32`.
#[derive(Default)]
pub struct Modes {
    ratio: [f32; COUNT],
    shrink: [f32; COUNT],
    turn: [[f32; COUNT]; 2],
    point: [[f32; COUNT]; 2],
    tuned_to: f32,
}

impl Modes {
    /// `stretch` turns a mode's decay into samples; a `force` under one mutes the upper modes.
    pub fn new(modes: impl Iterator<Item = Mode>, turns: f32, stretch: f32, force: f32) -> Self {
        let mut bank = Self::default();
        let audible = modes.filter(|&(ratio, ..)| ratio <= 1.0 || ratio * turns < TOP_TURNS);
        for (index, (ratio, level, decay)) in audible.take(COUNT).enumerate() {
            bank.ratio[index] = ratio;
            bank.shrink[index] = decayed(1.0, decay * stretch);
            bank.point[0][index] = level * libm::powf(ratio.max(1.0), force - 1.0);
        }
        bank
    }

    pub fn render(&mut self, turns: f32, out: &mut Block) {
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
        *out = sums.map(|sum| (sum[0] + sum[1]) + (sum[2] + sum[3]));
        self.point = [real, imaginary];
    }
}

/// The partials of a piano note: stretched by stiffness, and shaped by a hammer an eighth of the way along.
pub fn piano(hertz: f32, brightness: f32) -> impl Iterator<Item = Mode> {
    let stiffness = 0.0001 + hertz * 8e-7;
    let partial = move |number: usize| {
        let n = number as f32;
        let ratio = n * ((1.0 + stiffness * n * n) / (1.0 + stiffness)).sqrt();
        let above_felt = hertz * n / (2200.0 * brightness);
        let level = (0.2 + sine(n / 16.6).abs()) / n / (1.0 + above_felt * above_felt);
        (ratio, level, 4.0 / (1.0 + 0.16 * n))
    };
    let prompt = (1..=COUNT - PAIRED_PARTIALS).map(partial);
    let lingering = (1..=PAIRED_PARTIALS)
        .map(partial)
        .map(|(ratio, level, decay)| (ratio * 1.0007, level * 0.4, decay * 3.0));
    lingering.chain(prompt)
}
