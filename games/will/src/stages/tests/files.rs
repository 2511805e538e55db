//! Files as they come, and the real songs in `../shared/midi`.

use conformance::{public_song, test_with_public_songs};
use kit::{Blame, Cabinet, ReadsFiles, Request};

use super::*;
use crate::TravelingWill;
use crate::rules::COUNT_IN_BEATS;

/// Each file, with its notes and seconds where they are known.
fn shared_files() -> Vec<(Source, usize, Option<f64>)> {
    let table = String::from_utf8(public_song("expected.tsv")).unwrap();
    let read = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let source = Source::new(fields[0], public_song(fields[0]));
        (source, fields[1].parse().unwrap(), fields[2].parse().ok())
    };
    table.lines().skip(1).map(read).collect()
}

test_with_public_songs!(
    fn every_shared_song_gives_fair_levels_that_hold_all_its_notes() {
        for (source, notes, seconds) in shared_files() {
            if notes == 0 {
                assert_eq!(TravelingWill.describe(&source).unwrap_err().message, "song-no-notes");
                continue;
            }
            let (told, song) = (TravelingWill.describe(&source).unwrap(), Song::read(&source).unwrap());
            assert_eq!(told["notes"], notes, "{}", source.name);
            assert!(
                seconds.is_none_or(|seconds| (told["seconds"].as_f64().unwrap() - seconds).abs() < 0.11),
                "{told}"
            );
            for difficulty in Difficulty::ALL {
                let mut played = 0;
                for part in 0..song.part_count() {
                    let (level, melody) = generate(&song, part, difficulty);
                    let rate =
                        rate_in_busy_bars(&level, &melody).filter(|_| difficulty == Difficulty::Expert);
                    assert!(rate.is_none_or(|rate| rate >= 2.5), "{}: {rate:?}", source.name);
                    assert_fair(&level, 5, &source.name);
                    played += level.music.notes.len() - COUNT_IN_BEATS;
                }
                assert_eq!(played, notes, "{}", source.name);
            }
        }
    }
);

#[test]
fn long_silences_at_either_end_are_trimmed() {
    let mut source = midi(120.0, (400..432).map(|beat| (0, beat.into(), 0.9, 60)));
    source.bytes.extend([0; 64]);
    let level = level_of(&source, Difficulty::Normal);
    assert_eq!((level.music.notes[COUNT_IN_BEATS].at, level.seconds()), (2.0, 19.0));
}

#[test]
fn a_last_note_that_hangs_does_not_hold_up_the_finish() {
    let notes = (0..32).map(|beat| (0, beat.into(), 0.9, 60)).chain([(1, 32.0, 900.0, 48)]);
    let song = Song::read(&midi(120.0, notes)).unwrap();
    assert_eq!((song.part_count(), generate(&song, 0, Difficulty::Normal).0.seconds()), (1, 29.0));
}

#[test]
fn a_song_over_four_minutes_is_split_at_bar_lines() {
    assert_eq!(Song::read(&tune(120.0, 480)).unwrap().part_count(), 1);
    let song = Song::read(&tune(120.0, 1002)).unwrap();
    assert_eq!(song.part_count(), 3);
    for excerpt in (0..3).map(|part| song.excerpt(part)) {
        assert!(excerpt.score.seconds() < 242.0);
        assert_eq!((excerpt.score.notes[COUNT_IN_BEATS].at - excerpt.delay) % 2.0, 0.0);
    }
}

#[test]
fn drums_alone_make_a_level() {
    let level = level_of(
        &midi(110.0, (0..64).map(|beat| (9, beat.into(), 0.1, [36, 38][beat as usize % 2]))),
        Difficulty::Normal,
    );
    assert!(level.route.len() > 24 && level.pickups.len() > 60);
    assert_fair(&level, 7, "drums");
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_another_games_is_passed_on() {
    let refusal = |name: &str, bytes: &[u8]| {
        let refusal = TravelingWill.describe(&Source::new(name, bytes)).unwrap_err();
        (refusal.blame, refusal.message)
    };
    let good = tune(120.0, 8).bytes;
    assert_eq!(refusal("a.mid", &good[..good.len() - 9]), (Blame::File, "song-truncated"));
    assert_eq!(refusal("a.mid", &midi(120.0, []).bytes), (Blame::File, "song-no-notes"));
    assert_eq!(refusal("a.MID", b"words"), (Blame::File, "song-not-midi"));
    assert_eq!(refusal("a.mid", &vec![0; 17 << 20]), (Blame::File, "song-too-big"));
    assert_eq!(refusal("a.mid", &midi(60.0, [(0, 11_000.0, 1.0, 60)]).bytes), (Blame::File, "song-too-long"));
    assert_eq!(refusal("a.tmx", b"<map/>").0, Blame::Foreign);
}

#[test]
fn a_songs_ranking_follows_its_notes_and_difficulty_and_not_its_name_or_scenery() {
    let setup = |name: &str, option: &str, value: &str| {
        let file = Some(Source::new(name, tune(120.0, 600).bytes));
        TravelingWill::setup(&Request {
            file,
            options: vec![(option.into(), value.into())],
            ..Request::default()
        })
    };
    let board = |name, option, value| setup(name, option, value).unwrap().board();
    let first = board("a.mid", "part", "1");
    assert_eq!(first, board("b.mid", "scenery", "Lair"));
    assert_ne!(first, board("a.mid", "difficulty", "hard"));
    assert_ne!(first, board("a.mid", "part", "2"));
    assert_eq!(setup("a.mid", "part", "3").unwrap_err().blame, Blame::Usage);
}
