//! Renders one layer of a sound: each of its notes through a source, filters and an envelope.

use std::f32::consts::TAU;

use super::pitch::RunNote;
use super::recipe::{Layer, Wave};
use crate::dsp::{self, BLOCK, Bands, Block, Filter, Noise, ramp, saturate, sine};
use crate::synth::{Instrument, Kit, Patch, Voice};

const DEFAULT_HERTZ: f32 = 440.0;
const DEFAULT_SECONDS: f32 = 0.2;
/// In a run, a wave's note lasts this many times its steps, so that the notes join.
const RUN_OVERLAP: f32 = 1.5;
const VELOCITY: u8 = 110;
/// The longest that an instrument rings on after its note.
const RING_SECONDS: f32 = 1.2;

impl Wave {
    /// How a struck material rings. Its decays are stretched to last for the layer's `seconds`.
    fn material(self) -> Option<&'static [(f32, f32, f32)]> {
        match self {
            Self::Wood => Some(&[(1.0, 1.0, 1.5), (2.57, 0.6, 0.7), (4.2, 0.4, 0.4), (6.3, 0.25, 0.2)]),
            Self::Stone => Some(&[
                (1.0, 1.0, 0.9),
                (1.47, 0.9, 0.8),
                (2.09, 0.8, 0.6),
                (3.37, 0.7, 0.5),
                (5.1, 0.6, 0.3),
            ]),
            Self::Metal => Some(&[
                (1.0, 1.0, 4.0),
                (1.51, 0.6, 3.0),
                (2.76, 0.8, 3.0),
                (4.07, 0.5, 2.0),
                (5.4, 0.5, 1.5),
            ]),
            Self::Glass => Some(&[(1.0, 1.0, 4.0), (2.32, 0.7, 3.0), (4.25, 0.5, 2.0), (6.63, 0.3, 1.0)]),
            _ => None,
        }
    }
}

/// Rounds off a jump at phase zero, which keeps it from aliasing.
fn edge(phase: f32, turns: f32) -> f32 {
    let (after, before) = (1.0 - phase / turns, 1.0 - (1.0 - phase) / turns);
    before.max(0.0) * before.max(0.0) - after.max(0.0) * after.max(0.0)
}

fn wrapped(phase: f32) -> f32 {
    phase - phase as i32 as f32
}

struct Oscillator {
    phase: f32,
    modulator: f32,
    held: f32,
    noise: Noise,
}

impl Oscillator {
    fn render(&mut self, layer: &Layer, wave: Wave, turns: f32, progress: f32) -> Block {
        let phases: Block = std::array::from_fn(|frame| wrapped(self.phase + turns * frame as i32 as f32));
        self.phase = wrapped(self.phase + turns * BLOCK as f32);
        let saw = |phase: f32| 2.0 * phase - 1.0 - edge(phase, turns);
        let pulse = |width: f32| phases.map(|phase| saw(phase) - saw(wrapped(phase + width)));
        match (wave, layer.fm) {
            (Wave::Sine, Some(fm)) => {
                let (from, step) = (self.modulator, turns * fm.ratio);
                let depth = fm.depth / TAU * (1.0 - 0.8 * progress);
                self.modulator = wrapped(from + step * BLOCK as f32);
                std::array::from_fn(|frame| {
                    sine(phases[frame] + depth * sine(from + step * frame as i32 as f32))
                })
            }
            (Wave::Sine, None) => phases.map(sine),
            (Wave::Triangle, _) => phases.map(|phase| 4.0 * (wrapped(phase + 0.75) - 0.5).abs() - 1.0),
            (Wave::Saw, _) => phases.map(saw),
            (Wave::Square, _) => pulse(0.5),
            (Wave::Pulse, _) => pulse(layer.width),
            (Wave::Crunch, _) => phases.map(|phase| {
                if phase < turns {
                    self.held = self.noise.sample();
                }
                self.held
            }),
            _ => phases.map(|_| self.noise.sample()),
        }
    }
}

