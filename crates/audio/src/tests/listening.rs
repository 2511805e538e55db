//! What is heard in music that the tests play on the game's own instruments.

use std::sync::Arc;

use super::{heard, media, score, wav};
use crate::dsp::Noise;
use crate::{Analysis, Grid, connect};

const RATE: u32 = 16_000;
const TUNE: [u8; 8] = [72, 76, 79, 76, 74, 81, 77, 71];

/// A band that plays a bar for each four of the beats. From beat `loud_from` on it plays a chorus.
fn band(beats: &[f64], loud_from: usize) -> Vec<f32> {
    let mut notes = Vec::new();
    for (index, beat) in beats.windows(2).enumerate() {
        let (at, length, root) = (beat[0], (beat[1] - beat[0]) as f32, [48, 53, 55, 45][index / 4 % 4]);
        notes.extend([(0, at, 0.1, [36, 38][index % 2]), (0, at.midpoint(beat[1]), 0.1, 42)]);
        notes.extend([(1, at, length, TUNE[index % 8]), (2, at, length, root - 12)]);
        if index >= loud_from {
            notes.extend([0, 7, 12].map(|over| (3, at, length, root + over)));
            notes.extend([(0, at, 0.1, 49), (0, at, 0.1, 36)]);
        }
    }
    let (mut remote, mut mixer) = connect(RATE);
    remote.play_music(Arc::new(score(&[128, 80, 33, 30], notes)), 0.0, false);
    let mut samples = vec![0.0; 2 * (beats[beats.len() - 1] * f64::from(RATE)) as usize];
    mixer.fill(&mut samples, 0.0);
    let latency = 1.0 - remote.music_position(1.0).unwrap();
    samples.split_off(2 * (latency * f64::from(RATE)) as usize)
}

fn analysis(samples: &[f32]) -> Analysis {
    heard(&media("band.wav", &wav(samples, RATE))).unwrap().analysis.unwrap()
}

fn steady(bpm: f64, count: u32) -> Vec<f64> {
    (0..=count).map(|beat| 0.4 + f64::from(beat) * 60.0 / bpm).collect()
}

fn share_found(grid: &Grid, beats: &[f64], within: f64) -> f64 {
    let found = grid.times();
    beats.iter().filter(|beat| found.iter().any(|at| (at - *beat).abs() < within)).count() as f64
        / beats.len() as f64
}

#[test]
fn a_steady_song_gives_its_beats_bars_chorus_and_tune() {
    let beats = steady(126.0, 96);
    let heard = analysis(&band(&beats, 48));
    assert!((heard.grid.bpm() - 126.0).abs() < 0.2, "{}", heard.grid.bpm());
    assert!(share_found(&heard.grid, &beats, 0.012) > 0.97, "{:?}", heard.grid.times());
    let bars = Grid::new(heard.grid.beats().filter(|(_, starts_bar)| *starts_bar));
    assert!(share_found(&bars, &beats.iter().copied().step_by(4).collect::<Vec<_>>(), 0.03) > 0.9);

    let chorus = heard.sections.iter().find(|section| section.energy == 2).unwrap();
    assert!((f64::from(chorus.at_ms) / 1000.0 - beats[48]).abs() < 0.05, "{:?}", heard.sections);
    assert_eq!(heard.sections[0].energy, 0);
    let is_sung = |beat: &usize| {
        heard
            .timed_sounds()
            .any(|(at, sound)| (at - beats[*beat]).abs() < 0.02 && sound.pitch == TUNE[beat % 8])
    };
    assert!((0..48).filter(is_sung).count() >= 43, "{:?}", heard.sounds);
}

#[test]
fn a_tempo_that_wanders_is_followed() {
    let mut beats = vec![0.4];
    (0..120).for_each(|beat| beats.push(beats[beat] + [0.5, 0.48, 0.515, 0.49][beat / 30]));
    assert!(share_found(&analysis(&band(&beats, 0)).grid, &beats, 0.025) > 0.95);
}

