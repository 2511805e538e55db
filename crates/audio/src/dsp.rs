//! Small pieces of signal processing that instruments, effects and the mixer share.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

/// Frames rendered at a time. Envelopes, sweeps and commands move once a block.
pub const BLOCK: usize = 64;
pub type Block = [f32; BLOCK];
pub type Stereo = [Block; 2];

/// Far below hearing. State smaller than this is zeroed, since subnormal floats are slow.
const NEGLIGIBLE: f32 = 1e-12;

pub fn flushed(value: f32) -> f32 {
    if value.abs() < NEGLIGIBLE { 0.0 } else { value }
}

pub fn ratio_of_semitones(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

pub fn hertz(pitch: f32) -> f32 {
    440.0 * ratio_of_semitones(pitch - 69.0)
}

pub fn gain_of_decibels(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

/// What is left after `seconds` of something that takes `lifetime` to fall by 60 dB.
pub fn decayed(seconds: f32, lifetime: f32) -> f32 {
    libm::expf((-6.908 * seconds / lifetime).max(-25.0))
}

/// Left and right gains of equal total power.
pub fn pan_gains(pan: f32) -> [f32; 2] {
    let (right, left) = libm::sincosf((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4);
    [left, right]
}

/// The sine of a phase in turns, within 0.00001, for phases above -1024.
pub fn sine(turns: f32) -> f32 {
    let centred = turns - ((turns + 1024.5) as i32 - 1024) as f32;
    let x = (0.25 - (centred.abs() - 0.25).abs()) * centred.signum();
    let square = x * x;
    x * (TAU + square * (-41.341_675 + square * (81.602_23 + square * (-76.574_96 + square * 39.710_67))))
}

/// Soft clipping, like a hyperbolic tangent.
pub fn saturate(value: f32) -> f32 {
    let x = value.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}

/// The value at each frame of a block that glides from `from` to `to`.
pub fn ramp(from: f32, to: f32) -> Block {
    let step = (to - from) / BLOCK as f32;
    std::array::from_fn(|frame| from + step * (frame as i32 + 1) as f32)
}

pub fn peak(samples: &[f32]) -> f32 {
    // The bits of non-negative floats sort as the floats do, and integers vectorise.
    f32::from_bits(samples.iter().map(|sample| sample.abs().to_bits()).max().unwrap_or(0))
}

/// White noise from -1 to 1.
#[derive(Clone, Copy)]
pub struct Noise(pub u32);

impl Noise {
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        (self.0 ^ self.0 >> 15).wrapping_mul(0x2c1b_3c6d) as i32 as f32 / i32::MAX as f32
    }
}

/// A state-variable filter, which stays stable while it is swept.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    state: [f32; 2],
    gains: [f32; 3],
    damping: f32,
}

pub struct Bands {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

impl Filter {
    pub fn tune(&mut self, hertz: f32, resonance: f32, rate: f32) {
        let slope = libm::tanf(PI * (hertz / rate).clamp(0.0002, 0.45));
        self.damping = 1.0 / resonance;
        let first = 1.0 / (1.0 + slope * (slope + self.damping));
        self.gains = [first, slope * first, slope * slope * first];
        self.state = self.state.map(flushed);
    }

    pub fn run(&mut self, input: f32) -> Bands {
        let ([first, second], [a, b, c]) = (self.state, self.gains);
        let band = a * first + b * (input - second);
        let low = second + b * first + c * (input - second);
        self.state = [2.0 * band - first, 2.0 * low - second];
        Bands { low, band: band * self.damping, high: input - self.damping * band - low }
    }
}

/// Measures power as the ear weighs it: close to the K curve of ITU-R BS.1770.
pub struct Ear {
    rumble: Filter,
    presence: Filter,
    rate: f32,
}

impl Ear {
    pub fn new(rate: f32) -> Self {
        Self { rumble: Filter::default(), presence: Filter::default(), rate }
    }

    /// The sum of squares of the next few samples, weighted.
    pub fn energy(&mut self, samples: &[f32]) -> f32 {
        self.rumble.tune(38.0, 0.5, self.rate);
        self.presence.tune(1682.0, 0.707, self.rate);
        let weigh = |&sample: &f32| {
            let bands = self.presence.run(self.rumble.run(sample).high);
            let weighted = bands.low + 1.259 * bands.band + 1.585 * bands.high;
            weighted * weighted
        };
        samples.iter().map(weigh).sum()
    }
}

/// The weighted power, summed over channels, of a signal this loud.
pub fn power_of_lufs(lufs: f32) -> f32 {
    libm::exp10f((lufs + 0.691) / 10.0)
}
