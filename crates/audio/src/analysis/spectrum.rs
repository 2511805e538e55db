//! Measures the sound as it comes, so that it is never held whole.

use std::f32::consts::TAU;
use std::ops::Range;

use super::curve::peak_offset;
use super::downmix::Downmix;

/// Every recording is brought to this rate, at which a frame is a whole number of samples.
const RATE: u32 = 22_000;
const FRAME_SAMPLES: usize = 220;
/// A short window hears when something starts, and a long one its pitch.
const SHORT_SAMPLES: usize = 1024;
const LONG_SAMPLES: usize = 2048;
pub const FRAMES_A_GLANCE: usize = 4;
const BANDS_AN_OCTAVE: f32 = 8.0;
/// Where the bass, the low middle and the high middle end.
const REGISTER_HERTZ: [f32; 3] = [160.0, 800.0, 4000.0];
pub const REGISTERS: usize = 4;
/// The loudest recent level falls by this much in a frame, and so by half in 7 s.
const LEVEL_DECAY: f32 = 0.999;
/// About −70 dB.
const LEAST_LEVEL: f32 = 0.01;
/// A band that is weaker than this share of that level is hardly heard.
const MASKED_SHARE: f32 = 0.1;
/// How far a band is masked by what the bands beside it held.
const BESIDE_SHARE: f32 = 0.7;
const CHORD_PITCHES: Range<usize> = 40..88;
pub const LEAD_PITCHES: Range<usize> = 52..88;
/// Semitones over a note's pitch, and how much each of its harmonics speaks for it.
const HARMONICS: [(usize, f32); 5] = [(0, 1.0), (12, 0.6), (19, 0.45), (24, 0.3), (28, 0.2)];
/// The ear, and a singer, stand out from here up.
const PRESENT_HERTZ: f32 = 500.0;

#[derive(Default)]
pub struct Measures {
    /// For each register and frame, how much louder it has just become.
    pub rises: [Vec<f32>; REGISTERS],
    /// The same in amplitude and not in ratio, so that a loud sound counts for more than a sudden one.
    pub blows: [Vec<f32>; REGISTERS],
    /// One for every [`FRAMES_A_GLANCE`] frames.
    pub glances: Vec<Glance>,
}

#[derive(Clone, Copy)]
pub struct Glance {
    /// The amplitude in each register.
    pub levels: [f32; REGISTERS],
    /// How strong each semitone of the octave is, from C. The strongest is 255.
    pub chroma: [u8; 12],
    /// How likely each of the [`LEAD_PITCHES`] is to be the leading line's. The likeliest is 255.
    pub salience: [u8; LEAD_PITCHES.end - LEAD_PITCHES.start],
}

pub struct Spectrum {
    source_rate: u32,
    downmix: Downmix,
    /// The sample being made, and how much of it is made, of `source_rate`.
    partial: (f32, u32),
    /// From half a long window before the next frame.
    samples: Vec<f32>,
    short_window: [f32; SHORT_SAMPLES],
    long_window: [f32; LONG_SAMPLES],
    /// Each band's bins and register.
    bands: Vec<(Range<usize>, usize)>,
    /// The bands of this frame and of the two before it.
    recent: [Vec<f32>; 3],
    level: f32,
    measures: Measures,
}

fn hann<const N: usize>() -> [f32; N] {
    std::array::from_fn(|index| 0.5 - 0.5 * libm::cosf(TAU * index as f32 / N as f32))
}

fn scaled<const N: usize>(values: [f32; N]) -> [u8; N] {
    let most = values.iter().copied().fold(1e-6, f32::max);
    values.map(|value| (255.0 * value / most) as u8)
}

impl Spectrum {
    pub fn new(source_rate: u32) -> Self {
        let widening = libm::exp2f(1.0 / BANDS_AN_OCTAVE);
        let next = |bin: &usize| Some(((*bin as f32 * widening) as usize).max(bin + 1));
        let edges: Vec<_> =
            std::iter::successors(Some(2), next).take_while(|bin| *bin < SHORT_SAMPLES / 2).collect();
        let register = |bin: usize| {
            REGISTER_HERTZ.partition_point(|end| *end < bin as f32 * RATE as f32 / SHORT_SAMPLES as f32)
        };
        let bands: Vec<_> = edges.windows(2).map(|edge| (edge[0]..edge[1], register(edge[0]))).collect();
        Self {
            source_rate,
            downmix: Downmix::default(),
            partial: (0.0, 0),
            samples: vec![0.0; LONG_SAMPLES / 2],
            short_window: hann(),
            long_window: hann(),
            recent: [(); 3].map(|()| vec![0.0; bands.len()]),
            bands,
            level: LEAST_LEVEL,
            measures: Measures::default(),
        }
    }

