use super::score;
use crate::Score;
use crate::review::faults;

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
