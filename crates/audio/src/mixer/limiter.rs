//! Holds the true peak, the one between samples, under -1 dBTP by looking a block ahead.

use std::f32::consts::PI;

use crate::dsp::{self, BLOCK, Stereo, ramp};

/// Samples each side that go into a value between two of them.
const REACH: usize = 12;
pub const LATENCY: usize = BLOCK + REACH;
/// -1.5 dB, which leaves a margin for the estimate.
const CEILING: f32 = 0.841;
/// No peak between samples is this many times the samples around it.
const MAX_OVERSHOOT: f32 = 2.6;
const RECOVERY_SECONDS: f32 = 0.12;

pub struct Limiter {
    /// The last two blocks of each side.
    recent: [[f32; 2 * BLOCK]; 2],
    /// Windowed sincs for a quarter, a half and three quarters of a sample.
    kernels: [[f32; 2 * REACH]; 3],
    gain: f32,
    /// The most gain that the next block to go out can take.
    allowed: f32,
    recovery: f32,
    silent_blocks: u32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        let kernel = |fraction: f32| {
            std::array::from_fn(|tap| {
                let angle = PI * (tap as f32 - (REACH - 1) as f32 - fraction);
                libm::sinf(angle) / angle * (0.5 + 0.5 * libm::cosf(angle / REACH as f32))
            })
        };
        Self {
            recent: [[0.0; 2 * BLOCK]; 2],
            kernels: [0.25, 0.5, 0.75].map(kernel),
            gain: 1.0,
            allowed: 1.0,
            recovery: (BLOCK as f32 / rate / RECOVERY_SECONDS).min(1.0),
            silent_blocks: u32::MAX,
        }
    }

    /// Whether all that it held has gone out.
    pub fn is_idle(&self) -> bool {
        self.silent_blocks > 2
    }

    pub fn run(&mut self, block: &mut Stereo, is_sounding: bool) {
        self.silent_blocks = if is_sounding { 0 } else { self.silent_blocks.saturating_add(1) };
        if self.is_idle() {
            (self.gain, self.allowed) = (1.0, 1.0);
            return;
        }
        for (recent, side) in self.recent.iter_mut().zip(block.iter_mut()) {
            let incoming = *side;
            side.copy_from_slice(&recent[BLOCK - REACH..][..BLOCK]);
            recent.copy_within(BLOCK.., 0);
            recent[BLOCK..].copy_from_slice(&incoming);
        }
        let coming_peak = self.true_peak(&self.recent[0]).max(self.true_peak(&self.recent[1]));
        let allowed = CEILING / coming_peak.max(CEILING);
        let gain = (self.gain + (1.0 - self.gain) * self.recovery).min(self.allowed).min(allowed);
        let gains = ramp(self.gain, gain);
        for side in block {
            side.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
        }
        (self.gain, self.allowed) = (gain, allowed);
    }

    /// The peak of the block that goes out next; exact only where it could matter.
    fn true_peak(&self, recent: &[f32; 2 * BLOCK]) -> f32 {
        let around = &recent[BLOCK - 2 * REACH + 1..];
        let sample_peak = dsp::peak(around);
        if sample_peak * MAX_OVERSHOOT < CEILING {
            return sample_peak;
        }
        let peak_between = |kernel: &[f32; 2 * REACH]| {
            let mut between = [0.0; BLOCK];
            for (weight, samples) in kernel.iter().zip(around.windows(BLOCK)) {
                between.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += weight * sample);
            }
            dsp::peak(&between)
        };
        self.kernels.iter().map(peak_between).fold(sample_peak, f32::max)
    }
}