    pub fn frames(&self) -> usize {
        self.measures.rises[0].len()
    }

    /// Each new sample is the mean of the sound over its own time.
    pub fn hear(&mut self, frames: &[[f32; 2]]) {
        let ((mut sum, mut made), scale) = (self.partial, 0.5 / self.source_rate as f32);
        let polarity = self.downmix.polarity(frames, self.source_rate);
        for [left, right] in frames {
            let (value, mut unused) = ((left + polarity * right) * scale, RATE);
            while made + unused >= self.source_rate {
                let used = self.source_rate - made;
                self.samples.push(sum + value * used as f32);
                (sum, made, unused) = (0.0, 0, unused - used);
            }
            (sum, made) = (sum + value * unused as f32, made + unused);
        }
        self.partial = (sum, made);
        let mut start = 0;
        while start + LONG_SAMPLES <= self.samples.len() {
            self.measure(start);
            start += FRAME_SAMPLES;
        }
        self.samples.drain(..start);
    }

    pub fn finish(self) -> Measures {
        self.measures
    }

    fn measure(&mut self, start: usize) {
        let mut windowed = self.short_window;
        let samples = &self.samples[start + (LONG_SAMPLES - SHORT_SAMPLES) / 2..];
        windowed.iter_mut().zip(samples).for_each(|(value, sample)| *value *= sample);
        let bins = microfft::real::rfft_1024(&mut windowed);
        self.recent.rotate_right(1);
        let [now, _, before] = &mut self.recent;
        let mut powers = [0.0; REGISTERS];
        for (amplitude, (range, register)) in now.iter_mut().zip(&self.bands) {
            let power: f32 = bins[range.clone()].iter().map(|bin| bin.norm_sqr()).sum();
            (*amplitude, powers[*register]) = (power.sqrt(), powers[*register] + power);
        }
        let level = now.iter().sum::<f32>() / now.len() as f32;
        self.level = (self.level * LEVEL_DECAY).max(level).max(LEAST_LEVEL);

        let (mut rises, masked) = ([0.0; REGISTERS], MASKED_SHARE * self.level);
        let mut blows = [0.0; REGISTERS];
        for (band, (_, register)) in self.bands.iter().enumerate() {
            // A note that only wavers into the next band is no new sound.
            let beside = before[band.saturating_sub(1)].max(before[(band + 1).min(before.len() - 1)]);
            let earlier = before[band].max(if *register == 0 { 0.0 } else { BESIDE_SHARE * beside });
            if now[band] > earlier {
                blows[*register] += (now[band] - earlier) / self.level;
                rises[*register] += libm::logf((now[band] + masked) / (earlier + masked));
            }
        }
        if self.frames().is_multiple_of(FRAMES_A_GLANCE) {
            self.measures.glances.push(self.glance(start, powers.map(f32::sqrt)));
        }
        self.measures.blows.iter_mut().zip(blows).for_each(|(curve, blow)| curve.push(blow));
        self.measures.rises.iter_mut().zip(rises).for_each(|(curve, rise)| curve.push(rise));
    }

    fn glance(&self, start: usize, levels: [f32; REGISTERS]) -> Glance {
        const HIGHEST_BIN: usize = 460;
        let mut windowed = self.long_window;
        windowed.iter_mut().zip(&self.samples[start..]).for_each(|(value, sample)| *value *= sample);
        let bins = microfft::real::rfft_2048(&mut windowed);
        let amplitudes: [f32; HIGHEST_BIN] = std::array::from_fn(|bin| bins[bin].norm_sqr().sqrt());
        let (mut semitones, mut chroma) = ([0.0; 128], [0.0; 12]);
        for bin in 6..HIGHEST_BIN - 3 {
            let three = [amplitudes[bin - 1], amplitudes[bin], amplitudes[bin + 1]];
            // Only what stands over the noise beside it is a tone.
            let tone = three[1] - amplitudes[bin - 3].min(amplitudes[bin + 3]);
            if three[1] > three[0] && three[1] >= three[2] && tone > 0.0 {
                let hertz = (bin as f32 + peak_offset(three)) * RATE as f32 / LONG_SAMPLES as f32;
                let pitch = (69.5 + 12.0 * libm::log2f(hertz / 440.0)) as usize;
                semitones[pitch] += tone * (hertz / PRESENT_HERTZ).min(1.5);
                chroma[pitch % 12] += if CHORD_PITCHES.contains(&pitch) { tone } else { 0.0 };
            }
        }
        let salience = |index: usize| {
            HARMONICS.iter().map(|(over, share)| share * semitones[LEAD_PITCHES.start + index + over]).sum()
        };
        Glance { levels, chroma: scaled(chroma), salience: scaled(std::array::from_fn(salience)) }
    }
}
