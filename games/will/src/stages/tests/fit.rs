//! How a level follows its music, on songs made for the purpose.

use kit::Rng;

use super::*;
use crate::rules::{COUNT_IN_BEATS, MinionKind};
use crate::stages::Figures;
use crate::stages::figure::Build;
use crate::stages::proof::prove;

fn beat_seconds(level: &Level) -> f64 {
    level.beats[COUNT_IN_BEATS + 3] - level.beats[COUNT_IN_BEATS + 2]
}

#[test]
fn the_beat_is_halved_or_doubled_at_extreme_tempos() {
    for (bpm, run_at) in [
        (30.0, 120.0),
        (60.0, 120.0),
        (100.0, 100.0),
        (150.0, 150.0),
        (190.0, 190.0),
        (200.0, 100.0),
        (480.0, 120.0),
    ] {
        let level = level_of(&tune(bpm, 64), Difficulty::Hard);
        assert!((60.0 / beat_seconds(&level) - run_at).abs() < 0.01, "{bpm} bpm");
        assert_eq!(level.x_at(level.beats[9]) - level.x_at(level.beats[8]), 200.0);
        assert_fair(&level, 6, "a tune");
    }
}

#[test]
fn height_follows_pitch_and_harder_levels_ask_for_more() {
    let song = Song::read(&tune(120.0, 128)).unwrap();
    let figures = Difficulty::ALL.map(|difficulty| {
        let (level, melody) = generate(&song, 0, difficulty);
        Figures::of(&level, &melody)
    });
    assert!(figures.iter().all(|figures| figures.height_follows_pitch > 0.8), "{figures:?}");
    assert!(
        figures[..3].windows(2).all(|pair| pair[1].actions_a_second > 1.25 * pair[0].actions_a_second),
        "{figures:?}"
    );
}

#[test]
fn held_notes_are_slid_repeated_ones_punched_and_leaps_jumped() {
    let bar = [(0.0, 0.3, 60), (1.0, 0.9, 60), (2.0, 1.9, 69)];
    let notes = (0..16)
        .flat_map(|index| bar.map(|(at, length, pitch)| (0, 4.0 * f64::from(index) + at, length, pitch)));
    let level = level_of(&midi(120.0, notes), Difficulty::Hard);
    assert_eq!(moves_between(&level, 8, 12), [(0, Move::Punch), (12, Move::Jump), (24, Move::Slide)]);
    let slide = level.route[2];
    assert_eq!((slide.end_x - slide.x, slide.held_ticks), (400.0, 60));
}

#[test]
fn no_move_is_over_half_of_a_level_even_if_the_song_has_one_note() {
    for (length, step) in [(0.2, 0.5), (0.9, 1.0), (1.9, 2.0), (3.9, 4.0)] {
        let song = midi(120.0, (0..48).map(|note| (0, f64::from(note) * step, length, 60)));
        Difficulty::ALL
            .into_iter()
            .for_each(|difficulty| assert_fair(&level_of(&song, difficulty), 5, "one note"));
    }
}

#[test]
fn a_phrase_that_comes_back_asks_for_the_same_moves() {
    for difficulty in Difficulty::ALL {
        let level = level_of(&tune(120.0, 96), difficulty);
        let phrase =
            |first: usize| moves_between(&level, first + COUNT_IN_BEATS, first + COUNT_IN_BEATS + 16);
        assert!(phrase(16).len() >= 4 && phrase(16) == phrase(64), "{difficulty:?}");
    }
}

#[test]
fn expert_follows_off_beats_and_quick_pairs() {
    for bpm in [90.0, 120.0, 150.0, 188.0] {
        let eighths = (0..256_u32).map(|note| (0, f64::from(note) / 2.0, 0.45, 60 + (note * note % 7) as u8));
        let level = level_of(&midi(bpm, eighths), Difficulty::Expert);
        let rate = level.route.len() as f64 / level.seconds();
        assert!(rate >= 2.5, "{rate} moves a second at {bpm}");
        assert!(level.route.windows(2).any(|pair| pair[1].x - pair[0].x < 101.0));
        assert_fair(&level, 5, "eighths");
    }
}

#[test]
fn a_syncopated_melody_is_followed_off_the_beat_from_hard_on() {
    for lag in [0.5, 2.0 / 3.0] {
        let melody = (0..16_u8).flat_map(|bar| {
            [(0.0, 1.0, 72), (1.0 + lag, 1.0, 76), (3.0, 0.9, 74)]
                .map(|(at, length, pitch)| (0, 4.0 * f64::from(bar) + at, length, pitch + bar % 3))
        });
        let song = midi(120.0, melody.chain((0..64).map(|beat| (9, beat.into(), 0.1, 36))));
        for difficulty in Difficulty::ALL {
            let level = level_of(&song, difficulty);
            let pushed: Vec<_> = level.route.iter().filter(|press| press.x % 200.0 > 1.0).collect();
            assert!(pushed.iter().all(|press| (f64::from(press.x) / 200.0 % 4.0 - 1.0 - lag).abs() < 0.01));
            assert!(if difficulty >= Difficulty::Hard { pushed.len() >= 14 } else { pushed.is_empty() });
            assert_fair(&level, 5, "syncopation");
        }
    }
}

#[test]
fn a_sparse_song_asks_for_more_at_each_difficulty() {
    for length in [0.3, 3.9] {
        let song = midi(100.0, (0..24_u8).map(|bar| (0, 4.0 * f64::from(bar), length, 60 + bar % 5)));
        let [easy, normal, hard, _] =
            Difficulty::ALL.map(|difficulty| level_of(&song, difficulty).route.len());
        assert!(easy >= 10 && 5 * easy < 4 * normal && 5 * normal < 4 * hard, "{easy}, {normal}, {hard}");
    }
}