#[test]
fn noise_a_drone_and_silence_have_no_beat_and_neither_has_such_a_passage() {
    let (mut noise, length) = (Noise(7), 2 * 30 * RATE as usize);
    let hiss: Vec<_> = (0..length).map(|_| 0.1 * noise.sample()).collect();
    let drone: Vec<_> = (0..length).map(|index| 0.2 * libm::sin((index / 2) as f64 * 0.11) as f32).collect();
    for samples in [&hiss, &drone, &vec![0.0; length]] {
        assert!(!analysis(samples).has_beat());
    }
    let music = band(&steady(120.0, 48), 0);
    let heard = analysis(&[&music[..], &hiss, &music].concat());
    assert_eq!(
        [12.0, 22.0, 25.5, 31.0, 40.0, 48.0, 52.5, 56.0, 66.0].map(|at| heard.has_pulse_at(at)),
        [true, true, false, false, false, false, false, true, true]
    );
}

#[test]
fn eight_rough_taps_put_a_wrong_grid_right() {
    let beats = steady(126.0, 64);
    let mut heard = analysis(&band(&beats, 0));
    let strays = [0.03, -0.01, 0.04, 0.0, 0.05, 0.01, -0.02, 0.03];
    let taps: Vec<_> = beats[20..].iter().zip(strays).map(|(beat, stray)| beat + stray).collect();
    let unrelated = Grid::new(steady(84.0, 42).into_iter().map(|at| (at, false)));
    for wrong in [heard.grid.off_beat(), heard.grid.halved(), unrelated] {
        heard.grid = wrong.clone();
        let grid = heard.tapped(&wrong, &taps).unwrap();
        assert!(
            share_found(&grid, &beats, 0.015) > 0.93 && (grid.bpm() - 126.0).abs() < 0.5,
            "{:?}",
            grid.times()
        );
    }
    assert_eq!(heard.tapped(&heard.grid, &[1.0, 1.2, 2.0, 2.1, 2.3, 3.5, 3.6, 4.9]), None);
}

#[test]
fn channels_in_antiphase_are_heard_as_they_would_be_in_phase() {
    let beats = steady(126.0, 64);
    let mut samples = band(&beats, 32);
    samples.as_chunks_mut().0.iter_mut().for_each(|[left, right]| *right = *left);
    let in_phase = analysis(&samples);
    let invert =
        |samples: &mut [f32]| samples.as_chunks_mut().0.iter_mut().for_each(|[_, right]| *right *= -1.0);
    invert(&mut samples);
    assert_eq!(analysis(&samples), in_phase);

    invert(&mut samples[..2 * 10 * RATE as usize]);
    let sounds = Grid::new(analysis(&samples).timed_sounds().map(|(at, _)| (at, false)));
    assert!(share_found(&sounds, &beats, 0.02) > 0.9, "it changes in the middle");
}

#[test]
fn a_pulse_stays_out_of_chatter_that_meets_its_beats_by_chance() {
    let (music, mut noise) = (band(&steady(120.0, 48), 0), Noise(7));
    let end = music.len() as f64 / 2.0 / f64::from(RATE);
    // Two syllables fall on beats at each end, and the rest anywhere.
    let mut syllables = [0.0, 0.5, 0.8, 19.9, 20.4].map(|at| at + 24.4 - end).to_vec();
    let mut at = 1.2;
    while at < 19.0 {
        syllables.push(at);
        at += 0.4 + 0.25 * f64::from(noise.sample());
    }
    let mut chatter = vec![0.0; 2 * ((20.5 + 24.4 - end) * f64::from(RATE)) as usize];
    for at in syllables {
        let syllable = chatter.iter_mut().skip(2 * (at * f64::from(RATE)) as usize).take(2400).enumerate();
        syllable
            .for_each(|(index, sample)| *sample = 0.2 * noise.sample() * libm::expf(index as f32 / -600.0));
    }
    let pulses = analysis(&[&music[..], &chatter, &music].concat()).pulses;
    assert!(matches!(pulses[..], [(0, 22_000..24_300), (45_000..47_500, _)]), "{pulses:?}");
}
