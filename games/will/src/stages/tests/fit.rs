//! How a level follows its music, on songs made for the purpose.

use kit::Rng;

use super::*;
use crate::controls::Move;
use crate::rules::{COUNT_IN_BEATS, MinionKind};
use crate::stages::Figures;

fn beat_seconds(level: &Level) -> f64 {
    level.beats[COUNT_IN_BEATS + 3] - level.beats[COUNT_IN_BEATS + 2]
}

#[test]
fn the_beat_is_halved_or_doubled_at_extreme_tempos() {
    for (bpm, run_at) in
        [(30.0, 120.0), (60.0, 120.0), (100.0, 100.0), (150.0, 150.0), (200.0, 100.0), (480.0, 120.0)]
    {
        let level = level_of(&tune(bpm, 64), Difficulty::Hard);
        assert!((60.0 / beat_seconds(&level) - run_at).abs() < 0.01, "{bpm} bpm");
        assert_eq!(level.x_at(level.beats[9]) - level.x_at(level.beats[8]), 200.0);
        assert_fair(&level, false, "a tune");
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
        figures.windows(2).all(|pair| pair[1].actions_a_second > 1.25 * pair[0].actions_a_second),
        "{figures:?}"
    );
}

#[test]
fn held_notes_are_slid_repeated_ones_punched_and_leaps_jumped() {
    let share = |action: Move, length: f64, pitch: fn(u32) -> u8| {
        let notes = (0..48).map(|note| (0, f64::from(note) * length, length * 0.95, pitch(note)));
        let route = level_of(&midi(120.0, notes), Difficulty::Normal).route;
        route.iter().filter(|press| press.action == action).count() as f32 / route.len() as f32
    };
    assert!(share(Move::Slide, 2.0, |note| 60 + note as u8 % 2) > 0.5);
    assert!(share(Move::Punch, 1.0, |_| 60) > 0.5);
    assert!(share(Move::Jump, 1.0, |note| 60 + 12 * (note as u8 % 2)) > 0.7);
}

#[test]
fn a_phrase_that_comes_back_asks_for_moves_on_the_same_beats() {
    let level = level_of(&tune(120.0, 96), Difficulty::Normal);
    let phrase = |first: usize| -> Vec<_> {
        let beats = level.route.iter().filter_map(|press| press.beat.checked_sub(first + COUNT_IN_BEATS));
        beats.filter(|beat| *beat < 16).collect()
    };
    assert_eq!(phrase(16), phrase(48));
}

#[test]
fn a_syncopated_melody_is_followed_off_the_beat_on_hard_alone() {
    for lag in [0.5, 2.0 / 3.0] {
        let melody = (0..16_u8).flat_map(|bar| {
            [(0.0, 1.0, 72), (1.0 + lag, 1.0, 76), (3.0, 0.9, 74)]
                .map(|(at, length, pitch)| (0, 4.0 * f64::from(bar) + at, length, pitch + bar % 3))
        });
        let song = midi(120.0, melody.chain((0..64).map(|beat| (9, beat.into(), 0.1, 36))));
        for difficulty in Difficulty::ALL {
            let level = level_of(&song, difficulty);
            let pushed: Vec<_> = level.route.iter().filter(|press| press.lag > 0.0).collect();
            assert!(pushed.iter().all(|press| press.beat % 4 == 1 && press.lag == lag as f32));
            assert!(if difficulty == Difficulty::Hard { pushed.len() >= 14 } else { pushed.is_empty() });
            assert_fair(&level, difficulty == Difficulty::Easy, "syncopation");
        }
    }
}

#[test]
fn a_sparse_song_asks_for_more_at_each_difficulty() {
    for length in [0.3, 3.9] {
        let song = midi(100.0, (0..24_u8).map(|bar| (0, 4.0 * f64::from(bar), length, 60 + bar % 5)));
        let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| level_of(&song, difficulty).route.len());
        assert!(easy >= 10 && 5 * easy < 4 * normal && 5 * normal < 4 * hard, "{easy}, {normal}, {hard}");
    }
}

#[test]
fn a_silence_asks_for_nothing() {
    let notes = (0..16).chain(48..64).map(|beat| (0, beat.into(), 0.9, 60 + beat as u8 % 5));
    let level = level_of(&midi(120.0, notes), Difficulty::Hard);
    assert!(level.route.iter().all(|press| !(16..48).contains(&(press.beat - COUNT_IN_BEATS))));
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
fn the_tune_is_picked_over_the_bass_the_chords_and_the_drums() {
    let notes = (0..64_u8).flat_map(|beat| {
        let at = f64::from(beat);
        [(0, at, 1.0, 36), (1, at, 1.0, 60), (1, at, 1.0, 64), (9, at, 0.2, 81), (5, at, 0.9, 67 + beat % 9)]
    });
    let song = Song::read(&midi(120.0, notes)).unwrap();
    assert_eq!(song.voices.iter().map(|voice| voice.channel).collect::<Vec<_>>(), [5, 1, 0, 9]);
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
        let fitting = level.route.iter().filter(|press| is_on_a_note(press.beat)).count();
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
fn a_figure_that_cannot_be_played_fails_its_proof() {
    let (mut level, melody) = generate(&Song::read(&tune(150.0, 32)).unwrap(), 0, Difficulty::Easy);
    let contour = crate::stages::contour::Contour::new(&level, &melody);
    assert_eq!(level.minions[0].kind, MinionKind::Spiky);
    // Still cleared on the beat, and no longer 50 ms late.
    level.minions[0].x -= 40.0;
    assert_eq!(crate::stages::proof::prove(&mut level, &contour, false), Err(vec![level.route[0].beat]));
}

#[test]
fn the_proof_asks_100_ms_of_a_lenient_level_and_refuses_one_that_an_idle_player_wins() {
    let (mut level, melody) = generate(&Song::read(&tune(150.0, 64)).unwrap(), 0, Difficulty::Easy);
    let contour = crate::stages::contour::Contour::new(&level, &melody);
    let is_proved =
        |level: &mut Level, is_lenient| crate::stages::proof::prove(level, &contour, is_lenient).is_ok();
    level.minions[0].x -= 16.0;
    assert_eq!([false, true].map(|is_lenient| is_proved(&mut level, is_lenient)), [true, false]);
    (level.minions, level.route) = Default::default();
    level.columns.fill(Some(24));
    assert!(!is_proved(&mut level, false));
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
        let difficulty = Difficulty::ALL[rng.below(3) as usize];
        let mut played = 0;
        for part in 0..song.part_count() {
            let (level, _) = generate(&song, part, difficulty);
            assert_fair(&level, difficulty == Difficulty::Easy, &format!("seed {seed}"));
            played += level.music.notes.len() - COUNT_IN_BEATS;
        }
        assert_eq!(played, count as usize, "seed {seed}");
    }
}
