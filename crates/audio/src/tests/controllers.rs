//! Tuning, pedals, the modulation wheel and the sends, from a file's bytes to the sound.

use super::midi::{NOTE, read};
use super::voices::cents_off;
use super::{RATE, listen};
use crate::{Score, connect};

/// Two seconds of A4 on the clarinet, which has no vibrato of its own.
const HELD_A: &[u8] = &[0, 0xc0, 71, 0, 0x90, 69, 100, 0x83, 0, 0x80, 69, 0];
const A_TURNS: f64 = 440.0 / RATE as f64;

fn control(number: u8, value: u8) -> [u8; 4] {
    [0, 0xb0, number, value]
}

fn registered(number: u8, value: u8) -> Vec<u8> {
    [control(101, 0), control(100, number), control(6, value)].concat()
}

fn sides(pieces: &[&[u8]], seconds: f64) -> [Vec<f32>; 2] {
    let (mut remote, mut mixer) = connect(RATE);
    remote.play_music(read(pieces).into(), 0.0, false);
    let samples = listen(&mut mixer, seconds);
    [0, 1].map(|side| samples.iter().copied().skip(side).step_by(2).collect())
}

/// The left side, with no reverb on the first channel.
pub fn sound(pieces: &[&[u8]], seconds: f64) -> Vec<f32> {
    let [left, _] = sides(&[&control(91, 0), &pieces.concat()], seconds);
    left
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

fn pitches(score: &Score) -> Vec<u8> {
    score.notes.iter().map(|note| note.pitch).collect()
}

#[test]
fn coarse_tuning_and_key_shifts_transpose_all_but_drums() {
    let master: &[u8] = &[0, 0xf0, 7, 0x7f, 0x7f, 4, 4, 0, 62, 0xf7];
    let gs: &[u8] = &[0, 0xf0, 10, 0x41, 0x10, 0x42, 0x12, 0x40, 0x11, 0x16, 76, 0x4d, 0xf7];
    let xg: &[u8] = &[0, 0xf0, 8, 0x43, 0x10, 0x4c, 8, 0, 8, 65, 0xf7];
    let score = read(&[&registered(2, 69), NOTE, master, NOTE, gs, NOTE, xg, NOTE, &[0, 0x99, 38, 100]]);
    assert_eq!(pitches(&score), [65, 63, 75, 64, 38]);
}

#[test]
fn a_note_is_released_by_its_key_though_the_tuning_changed() {
    let score = read(&[&[0, 0x90, 60, 100], &registered(2, 70), &[96, 0x80, 60, 0], NOTE]);
    assert_eq!((pitches(&score), score.notes[0].seconds), (vec![60, 66], 0.5));
}

#[test]
fn data_for_an_unregistered_parameter_tunes_nothing() {
    assert_eq!(pitches(&read(&[&registered(2, 64), &control(99, 1), &control(6, 90), NOTE])), [60]);
}

#[test]
fn fine_tuning_is_heard_to_the_cent() {
    let master = vec![0, 0xf0, 7, 0x7f, 0x7f, 4, 3, 0, 48, 0xf7];
    let finer = [&registered(1, 70)[..], &control(38, 51)].concat();
    for (tuning, expected) in [(registered(1, 96), 50.0), (master, -25.0), (finer, 10.0)] {
        let cents = cents_off(&sound(&[&tuning, HELD_A], 1.0), A_TURNS);
        assert!((cents - expected).abs() < 1.0, "{cents} for {expected}");
    }
}

#[test]
fn the_modulation_wheel_swings_the_pitch_by_up_to_half_a_semitone() {
    for (wheel, expected) in [(0, 0.0), (64, 25.0), (127, 50.0)] {
        let samples = sound(&[&control(1, wheel), HELD_A], 1.0);
        let cents = samples[4800..].windows(1200).step_by(240).map(|slice| cents_off(slice, A_TURNS));
        let (low, high) = cents.fold((0.0, 0.0), |(low, high), cents| (cents.min(low), cents.max(high)));
        assert!((high - expected).abs() < 4.0 && (low + expected).abs() < 4.0, "{wheel}: {low} to {high}");
    }
}

#[test]
fn sostenuto_holds_only_the_keys_that_were_down_when_it_was_pressed() {
    let (down, up) = (control(66, 127), control(66, 0));
    let pedal_seconds = |pieces: &[&[u8]]| {
        let score = read(&[&[0, 0x90, 48, 100], &down, &[0, 0x90, 72, 100], &down, &pieces.concat()]);
        score.notes.iter().map(|note| note.pedal_seconds).collect::<Vec<_>>()
    };
    let let_go: &[u8] = &[96, 0x80, 48, 0, 0, 0x80, 72, 0];
    assert_eq!(pedal_seconds(&[let_go, NOTE, &up, NOTE]), [0.5, 0.0, 0.0, 0.0]);
    assert_eq!(pedal_seconds(&[let_go, &control(64, 127), NOTE, &up, NOTE]), [1.0, 0.0, 0.5, 0.0]);
    assert_eq!(pedal_seconds(&[let_go, &control(64, 0), NOTE, &control(121, 0), NOTE]), [0.5, 0.0, 0.0, 0.0]);
}

#[test]
fn the_reverb_send_scales_the_tail() {
    let tail = |send: &[u8]| {
        let [left, _] = sides(&[send, HELD_A], 2.9);
        power(&left[RATE as usize * 26 / 10..]).sqrt()
    };
    let usual = tail(&[]);
    assert_eq!((tail(&control(91, 0)), tail(&control(91, 40))), (0.0, usual));
    let doubled = tail(&control(91, 80)) / usual;
    assert!((1.8..2.1).contains(&doubled), "{doubled}");
}

#[test]
fn the_chorus_send_spreads_a_note_across_the_sides_and_leaves_its_loudness() {
    let heard = |send: u8| {
        let [left, right] = sides(&[&control(91, 0), &control(93, send), HELD_A], 2.0);
        let apart: Vec<_> = left.iter().zip(&right).map(|(left, right)| left - right).collect();
        (power(&apart), power(&left) + power(&right))
    };
    let [dry, half, full] = [0, 64, 127].map(heard);
    assert!(dry.0 < 1e-9 && half.0 > 0.1 * half.1 && full.0 > 2.0 * half.0, "{dry:?} {half:?} {full:?}");
    assert!((0.7..1.4).contains(&(full.1 / dry.1)), "{dry:?} {full:?}");
}
