//! Mixes a sound's layers and brings it to its level.

use super::recipe::{Echo, Sound};
use crate::dsp::{self, Ear, Filter, gain_of_decibels, saturate};

/// How loud a sound of level 0 is at its loudest: a little over the music.
const REFERENCE_LUFS: f32 = -16.0;
/// Loudness is judged over 150 ms, in slices.
const SLICE_SECONDS: f32 = 0.01;
const JUDGED_SLICES: usize = 15;
/// Slices under this share of the peak cannot matter, and are skipped for speed.
const JUDGED_SHARE: f32 = 0.1;
/// A click is so short that it would need a huge peak to reach the reference, so it stops here.
const REFERENCE_PEAK: f32 = 0.7;
const RUMBLE_HERTZ: f32 = 20.0;
const MAX_ECHO_SECONDS: f32 = 3.0;
/// The end is trimmed where it stays 54 dB under the peak.
const TAIL_SHARE: f32 = 0.002;
const END_FADE_SECONDS: f32 = 0.004;

pub fn render(sound: &Sound, rate: f32) -> Vec<f32> {
    let mut mix = Vec::new();
    for (layer, seed) in sound.layers.iter().zip(1..) {
        let samples = layer.render(rate, seed);
        let balance = if sound.layers.len() > 1 { gain_to_reference(&samples, rate) } else { 1.0 };
        let gain = balance * gain_of_decibels(layer.level);
        mix.resize(mix.len().max(samples.len()), 0.0);
        mix.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
    }
    if sound.drive > 0.0 {
        let gain = (1.0 + sound.drive) / dsp::peak(&mix).max(1e-6);
        mix.iter_mut().for_each(|sample| *sample = saturate(*sample * gain));
    }
    if let Some(echo) = sound.echo {
        add_echo(&mut mix, echo, rate);
    }
    tidy(&mut mix, rate);
    let gain = gain_to_reference(&mix, rate) * gain_of_decibels(sound.level);
    mix.iter_mut().for_each(|sample| *sample *= gain);
    mix
}

fn gain_to_reference(samples: &[f32], rate: f32) -> f32 {
    let slice = ((SLICE_SECONDS * rate) as usize).max(1);
    let mut ear = Ear::new(rate);
    let peak = dsp::peak(samples).max(1e-6);
    let energy = |slice| if dsp::peak(slice) > peak * JUDGED_SHARE { ear.energy(slice) } else { 0.0 };
    let energies: Vec<f32> = samples.chunks(slice).map(energy).collect();
    let runs = energies.windows(JUDGED_SLICES.min(energies.len()).max(1));
    let power = runs.map(|run| run.iter().sum()).fold(1e-9, f32::max) / (JUDGED_SLICES * slice) as f32;
    (dsp::power_of_lufs(REFERENCE_LUFS) / power).sqrt().min(REFERENCE_PEAK / peak)
}

fn add_echo(samples: &mut Vec<f32>, echo: Echo, rate: f32) {
    let delay = ((echo.seconds * rate) as usize).max(1);
    let repeats = (libm::logf(TAIL_SHARE) / libm::logf(echo.feedback.max(TAIL_SHARE))).ceil();
    samples.resize(samples.len() + ((repeats * echo.seconds).min(MAX_ECHO_SECONDS) * rate) as usize, 0.0);
    for index in delay..samples.len() {
        samples[index] += dsp::flushed(echo.feedback * samples[index - delay]);
    }
}

/// Takes out any offset, trims the silent end, and closes on zero.
fn tidy(samples: &mut Vec<f32>, rate: f32) {
    let mut filter = Filter::default();
    for slice in samples.chunks_mut(1024) {
        filter.tune(RUMBLE_HERTZ, 0.7, rate);
        slice.iter_mut().for_each(|sample| *sample = filter.run(*sample).high);
    }
    let floor = dsp::peak(samples) * TAIL_SHARE;
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > floor).map_or(0, |last| last + 1));
    let fade = (END_FADE_SECONDS * rate) as usize;
    for (left, sample) in samples.iter_mut().rev().take(fade).enumerate() {
        *sample *= left as f32 / fade as f32;
    }
}
