//! Which beats start bars: those on which the harmony changes and the bass strikes.

use super::curve::{around, frame_of, greatest, mean};
use super::harmony::{chroma_of, distance, glances_between};
use super::spectrum::Measures;

const BASS_WEIGHT: f32 = 0.5;
/// In units of the evidence's spread, what a bar of another length costs.
const ODD_BAR_COST: f32 = 9.0;
/// Bars of three must be this much likelier than bars of four.
const THREES_HANDICAP: f32 = 1.2;

pub fn starts(measures: &Measures, beats: &[f64]) -> Vec<bool> {
    let change = |index: usize| {
        let (before, after) = (beats[index.saturating_sub(2)], beats[(index + 2).min(beats.len() - 1)]);
        let chroma = |from, to| chroma_of(glances_between(&measures.glances, from, to));
        distance(&chroma(before, beats[index]), &chroma(beats[index], after))
    };
    let bass = |at: &f64| around(&measures.rises[0], frame_of(*at), 3).iter().sum();
    let changes = standardised((0..beats.len()).map(change).collect());
    let basses = standardised(beats.iter().map(bass).collect());
    let evidence: Vec<_> =
        changes.iter().zip(basses).map(|(change, bass)| change + BASS_WEIGHT * bass).collect();
    let ((in_threes, threes), (in_fours, fours)) = (barred(&evidence, 3), barred(&evidence, 4));
    // Bars of three have more bar lines to gather evidence on.
    if in_threes * 0.75 > THREES_HANDICAP * in_fours { threes } else { fours }
}

fn standardised(values: Vec<f32>) -> Vec<f32> {
    let middle = mean(&values);
    let spread =
        mean(&values.iter().map(|value| (value - middle) * (value - middle)).collect::<Vec<_>>()).sqrt();
    values.iter().map(|value| ((value - middle) / spread.max(1e-6)).clamp(-3.0, 3.0)).collect()
}

/// The best bar lines in one metre, and the evidence that they gather.
fn barred(evidence: &[f32], beats_a_bar: usize) -> (f32, Vec<bool>) {
    let mut ways: Vec<(f32, Option<usize>)> = Vec::new();
    for (beat, gain) in evidence.iter().enumerate() {
        let from = |length: usize| {
            let cost = if length == beats_a_bar { 0.0 } else { ODD_BAR_COST };
            beat.checked_sub(length).map(|last| (ways[last].0 - cost, Some(last)))
        };
        let opening = (beat < beats_a_bar).then_some((0.0, None));
        let best =
            (2..2 * beats_a_bar - 1).filter_map(from).chain(opening).max_by(|a, b| a.0.total_cmp(&b.0));
        let (total, last) = best.unwrap_or_default();
        ways.push((total + gain, last));
    }
    let (mut starts, ending) = (vec![false; ways.len()], ways.len().saturating_sub(beats_a_bar));
    let last = ending + greatest(ways[ending..].iter().map(|way| way.0));
    let Some((total, _)) = ways.get(last) else { return (0.0, starts) };
    std::iter::successors(Some(last), |beat| ways[*beat].1).for_each(|beat| starts[beat] = true);
    (*total, starts)
}
