//! Which channels play drums, on which port, and with which kit.

use super::controllers::sound;
use super::midi::{NOTE, file, read};
use super::voices::cents_off;
use super::{KIT_PROGRAMS, RATE};
use crate::Score;

const GM_ON: &[u8] = &[0, 0xf0, 5, 0x7e, 0x7f, 9, 1, 0xf7];
const GS_RESET: &[u8] = &[0, 0xf0, 10, 0x41, 0x10, 0x42, 0x12, 0x40, 0, 0x7f, 0, 0x41, 0xf7];
const XG_ON: &[u8] = &[0, 0xf0, 8, 0x43, 0x10, 0x4c, 0, 0, 0x7e, 0, 0xf7];

fn gs_part_mode(group: u8, block: u8, mode: u8) -> Vec<u8> {
    let checksum = (group + 0x10 + block + 0x15 + mode).wrapping_neg() & 0x7f;
    vec![0, 0xf0, 10, 0x41, 0x10, 0x42, 0x12, group, 0x10 + block, 0x15, mode, checksum, 0xf7]
}

fn bank(channel: u8, bank: u8) -> Vec<u8> {
    vec![0, 0xb0 + channel, 0, bank, 0, 0xc0 + channel, 0]
}

fn port(number: u8) -> Vec<u8> {
    vec![0, 0xff, 0x21, 1, number]
}

fn chord() -> Vec<u8> {
    (0..16).flat_map(|channel| [0, 0x90 + channel, 38, 100]).collect()
}

/// Counted from 1.
fn drums_of(score: &Score) -> Vec<u8> {
    score.parts.iter().filter(|part| part.is_drums).map(|part| part.channel + 1).collect()
}

fn drums_after(pieces: &[&[u8]]) -> Vec<u8> {
    drums_of(&read(&[&pieces.concat(), &chord()]))
}

fn tracks(tracks: &[&[&[u8]]]) -> Score {
    let tracks: Vec<_> = tracks.iter().map(|pieces| pieces.concat()).collect();
    Score::from_midi(&file(1, [0, 96], &tracks.iter().map(Vec::as_slice).collect::<Vec<_>>())).unwrap()
}

#[test]
fn gs_messages_make_and_unmake_drum_parts() {
    assert_eq!(drums_after(&[GS_RESET, &gs_part_mode(0x40, 1, 1), &gs_part_mode(0x40, 10, 2)]), [1, 10, 11]);
    assert_eq!(drums_after(&[&gs_part_mode(0x40, 0, 0)]), [0_u8; 0]);
    assert_eq!(drums_after(&[&gs_part_mode(0x40, 9, 1), &bank(8, 0), &bank(9, 0)]), [9, 10]);
}

#[test]
fn gm2_banks_make_and_unmake_drum_parts() {
    assert_eq!(drums_after(&[&bank(10, 120)]), [10, 11]);
    assert_eq!(drums_after(&[&bank(10, 120), &bank(10, 121), &bank(9, 121)]), [0_u8; 0]);
}

#[test]
fn xg_banks_and_part_modes_make_drum_parts() {
    assert_eq!(drums_after(&[XG_ON, GM_ON, &bank(2, 127), &bank(3, 126)]), [3, 4, 10]);
    assert_eq!(drums_after(&[XG_ON, &bank(9, 0)]), [0_u8; 0]);
    assert_eq!(drums_after(&[&[0, 0xf0, 8, 0x43, 0x10, 0x4c, 8, 15, 7, 2, 0xf7]]), [10, 16]);
}

#[test]
fn bank_127_is_pitched_outside_xg() {
    for resets in [&[][..], GM_ON, GS_RESET, &[XG_ON, GS_RESET].concat()] {
        assert_eq!(drums_after(&[resets, &bank(2, 127), &bank(9, 0)]), [10]);
    }
}

#[test]
fn a_reset_undoes_a_drum_part_only_once_the_music_has_begun() {
    let drums = gs_part_mode(0x40, 1, 1);
    assert_eq!(drums_of(&tracks(&[&[&drums, NOTE, NOTE], &[GS_RESET]])), [1]);
    let score = read(&[&drums, NOTE, GS_RESET, NOTE]);
    assert_eq!(score.parts.iter().map(|part| part.is_drums).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn each_port_has_its_own_drum_parts() {
    let second = gs_part_mode(0x50, 2, 1);
    let score = tracks(&[&[&second, &chord()], &[&port(1), &gs_part_mode(0x40, 1, 1), &chord()]]);
    assert_eq!(drums_of(&score), [10, 17, 18, 26]);
}

#[test]
fn ports_keep_their_instruments_and_volumes_apart_however_they_are_named() {
    let (flute, quiet_bass): (&[u8], &[u8]) = (&[0, 0xc0, 73], &[0, 0xc0, 32, 0, 0xb0, 7, 50]);
    let device = |letter| [0, 0xff, 9, 1, letter];
    for score in [
        tracks(&[&[flute, NOTE], &[&port(1), quiet_bass, NOTE]]),
        tracks(&[&[flute, &port(2), NOTE], &[quiet_bass, &port(7), NOTE]]),
        tracks(&[&[&device(b'A'), flute, NOTE], &[&device(b'B'), quiet_bass, NOTE]]),
        tracks(&[&[flute], &[&port(1), NOTE], &[&port(2), quiet_bass], &[&port(2), NOTE]]),
    ] {
        let parts: Vec<_> = score.parts.iter().map(|part| (part.channel, part.program)).collect();
        let gains: Vec<_> = score.changes.iter().map(|change| (change.channel, change.mix.gain)).collect();
        assert_eq!((parts, gains), (vec![(0, 73), (16, 32)], vec![(16, 0.25)]));
    }
}

fn hit(kit: u8, key: u8) -> Vec<f32> {
    sound(&[&[0, 0xc9, kit, 0, 0x99, key, 100, 48, 0x89, key, 0]], 0.5)
}

#[test]
fn every_kit_has_a_snare_of_its_own_and_an_unknown_kit_is_the_standard_one() {
    let snares = KIT_PROGRAMS.map(|kit| hit(kit, 38));
    for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let power: f32 = snares[a].iter().map(|sample| sample * sample).sum();
        let apart: f32 = snares[a].iter().zip(&snares[b]).map(|(a, b)| (a - b) * (a - b)).sum();
        assert!(apart > 0.1 * power, "kits {a} and {b}: {}", apart / power);
    }
    assert!(hit(100, 38) == snares[0]);
    assert!(hit(56, 58) != hit(0, 58));
}

#[test]
fn the_orchestra_has_timpani_tuned_to_their_keys() {
    let cents = cents_off(&hit(48, 45)[4800..], 110.0 / f64::from(RATE));
    assert!(cents.abs() < 15.0, "{cents}");
}
