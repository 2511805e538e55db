//! The chords, and where they change.

use super::curve::{best_path, frame_of};
use super::findings::Chord;
use super::spectrum::{FRAMES_A_GLANCE, Glance};

pub type Chroma = [f32; 12];

/// A chord must fit this much better than the last, over its beats, to take its place.
const CHANGE_COST: f32 = 0.12;

/// Those between two seconds.
pub fn glances_between(glances: &[Glance], from: f64, to: f64) -> &[Glance] {
    let index = |second: f64| frame_of(second).div_ceil(FRAMES_A_GLANCE).min(glances.len());
    &glances[index(from)..index(to.max(from))]
}

/// Of length 1, unless they are silent.
pub fn chroma_of(glances: &[Glance]) -> Chroma {
    let sums: Chroma =
        std::array::from_fn(|tone| glances.iter().map(|glance| f32::from(glance.chroma[tone])).sum());
    let length = sums.iter().map(|sum| sum * sum).sum::<f32>().sqrt().max(1.0);
    sums.map(|sum| sum / length)
}

/// From 0 for the same harmony to about 1.4.
pub fn distance(one: &Chroma, other: &Chroma) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

/// For each glance, how much the harmony of the `reach` after it differs from that of those before.
pub fn changes(glances: &[Glance], reach: usize) -> Vec<f32> {
    let change = |index: usize| {
        let (before, after) = glances.split_at(index);
        distance(
            &chroma_of(&before[index.saturating_sub(reach)..]),
            &chroma_of(&after[..reach.min(after.len())]),
        )
    };
    (0..glances.len()).map(change).collect()
}

pub fn chords(glances: &[Glance], beats: &[f64]) -> Vec<Chord> {
    let chromas: Vec<_> =
        beats.windows(2).map(|beat| chroma_of(glances_between(glances, beat[0], beat[1]))).collect();
    let chord =
        |beat: usize, name: usize| Chord { at_ms: (beats[beat] * 1000.0).round() as u32, name: name as u8 };
    let fit = |beat: usize, name: usize| {
        chord(beat, name).tones().iter().map(|tone| chromas[beat][usize::from(*tone)]).sum::<f32>() / 3.0
    };
    let path = best_path(chromas.len(), 24, &[0.0, CHANGE_COST], fit);
    let mut chords: Vec<_> = path.into_iter().enumerate().map(|(beat, name)| chord(beat, name)).collect();
    chords.dedup_by_key(|chord| chord.name);
    chords
}
