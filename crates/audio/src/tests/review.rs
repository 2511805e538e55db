use super::{score, shared_file};
use crate::Score;
use crate::review::{faults, measure};

fn tune(pitches: impl IntoIterator<Item = u8>) -> impl Iterator<Item = (u16, f64, f32, u8)> {
    pitches.into_iter().zip(0..).map(|(pitch, index)| (0, f64::from(index) * 0.25, 0.25, pitch))
}

#[test]
fn a_plain_tune_passes_and_each_fault_is_found() {
    let plain = || tune([60, 62, 64, 65, 67, 69, 71, 72]);
    let has =
        |score: &Score, looping, word: &str| faults(score, looping).iter().any(|fault| fault.contains(word));
    assert_eq!(faults(&score(&[80], plain()), false), [""; 0]);
    assert!(has(&score(&[80], plain()), true, "loops after 2.0 s"));
    assert!(has(&score(&[80], plain().take(2)), true, "gap"));
    assert!(has(&score(&[80], tune(60..72)), false, "scale"));
    assert!(has(
        &score(&[80, 16], plain().chain([64, 67, 72].map(|pitch| (1, 0.0, 2.0, pitch)))),
        false,
        "melody"
    ));
}

#[test]
fn the_halls_music_has_no_fault() {
    assert_eq!(faults(&super::hall(), true), [""; 0]);
}

#[test]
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
        let Some(bytes) = shared_file(&format!("songs/{name}.mid")) else { return };
        let mut score = Score::from_midi(&bytes).unwrap();
        score.notes.retain(|note| note.at < 20.0);
        let figures = measure(&score, false);
        assert!(
            (figures.loudness_lufs + 18.0).abs() <= 2.0 && figures.true_peak_dbtp <= -1.0,
            "{name}: {figures:?}"
        );
    }
}
