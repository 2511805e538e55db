//! Oscillators: a table built for each note with only the harmonics that fit, and two-operator FM.

use super::patch::{Formant, Spectrum};
use crate::dsp::{Block, ramp, ratio_of_semitones, sine};

const TABLE_BITS: u32 = 9;
const TABLE: usize = 1 << TABLE_BITS;
const MAX_HARMONICS: usize = 64;
/// The highest partial, in turns a sample: under half, with room for vibrato and bends.
pub const TOP_TURNS: f32 = 0.4;
const OUTER_LEVEL: f32 = 0.33;
const FULL_TURN: f32 = 4_294_967_296.0;
/// What formants leave of the harmonics between them.
const FORMANT_FLOOR: f32 = 0.25;

/// Fills `cycle` with the harmonics of `period` samples at the given levels, scaled to a peak of one.
pub fn add_harmonics(cycle: &mut [f32], period: f32, count: usize, level: impl Fn(usize) -> f32) {
    cycle.fill(0.0);
    for harmonic in 1..=count {
        let (level, step) = (level(harmonic), harmonic as f32 / period);
        if level.abs() > 1e-4 {
            for (index, sample) in cycle.iter_mut().enumerate() {
                *sample += level * sine(index as i32 as f32 * step);
            }
        }
    }
    let scale = 1.0 / crate::dsp::peak(cycle).max(1e-6);
    cycle.iter_mut().for_each(|sample| *sample *= scale);
}

impl Spectrum {
    fn level(self, harmonic: usize) -> f32 {
        let n = harmonic as f32;
        match self {
            Self::Saw => 1.0 / n,
            Self::Pulse(width) => sine(n * width / 2.0).abs() / n,
            Self::Triangle => sine(n / 4.0) / (n * n),
            Self::Harmonics(levels) => levels.get(harmonic - 1).copied().unwrap_or(0.0),
        }
    }
}

/// How much a body with these formants gives out at a frequency.
pub fn resonance(formants: &[Formant], hertz: f32) -> f32 {
    let bump = |&(centre, width, gain): &Formant| {
        let distance = (hertz - centre) / width;
        gain / (1.0 + distance * distance)
    };
    FORMANT_FLOOR + formants.iter().map(bump).sum::<f32>()
}

pub struct Wave {
    phases: [u32; 3],
    /// The ratio between the outer oscillators and the middle one, if there are three.
    detune: Option<f32>,
}

impl Wave {
    pub fn new(
        spectrum: Spectrum,
        formants: &[Formant],
        detune_cents: f32,
        hertz: f32,
        rate: f32,
        memory: &mut [f32],
    ) -> Self {
        let count = ((TOP_TURNS * rate / hertz) as usize).clamp(1, MAX_HARMONICS);
        let level = |harmonic| spectrum.level(harmonic) * resonance(formants, hertz * harmonic as f32);
        add_harmonics(&mut memory[..=TABLE], TABLE as f32, count, level);
        let detune = (detune_cents > 0.0).then(|| ratio_of_semitones(detune_cents / 100.0));
        // From a quarter turn ahead, the outer two stir the fundamental's phase and not its level.
        Self { phases: [0, 1 << 30, 1 << 30], detune }
    }

    pub fn render(&mut self, turns: f32, memory: &[f32], out: &mut Block) {
        let table = &memory[..=TABLE];
        let mut add = |phase: &mut u32, turns: f32, level: f32| {
            let step = (turns * FULL_TURN) as u32;
            for sample in out.iter_mut() {
                let index = (*phase >> (32 - TABLE_BITS)) as usize;
                let between = (*phase << TABLE_BITS >> 8) as i32 as f32 / (1 << 24) as f32;
                *sample += level * (table[index] + between * (table[index + 1] - table[index]));
                *phase = phase.wrapping_add(step);
            }
        };
        add(&mut self.phases[0], turns, 1.0);
        if let Some(detune) = self.detune {
            // Weak enough that the three never cancel, and uneven so that they do not throb.
            add(&mut self.phases[1], turns * detune, OUTER_LEVEL);
            add(&mut self.phases[2], turns * (1.0 - 0.87 * (detune - 1.0)), OUTER_LEVEL);
        }
    }
}

#[derive(Default)]
pub struct Fm {
    carrier: f32,
    modulator: f32,
    depth_turns: Option<f32>,
}

impl Fm {
    pub fn render(&mut self, turns: f32, ratio: f32, depth: f32, out: &mut Block) {
        // By Carson's rule, the depth at which sidebands would start to alias.
        let deepest = ((TOP_TURNS / turns - 1.0) / ratio - 1.5).max(0.0);
        let depth_turns = depth.min(deepest) / std::f32::consts::TAU;
        let depths = ramp(self.depth_turns.unwrap_or(depth_turns), depth_turns);
        for (frame, (sample, depth)) in out.iter_mut().zip(depths).enumerate() {
            let elapsed = turns * frame as i32 as f32;
            *sample = sine(self.carrier + elapsed + depth * sine(self.modulator + elapsed * ratio));
        }
        let elapsed = turns * out.len() as f32;
        self.carrier = (self.carrier + elapsed).fract();
        self.modulator = (self.modulator + elapsed * ratio).fract();
        self.depth_turns = Some(depth_turns);
    }
}
