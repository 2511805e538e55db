//! Songs that say in a roundabout way what their plain twins say, and the public ones in `../shared/midi`.

use std::process::Command;

use audio::review::measure;
use audio::{MidiError, Score};
use conformance::{public_song, test_with_public_songs};
use tempfile::TempDir;

use crate::PROGRAM;

/// All that is heard while the bot plays a song.
fn heard(name: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let song = format!("{}/tests/songs/{name}.mid", env!("CARGO_MANIFEST_DIR"));
    let mut command = Command::new(PROGRAM);
    command.args(["sim", "will", "--file", &song, "--wav", "heard.wav"]);
    let output = command.current_dir(&folder).env("FLIPERAMA_HOME", folder.path()).output().unwrap();
    assert!(output.status.success(), "{name}: {output:?}");
    std::fs::read(folder.path().join("heard.wav")).unwrap()
}

#[test]
fn a_song_sounds_exactly_like_its_plain_twin() {
    for name in ["gs-drums", "two-ports", "coarse-tuning", "stray-note"] {
        assert!(heard(name) == heard(&format!("{name}-plain")), "{name}");
    }
}

test_with_public_songs!(
    fn the_public_files_have_their_expected_notes_and_lengths() {
        let table = public_song("expected.tsv");
        for row in String::from_utf8(table).unwrap().lines().skip(1) {
            let [name, notes, seconds] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let score = Score::from_midi(&public_song(name));
            if notes == "0" {
                assert_eq!(score, Err(MidiError::NoNotes), "{name}");
                continue;
            }
            let score = score.unwrap();
            assert_eq!(score.notes.len().to_string(), notes, "{name}");
            if let Ok(seconds) = seconds.parse::<f64>() {
                assert!((score.seconds() - seconds).abs() < 0.06, "{name}: {}", score.seconds());
            }
        }
    }
);

test_with_public_songs!(
    fn real_songs_come_out_at_the_common_loudness() {
        for name in [
            "android-observation-room",
            "arena-rock",
            "beethoven-symphony-5-1",
            "game-over",
            "joplin-entertainer",
            "noue-bushi",
            "te-deum-50min",
        ] {
            let bytes = public_song(&format!("songs/{name}.mid"));
            let mut score = Score::from_midi(&bytes).unwrap();
            score.notes.retain(|note| note.at < 20.0);
            let figures = measure(&score, false);
            assert!(
                (figures.loudness_lufs + 18.0).abs() <= 2.0 && figures.true_peak_dbtp <= -1.0,
                "{name}: {figures:?}"
            );
        }
    }
);
