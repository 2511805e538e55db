use std::f64::consts::TAU;

use super::{KIT_PROGRAMS, RATE};
use crate::dsp::{self, BLOCK, Ear};
use crate::synth::{Instrument, Kit, Patch, Voice};

/// The programs from here on are drums and noises.
const FIRST_UNPITCHED: u8 = 115;

/// A note held for `held` seconds, then its tail until `seconds` or its end.
fn play(patch: &Patch, pitch: u8, rate: u32, held: f32, seconds: f32) -> Vec<f32> {
    let mut voice = Voice::new(rate as f32);
    voice.start(patch, dsp::hertz(pitch.into()), 100);
    let mut samples = Vec::new();
    while !voice.is_done() && (samples.len() as f32) < seconds * rate as f32 {
        if samples.len() as f32 >= held * rate as f32 {
            voice.release();
        }
        samples.extend(voice.render(0.0));
    }
    samples
}

/// The part of the signal at `turns` a sample, as a complex number, through a Hann window.
pub fn component(samples: &[f32], first: usize, length: usize, turns: f64) -> (f64, f64) {
    let (step, mut point, mut sum) =
        (libm::sincos(-TAU * turns), libm::sincos(-TAU * turns * first as f64), (0.0, 0.0));
    for (index, sample) in samples[first..first + length].iter().enumerate() {
        let taper = dsp::sine(0.5 * index as f32 / length as f32);
        let sample = f64::from(sample * taper * taper);
        sum = (sum.0 + sample * point.1, sum.1 + sample * point.0);
        point = (point.0 * step.1 + point.1 * step.0, point.1 * step.1 - point.0 * step.0);
    }
    sum
}

/// How far the fundamental is from `turns`, by the mean drift of its phase.
pub fn cents_off(samples: &[f32], turns: f64) -> f64 {
    let length = ((8.0 / turns) as usize).max(400);
    let hop = length / 4;
    let parts: Vec<_> = (0..samples.len() - length)
        .step_by(hop)
        .map(|first| component(samples, first, length, turns))
        .collect();
    let drift = |pair: &[(f64, f64)]| {
        (pair[1].0 * pair[0].0 + pair[1].1 * pair[0].1, pair[1].1 * pair[0].0 - pair[1].0 * pair[0].1)
    };
    let total = parts.windows(2).map(drift).fold((0.0, 0.0), |sum, step| (sum.0 + step.0, sum.1 + step.1));
    1200.0 * libm::log2(1.0 + libm::atan2(total.1, total.0) / TAU / hop as f64 / turns)
}

