//! One sounding note: a source, then drive, a speaker, a filter, noise and an envelope.

use super::modes::Modes;
use super::patch::{Patch, Source};
use super::piano;
use super::string::{LINE, PluckedString};
use super::wave::{Fm, Wave, resonance};
use crate::dsp::{self, BLOCK, Block, Filter, Noise, decayed, ramp, saturate, sine};

const MIDDLE_C_HERTZ: f32 = 261.63;
const VIBRATO_ONSET_SECONDS: f32 = 0.4;
const WHEEL_VIBRATO_HERTZ: f32 = 5.5;
/// A voice ends once it has been under this level for a while: longer than a cycle of the lowest note.
const INAUDIBLE: f32 = 3e-4;
const INAUDIBLE_SECONDS: f32 = 0.04;

// Boxing the large variant would allocate in the audio callback.
#[expect(clippy::large_enum_variant)]
enum Generator {
    Silent,
    Wave(Wave),
    String(PluckedString),
    Modes(Modes),
    Fm(Fm),
}

pub struct Voice {
    rate: f32,
    /// A wave's table or a string's delay line.
    memory: Box<[f32; LINE]>,
    patch: Patch,
    generator: Generator,
    hertz: f32,
    force: f32,
    blocks: u32,
    level: f32,
    hiss_level: f32,
    /// What the release has left, and what it keeps each block.
    fade: (f32, f32),
    quiet_seconds: f32,
    filter: Filter,
    speaker: Filter,
    hiss_filter: Filter,
    noise: Noise,
}

impl Voice {
    pub fn new(rate: f32) -> Self {
        Self {
            rate,
            memory: Box::new([0.0; LINE]),
            patch: Patch::of(Source::Silent),
            generator: Generator::Silent,
            hertz: MIDDLE_C_HERTZ,
            force: 1.0,
            blocks: 0,
            level: 0.0,
            hiss_level: 0.0,
            fade: (1.0, 1.0),
            quiet_seconds: INAUDIBLE_SECONDS,
            filter: Filter::default(),
            speaker: Filter::default(),
            hiss_filter: Filter::default(),
            noise: Noise(1),
        }
    }

    /// Starts a note. The velocity sets only its brightness: its gain is the caller's to apply.
    pub fn start(&mut self, patch: &Patch, hertz: f32, velocity: u8) {
        self.patch = *patch;
        self.hertz = patch.fixed_hertz.unwrap_or(hertz).min(0.45 * self.rate);
        self.force = 0.55 + 0.55 * f32::from(velocity) / 127.0;
        self.generator = self.new_generator();
        (self.blocks, self.fade, self.quiet_seconds) = (0, (1.0, 1.0), 0.0);
        self.level = if patch.attack > 0.0 { 0.0 } else { 1.0 };
        self.hiss_level = 1.0;
        (self.filter, self.speaker, self.hiss_filter) = Default::default();
    }

    fn new_generator(&mut self) -> Generator {
        let (hertz, rate, force) = (self.hertz, self.rate, self.force);
        let turns = hertz / rate;
        // Low notes ring for longer.
        let stretch = rate * self.patch.fixed_hertz.map_or((MIDDLE_C_HERTZ / hertz).sqrt().min(2.0), |_| 1.0);
        let memory = &mut self.memory[..];
        match self.patch.source {
            Source::Silent => Generator::Silent,
            Source::Wave { spectrum, detune_cents } => {
                Generator::Wave(Wave::new(spectrum, self.patch.body, detune_cents, hertz, rate, memory))
            }
            Source::String { position, tilt, damping, decay } => {
                let (tilt, body) = (tilt + 1.0 - force, self.patch.body);
                let level =
                    |n: f32| sine(n * position / 2.0) * libm::powf(n, -tilt) * resonance(body, n * hertz);
                Generator::String(PluckedString::new(turns, level, damping, decay * stretch, memory))
            }
            Source::Modes(modes) => {
                Generator::Modes(Modes::new(modes.iter().copied(), turns, stretch, force))
            }
            Source::Piano { brightness } => {
                Generator::Modes(Modes::new(piano::modes(hertz, brightness), turns, stretch, force))
            }
            Source::Fm { .. } => Generator::Fm(Fm::default()),
        }
    }

    /// Lifts the key.
    pub fn release(&mut self) {
        self.fade_out(self.patch.release);
    }

    /// Fades by 60 dB in `seconds`, unless it is already fading faster.
    pub fn fade_out(&mut self, seconds: f32) {
        self.fade.1 = self.fade.1.min(decayed(BLOCK as f32 / self.rate, seconds));
    }

    pub fn is_done(&self) -> bool {
        self.quiet_seconds >= INAUDIBLE_SECONDS
    }

