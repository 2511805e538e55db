//! Which voice is taken for the melody.

use audio::Score;
use conformance::{public_song, test_with_public_songs};

use super::*;

/// A low plain voice, a high lively one and a middling one.
fn chosen_among(names: [&str; 3]) -> u8 {
    let notes = (0..64_u8).flat_map(|beat| {
        let at = f64::from(beat);
        [(0, at, 1.0, 48 + beat % 2), (1, at, 0.9, 72 + beat % 11), (2, at, 0.9, 60 + beat % 3)]
    });
    let mut score = Score::from_midi(&midi(120.0, notes).bytes).unwrap();
    score.parts.iter_mut().for_each(|part| part.name = names[usize::from(part.channel)].into());
    Song::new(score).voices[0].channel
}

#[test]
fn a_track_named_as_the_melody_is_taken_for_it_however_it_sounds() {
    for name in ["Melody", "MELODIA", "Mélodie", "lead", "Vocals", "Lead Vox", "01_vocal", "Voz"] {
        assert_eq!(chosen_among([name, "Flute", "Piano"]), 0, "{name}");
    }
    for name in ["Backing Vocals", "Counter melody", "Lead Bass", "Misleading", ""] {
        assert_eq!(chosen_among([name, "Flute", "Piano"]), 1, "{name}");
    }
    assert_eq!(chosen_among(["Vocal", "Lead Guitar", "Piano"]), 0);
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

test_with_public_songs!(
    fn each_shared_song_is_run_to_its_tune() {
        for (name, channel) in [
            ("android-observation-room", 1),
            ("arena-rock", 2),
            ("beethoven-symphony-5-1", 7),
            ("game-over", 0),
            ("joplin-entertainer", 0),
            ("noue-bushi", 1),
            ("te-deum-50min", 0),
        ] {
            let song =
                Song::read(&Source::new("song.mid", public_song(&format!("songs/{name}.mid")))).unwrap();
            assert_eq!(song.voices[0].channel, channel, "{name}");
        }
    }
);