#[test]
fn a_silence_asks_for_nothing() {
    let notes = (0..16).chain(48..64).map(|beat| (0, beat.into(), 0.9, 60 + beat as u8 % 5));
    let level = level_of(&midi(120.0, notes), Difficulty::Hard);
    assert!(moves_between(&level, COUNT_IN_BEATS + 16, COUNT_IN_BEATS + 48).is_empty());
}

#[test]
fn pickups_fall_on_the_melodys_notes_and_sound_the_chord() {
    let melody = (0..64).map(|note| (0, f64::from(note) / 2.0, 0.45, [72, 76, 79, 76][note as usize % 4]));
    let chords = (0..8).flat_map(|bar| [48, 52, 55].map(|pitch| (1, f64::from(bar) * 4.0, 4.0, pitch)));
    let (level, melody) =
        generate(&Song::read(&midi(120.0, melody.chain(chords))).unwrap(), 0, Difficulty::Easy);
    let has_pickup = |tone: &&Tone| level.pickups.iter().any(|pickup| (pickup.at - tone.at).abs() < 1e-3);
    assert!(melody.iter().filter(has_pickup).count() > 55);
    assert!(level.pickups.iter().all(|pickup| [0, 4, 7].contains(&(pickup.pitch % 12))));
}

#[test]
fn a_song_played_with_no_regard_to_its_written_tempo_is_run_to_by_ear() {
    let mut rng = Rng::new(3);
    // 103 bpm with a loose hand, in a file that says 120.
    let notes: Vec<_> = (0..120_u8)
        .map(|beat| {
            (
                0,
                0.3 + f64::from(beat) * 120.0 / 103.0 + f64::from(rng.between(-0.03, 0.03)),
                0.8,
                60 + beat % 7,
            )
        })
        .collect();
    let (level, melody) = generate(&Song::read(&midi(120.0, notes)).unwrap(), 0, Difficulty::Hard);
    let is_on_a_beat = |tone: &&Tone| level.beats.iter().any(|beat| (beat - tone.at).abs() < 0.025);
    assert!(melody.iter().filter(is_on_a_beat).count() >= 116);
    assert!(level.route.len() > 80);
}

#[test]
fn a_song_sequenced_off_its_written_beats_is_run_to_by_ear_too() {
    for (first, step) in [(0.25, 1.0), (0.5, 1.0), (0.1, 1.0), (0.0, 4.0 / 3.0), (0.0, 1.2)] {
        let notes = (0..64_u8).map(|note| (0, first + f64::from(note) * step, 0.4, 60 + note % 7));
        let (level, melody) = generate(&Song::read(&midi(120.0, notes)).unwrap(), 0, Difficulty::Hard);
        let is_on_a_note = |beat: usize| melody.iter().any(|tone| (level.beats[beat] - tone.at).abs() < 0.02);
        let fitting =
            level.route.iter().filter(|press| is_on_a_note((press.x / BEAT_PIXELS) as usize)).count();
        assert!(fitting > 45, "from {first} in steps of {step}: {fitting} moves");
    }
}

#[test]
fn the_beat_follows_a_song_that_slips_from_its_bar_lines_half_way() {
    let notes = (0..128_u8).map(|note| (0, f64::from(note) + f64::from(note / 64) / 2.0, 0.9, 60 + note % 7));
    let (level, melody) = generate(&Song::read(&midi(150.0, notes)).unwrap(), 0, Difficulty::Hard);
    let is_on_a_beat = |tone: &&Tone| level.beats.iter().any(|beat| (beat - tone.at).abs() < 0.02);
    assert!(melody.iter().filter(is_on_a_beat).count() >= 122);
    assert!((beat_seconds(&level) - 0.4).abs() < 1e-3);
}

#[test]
fn a_figure_that_cannot_be_played_off_the_beat_fails_its_proof() {
    let mut level = level_of(&tune(150.0, 32), Difficulty::Easy);
    let builds = vec![Build::Suited; level.route.len()];
    let spiky = level.minions.iter().position(|minion| minion.kind == MinionKind::Spiky).unwrap();
    let jump = level.move_at(level.minions[spiky].x).unwrap();
    level.minions[spiky].x -= 30.0;
    assert_eq!([3, 9].map(|margin| prove(&level, &builds, margin).err()), [None, Some([jump].into())]);
}

#[test]
fn any_jumble_of_notes_gives_a_fair_level_and_loses_none() {
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let (bpm, grid) =
            (f64::from(rng.range(20..400)), [0.25, 1.0 / 3.0, 0.5, 1.0, 0.113, 7.0][seed as usize % 6]);
        let (count, range) = (rng.range(1..if seed % 5 == 0 { 4 } else { 120 }), rng.range(1..128));
        let mut at = f64::from(rng.below(40));
        let notes: Vec<_> = (0..count)
            .map(|_| {
                at += grid * f64::from(rng.below(3));
                (
                    [0, 1, 9][rng.below(3) as usize],
                    at,
                    f64::from(rng.between(0.0, 3.0)),
                    rng.range(0..range) as u8,
                )
            })
            .collect();
        let song = Song::read(&midi(bpm, notes)).unwrap();
        let difficulty = Difficulty::ALL[rng.below(4) as usize];
        let mut played = 0;
        for part in 0..song.part_count() {
            let (level, _) = generate(&song, part, difficulty);
            assert_fair(&level, 5, &format!("seed {seed}"));
            played += level.music.notes.len() - COUNT_IN_BEATS;
        }
        assert_eq!(played, count as usize, "seed {seed}");
    }
}