    /// Where the modulation wheel's vibrato is in its swing, from -1 to 1.
    pub fn wheel_swing(&self) -> f32 {
        sine(self.blocks as f32 * BLOCK as f32 / self.rate * WHEEL_VIBRATO_HERTZ)
    }

    pub fn render(&mut self, bend_semitones: f32) -> Block {
        let block_seconds = BLOCK as f32 / self.rate;
        self.blocks = self.blocks.saturating_add(1);
        let age = self.blocks as f32 * block_seconds;
        let hertz = self.bent_hertz(age, bend_semitones);
        let mut out = self.generate(hertz / self.rate, age);
        self.colour(hertz, age, &mut out);
        self.add_hiss(hertz, age, &mut out);

        self.fade.0 *= self.fade.1;
        let level = self.envelope(age) * self.fade.0;
        for (sample, level) in out.iter_mut().zip(ramp(self.level, level)) {
            *sample *= level;
        }
        self.level = level;
        let is_quiet = (age > self.patch.attack || self.fade.0 < 0.5) && dsp::peak(&out) < INAUDIBLE;
        self.quiet_seconds = if is_quiet { self.quiet_seconds + block_seconds } else { 0.0 };
        out
    }

    fn bent_hertz(&self, age: f32, mut semitones: f32) -> f32 {
        if let Some(vibrato) = self.patch.vibrato {
            semitones += vibrato.depth * (age / VIBRATO_ONSET_SECONDS).min(1.0) * sine(age * vibrato.hertz);
        }
        if let Some((swoop, decay)) = self.patch.swoop.filter(|&(_, decay)| age < decay) {
            semitones += swoop * decayed(age, decay);
        }
        (self.hertz * dsp::ratio_of_semitones(semitones)).min(0.48 * self.rate)
    }

    fn generate(&mut self, turns: f32, age: f32) -> Block {
        let mut out = [0.0; BLOCK];
        match (&mut self.generator, self.patch.source) {
            (Generator::Wave(wave), _) => wave.render(turns, &self.memory[..], &mut out),
            (Generator::String(string), _) => string.render(turns, &mut self.memory, &mut out),
            (Generator::Modes(modes), _) => modes.render(turns, &mut out),
            (Generator::Fm(fm), Source::Fm { ratio, depth, decay }) => {
                fm.render(turns, ratio, depth * self.force * (0.2 + 0.8 * decayed(age, decay)), &mut out);
            }
            _ => {}
        }
        out
    }

    fn colour(&mut self, hertz: f32, age: f32, out: &mut Block) {
        if let Some(drive) = self.patch.drive {
            *out = out.map(|sample| saturate(sample * drive));
        }
        if let Some(speaker) = self.patch.speaker {
            self.speaker.tune(speaker.hertz, speaker.resonance, self.rate);
            for sample in out.iter_mut() {
                let bands = self.speaker.run(*sample);
                *sample = bands.band + speaker.bass * bands.low;
            }
        }
        if let Some(sweep) = self.patch.sweep {
            let harmonics = sweep.to + (sweep.from - sweep.to) * decayed(age, sweep.decay);
            let cutoff = (sweep.hertz + hertz * harmonics) * self.force;
            self.filter.tune(cutoff, sweep.resonance, self.rate);
            out.iter_mut().for_each(|sample| *sample = self.filter.run(*sample).low);
        }
    }

    fn add_hiss(&mut self, hertz: f32, age: f32, out: &mut Block) {
        let Some(hiss) = self.patch.hiss.filter(|_| self.hiss_level > INAUDIBLE / 4.0) else { return };
        let level = hiss.floor + (1.0 - hiss.floor) * decayed(age, hiss.decay);
        let centre = (hiss.hertz + hiss.harmonic * hertz).min(0.35 * self.rate);
        self.hiss_filter.tune(centre, hiss.resonance, self.rate);
        // A narrow band passes less of the noise; this keeps `level` comparable with the source's.
        let gain = hiss.level * (0.5 * self.rate * hiss.resonance / centre).sqrt();
        for (sample, level) in out.iter_mut().zip(ramp(self.hiss_level * gain, level * gain)) {
            *sample += level * self.hiss_filter.run(self.noise.sample()).band;
        }
        self.hiss_level = level;
    }

    fn envelope(&self, age: f32) -> f32 {
        let Patch { attack, decay, sustain, tremolo, .. } = self.patch;
        let level = if age < attack {
            sine(0.25 * age / attack)
        } else {
            sustain + (1.0 - sustain) * decayed(age - attack, decay)
        };
        level
            * tremolo.map_or(1.0, |wobble| 1.0 - wobble.depth * (0.5 - 0.5 * sine(age * wobble.hertz + 0.25)))
    }
}