impl Layer {
    pub fn render(&self, rate: f32, seed: u32) -> Vec<f32> {
        let single = [RunNote {
            step: 0,
            steps: 1,
            hertz: self.pitch.as_ref().map_or(DEFAULT_HERTZ, |glide| glide.at(0.0)),
        }];
        let notes = self.notes.as_ref().map_or(&single[..], |run| &run.0);
        let mut out = Vec::new();
        for pass in 0..usize::from(self.repeat) {
            for note in notes {
                let step = pass * self.steps() + note.step;
                let first = ((self.start + step as f32 * self.step) * rate) as usize;
                let samples = self.render_note(note, rate, seed + 64 * step as u32);
                out.resize(out.len().max(first + samples.len()), 0.0);
                out[first..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
            }
        }
        out
    }

    fn note_seconds(&self, note: &RunNote) -> f32 {
        let overlap = if self.wave.is_some() { RUN_OVERLAP } else { 1.0 };
        let unstated = if self.notes.is_some() { self.step * overlap } else { DEFAULT_SECONDS };
        self.seconds.unwrap_or(unstated) + (note.steps - 1) as f32 * self.step
    }

    fn patch(&self, hertz: f32) -> Option<Patch> {
        let drum = self.drum.map(|key| Instrument::Drum(Kit::Standard, key));
        let instrument = self.instrument.map(Instrument::Program).or(drum);
        let struck = || Some(Patch::modes(self.wave?.material()?).at(hertz));
        instrument.map(Instrument::patch).or_else(struck)
    }

    fn render_note(&self, note: &RunNote, rate: f32, seed: u32) -> Vec<f32> {
        let seconds = self.note_seconds(note);
        let mut voice = self.patch(note.hertz).map(|patch| {
            // A material runs on a clock of its own, on which the note lasts one second.
            let (patch, rate) = match self.wave {
                Some(_) => (
                    patch.at(note.hertz * seconds).hiss(0.6, 4.0 * note.hertz * seconds, 0.7, 0.15),
                    rate * seconds,
                ),
                None => (patch, rate),
            };
            let mut voice = Voice::new(rate);
            voice.start(&patch, note.hertz, VELOCITY);
            voice
        });
        let rings_on = self.wave.is_none() && (self.drum.is_none() || self.seconds.is_none());
        let total = if rings_on { seconds + RING_SECONDS } else { seconds };
        let mut oscillator = Oscillator { phase: 0.0, modulator: 0.0, held: 0.0, noise: Noise(seed) };
        let (mut filters, mut level, mut out) = ([Filter::default(); 3], 0.0, Vec::new());
        for index in 0..(total * rate / BLOCK as f32).ceil() as usize {
            let age = ((index + 1) * BLOCK) as f32 / rate;
            let progress = (age / seconds).min(1.0);
            let bend = self.bend(age, progress);
            let mut block = match (&mut voice, self.wave) {
                (Some(voice), _) if !voice.is_done() => {
                    if age >= seconds {
                        voice.release();
                    }
                    voice.render(12.0 * libm::log2f(bend))
                }
                (None, Some(wave)) => {
                    oscillator.render(self, wave, (note.hertz * bend / rate).min(0.45), progress)
                }
                _ => break,
            };
            self.colour(&mut block, &mut filters, progress, rate);
            let next = self.envelope(age, if rings_on { seconds } else { self.attack + self.hold }, total);
            out.extend(block.iter().zip(ramp(level, next)).map(|(sample, level)| sample * level));
            level = next;
        }
        out
    }

    /// The ratio to the note's own pitch.
    fn bend(&self, age: f32, progress: f32) -> f32 {
        let glide = self.pitch.as_ref().map_or(1.0, |glide| glide.at(progress) / glide.at(0.0));
        glide
            * self.vibrato.map_or(1.0, |wobble| dsp::ratio_of_semitones(wobble.depth * sine(age * wobble.hz)))
    }

    fn colour(&self, block: &mut Block, [low, high, band]: &mut [Filter; 3], progress: f32, rate: f32) {
        let mut pass = |glide: &Option<super::pitch::Glide>, filter: &mut Filter, pick: fn(Bands) -> f32| {
            if let Some(glide) = glide {
                filter.tune(glide.at(progress), self.resonance, rate);
                block.iter_mut().for_each(|sample| *sample = pick(filter.run(*sample)));
            }
        };
        pass(&self.lowpass, low, |bands| bands.low);
        pass(&self.highpass, high, |bands| bands.high);
        pass(&self.bandpass, band, |bands| bands.band);
        if self.drive > 0.0 {
            *block = block.map(|sample| saturate(sample * (1.0 + self.drive)));
        }
    }

    /// Rises over the attack, stays until `fall_from`, and falls to nothing at `end`.
    fn envelope(&self, age: f32, fall_from: f32, end: f32) -> f32 {
        let rise = (age / self.attack.max(1e-6)).min(1.0);
        let left = ((end - age) / (end - fall_from).max(0.004)).clamp(0.0, 1.0);
        let tremolo =
            self.tremolo.map_or(0.0, |wobble| wobble.depth * (0.5 - 0.5 * sine(age * wobble.hz + 0.25)));
        rise * libm::powf(left, self.curve) * (1.0 - tremolo)
    }
}
