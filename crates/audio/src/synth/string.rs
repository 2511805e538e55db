//! A plucked string: a delay line, a damping filter, and an all-pass that tunes it between samples.

use std::f32::consts::TAU;

use super::wave::{TOP_TURNS, add_harmonics};
use crate::dsp::{Block, decayed, flushed};

/// Long enough for 23 Hz at 192 kHz.
pub const LINE: usize = 8192;
const MAX_HARMONICS: usize = 80;

#[derive(Default)]
pub struct PluckedString {
    damping: f32,
    /// The fundamental's decay, in samples.
    lifetime: f32,
    tuned_to: f32,
    delay: usize,
    smoothing: f32,
    gain: f32,
    all_pass: f32,
    write: usize,
    last_read: f32,
    last_damped: f32,
    last_out: f32,
}

impl PluckedString {
    /// `level` gives the strength of each harmonic by its number.
    pub fn new(
        turns: f32,
        level: impl Fn(f32) -> f32,
        damping: f32,
        lifetime: f32,
        line: &mut [f32],
    ) -> Self {
        let mut string = Self { damping, lifetime, ..Self::default() };
        string.tune(turns);
        let count = ((TOP_TURNS / turns) as usize).clamp(1, MAX_HARMONICS);
        line.fill(0.0);
        add_harmonics(&mut line[..string.delay], 1.0 / turns, count, |n| level(n as f32));
        string.write = string.delay;
        string
    }

    fn tune(&mut self, turns: f32) {
        self.tuned_to = turns;
        let turns = turns.clamp(1.0 / (LINE - 2) as f32, 0.3);
        let (angle, period) = (TAU * turns, 1.0 / turns);
        let (sin, cos) = libm::sincosf(angle);
        // The filter may take no more from the fundamental than its whole decay allows.
        let kept = decayed(period, self.lifetime);
        let most = ((1.0 - kept * kept) / (2.0 - 2.0 * cos).max(1e-9)).min(0.25);
        let smoothing = self.damping.min(0.5 - (0.25 - most).sqrt());
        let (real, imaginary) = (1.0 - smoothing + smoothing * cos, smoothing * sin);
        let left = period - libm::atan2f(imaginary, real) / angle;
        self.delay = (left - 0.4) as usize;
        let fraction = left - self.delay as f32;
        self.all_pass =
            libm::sinf(angle * (1.0 - fraction) / 2.0) / libm::sinf(angle * (1.0 + fraction) / 2.0);
        self.gain = (kept / libm::hypotf(real, imaginary)).min(0.9995);
        self.smoothing = smoothing;
    }

    pub fn render(&mut self, turns: f32, line: &mut [f32; LINE], out: &mut Block) {
        if turns != self.tuned_to {
            self.tune(turns);
        }
        self.last_out = flushed(self.last_out);
        for sample in out {
            let read = line[self.write.wrapping_sub(self.delay) % LINE];
            let damped = self.gain * (read + self.smoothing * (self.last_read - read));
            self.last_out = self.all_pass * damped + self.last_damped - self.all_pass * self.last_out;
            (self.last_read, self.last_damped) = (read, damped);
            line[self.write % LINE] = self.last_out;
            self.write = self.write.wrapping_add(1);
            *sample = read;
        }
    }
}
