//! Plays a song through the mixer into a buffer.

use crate::mixer::{Song, connect};

pub(super) fn play(song: Song, seconds: f64, rate: u32) -> Vec<f32> {
    let (mut remote, mut mixer) = connect(rate);
    remote.play_song(song);
    let mut samples = vec![0.0; 2 * (seconds * f64::from(rate)) as usize];
    mixer.fill(&mut samples, 0.0);
    samples
}