#[test]
fn every_pitched_voice_is_within_five_cents() {
    let mut faults = Vec::new();
    for program in 0..FIRST_UNPITCHED {
        // An opening scoop is meant to be off pitch, and breath has none.
        let patch = Patch { swoop: None, hiss: None, ..Instrument::Program(program).patch() };
        for (pitch, rate) in [(28, 44_100), (45, RATE), (62, 44_100), (79, RATE), (96, 44_100)] {
            let samples = play(&patch, pitch, rate, 1.2, 1.2);
            let cents = cents_off(&samples, f64::from(dsp::hertz(pitch.into())) / f64::from(rate));
            if cents.is_nan() || cents.abs() > 5.0 {
                faults.push((program, pitch, cents));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn every_note_ends_without_a_click_and_then_is_silent() {
    let largest_step =
        |samples: &[f32]| samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    let release = 300 * BLOCK;
    let drums =
        KIT_PROGRAMS.into_iter().flat_map(|kit| (35..88).map(move |key| Instrument::Drum(Kit::of(kit), key)));
    for instrument in (0..128).map(Instrument::Program).chain(drums) {
        let samples = play(&instrument.patch(), 57, RATE, 0.4, 6.0);
        assert!(samples.len() < 5 * RATE as usize, "{instrument:?} rings on");
        assert!(dsp::peak(&samples[samples.len() - BLOCK..]) < 0.001 * dsp::peak(&samples), "{instrument:?}");
        if samples.len() > release + 2 * BLOCK {
            let (before, after) = (&samples[..release - 1], &samples[release - 1..release + 2 * BLOCK]);
            assert!(largest_step(after) < 1.3 * largest_step(before), "{instrument:?} clicks");
        }
    }
}

#[test]
fn every_program_is_about_as_loud_as_any_other_over_its_range() {
    for program in 0..FIRST_UNPITCHED {
        for pitch in [40, 55, 66, 81] {
            let instrument = Instrument::Program(program);
            let mut ear = Ear::new(RATE as f32);
            let samples = play(&instrument.patch(), pitch, RATE, 0.6, 0.6);
            let power = samples.chunks(9600).map(|slice| ear.energy(slice) / 9600.0).fold(0.0, f32::max);
            let decibels = 10.0 * libm::log10f(power) + 20.0 * libm::log10f(instrument.gain(pitch));
            assert!((-6.5..4.0).contains(&decibels), "program {program}, pitch {pitch}: {decibels} dB");
        }
    }
}

#[test]
fn the_instruments_of_the_story_differ_in_spectrum_or_envelope() {
    let fingerprint = |program: u8| {
        let instrument = Instrument::Program(program);
        let mut samples = play(&instrument.patch(), 57, RATE, 1.0, 1.0);
        samples.resize(RATE as usize, 0.0);
        let level = |first, harmonic: u8| {
            let (real, imaginary) =
                component(&samples, first, 2400, 220.0 * f64::from(harmonic) / f64::from(RATE));
            20.0 * libm::log10(libm::hypot(real, imaginary) / 600.0 * f64::from(instrument.gain(57)) + 0.003)
        };
        [0, 9600, 28_800]
            .into_iter()
            .flat_map(|first| (1..=12).map(move |n| (first, n)))
            .map(|(first, n)| level(first, n))
            .collect::<Vec<_>>()
    };
    let programs = [0, 6, 13, 29, 46, 47, 52, 75, 80, 107];
    let prints = programs.map(fingerprint);
    for (a, b) in (0..programs.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let squares: f64 = prints[a].iter().zip(&prints[b]).map(|(x, y)| (x - y) * (x - y)).sum();
        let decibels = (squares / prints[a].len() as f64).sqrt();
        assert!(decibels > 6.0, "programs {} and {} differ by {decibels} dB", programs[a], programs[b]);
    }
}

#[test]
fn any_key_at_any_sample_rate_stays_bounded() {
    for (program, rate) in (0..128).flat_map(|program| [(program, 8000), (program, 192_000)]) {
        for pitch in [0, 127] {
            let samples = play(&Instrument::Program(program).patch(), pitch, rate, 0.05, 0.05);
            assert!(dsp::peak(&samples) < 30.0, "program {program}, pitch {pitch} at {rate} Hz");
        }
    }
}

/// The power from `lowest` hertz up, against the whole, in the 0.2 s from `first` of a held note.
fn decibels_above(program: u8, pitch: u8, first: usize, lowest: f32) -> f32 {
    let samples = play(&Instrument::Program(program).patch(), pitch, RATE, 2.0, 2.0);
    let mut filters = [dsp::Filter::default(); 3];
    filters.iter_mut().for_each(|filter| filter.tune(lowest, 0.707, RATE as f32));
    let high: Vec<f32> = samples
        .iter()
        .map(|&sample| filters.iter_mut().fold(sample, |sample, filter| filter.run(sample).high))
        .collect();
    let power = |samples: &[f32]| samples[first..first + 9600].iter().map(|x| x * x).sum::<f32>();
    10.0 * libm::log10f(power(&high) / power(&samples))
}

#[test]
fn the_piano_and_the_guitars_have_treble_even_in_their_low_notes() {
    for (program, pitch, least) in
        [(0, 36, -20.0), (0, 60, -18.0), (25, 43, -16.0), (29, 43, -10.0), (30, 43, -10.0)]
    {
        let decibels = decibels_above(program, pitch, 0, 2000.0);
        assert!(decibels > least, "program {program}, pitch {pitch}: {decibels} dB");
    }
}

#[test]
fn a_piano_note_mellows_as_it_rings_and_a_distorted_one_keeps_its_edge() {
    let lost = |program| decibels_above(program, 52, 0, 2000.0) - decibels_above(program, 52, 72_000, 2000.0);
    assert!(lost(0) > 6.0, "{} dB", lost(0));
    assert!(lost(30) < 3.0, "{} dB", lost(30));
}
