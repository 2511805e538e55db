//! Finds the beat of a file, such as one played in freely, whose written beats say nothing of its notes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use audio::Score;

use super::beat::Beat;

const FRAMES_A_SECOND: f64 = 100.0;
/// The beat's length is looked for between these, in frames.
const PERIODS: RangeInclusive<usize> = 42..=80;
/// With fewer notes there is too little to hear a pulse in.
const FEWEST_NOTES: usize = 32;
/// A written beat counts as played when a note starts within this share of a beat from it.
const ON_BEAT_SHARE: f64 = 0.06;
/// Of notes played with no regard to the written beat, about 12% still fall on one.
const FREE_BELOW_SHARE: f64 = 0.17;
const ON_GRID_SHARE: f64 = 0.012;
const SEQUENCED_ABOVE_SHARE: f64 = 0.6;
/// Written beats give way to those found by ear if this much more of the latter are played:
/// at the written tempo, and at another.
const SHIFT_MARGIN: f64 = 0.15;
const TEMPO_MARGIN: f64 = 0.4;
/// The cost of a beat that is longer or shorter than the period, against an average note's pull.
const STEADINESS: f32 = 60.0;
const BEATS_A_BAR: usize = 4;

/// How far through its beat the second `at` is, from 0 to 1.
pub fn phase(beats: &[f64], at: f64) -> Option<f64> {
    let next = beats.partition_point(|beat| *beat <= at);
    let (from, to) = (beats.get(next.checked_sub(1)?)?, beats.get(next)?);
    Some((at - from) / (to - from))
}

/// `None` when the written beats fit the notes.
pub fn beats_by_ear(score: &Score, written: &[Beat]) -> Option<Vec<Beat>> {
    if score.notes.len() < FEWEST_NOTES {
        return None;
    }
    if is_played_freely(score) {
        return track(score, PERIODS);
    }
    // Sequenced, but some of it may be shifted from its bar lines, or at another tempo than it says.
    let written_share = played_share(score, written);
    let if_better = |periods: RangeInclusive<usize>, margin: f64| {
        let to_beat = Some(written_share + margin).filter(|share| *share < 1.0)?;
        track(score, periods).filter(|beats| played_share(score, beats) > to_beat)
    };
    let mut lengths: Vec<_> = written.windows(2).map(|pair| pair[1].at - pair[0].at).collect();
    lengths.sort_by(f64::total_cmp);
    let period =
        ((lengths.get(lengths.len() / 2)? * FRAMES_A_SECOND).round() as usize).max(*PERIODS.start() / 2);
    let shifted = if_better(period..=period, SHIFT_MARGIN);
    let to_retime = shifted.as_ref().map_or(0.0, |beats| played_share(score, beats) - written_share);
    if_better(PERIODS, TEMPO_MARGIN.max(to_retime + SHIFT_MARGIN)).or(shifted)
}

/// Of the beats that are nearest to some note, the share on which one starts.
fn played_share(score: &Score, beats: &[Beat]) -> f64 {
    let beats = &beats.iter().map(|beat| beat.at).collect::<Vec<_>>();
    let mut played = BTreeMap::<usize, bool>::new();
    for note in &score.notes {
        let Some(phase) = phase(beats, note.at) else { continue };
        let nearest = beats.partition_point(|beat| *beat <= note.at) + usize::from(phase > 0.5);
        *played.entry(nearest).or_default() |= (phase - phase.round()).abs() < ON_BEAT_SHARE;
    }
    played.values().filter(|is_played| **is_played).count() as f64 / played.len().max(1) as f64
}

fn track(score: &Score, periods: RangeInclusive<usize>) -> Option<Vec<Beat>> {
    let accents = accents(score);
    let likeness = |period: &usize| -> f32 {
        let at_lag =
            |lag: usize| accents.iter().zip(accents.iter().skip(lag)).map(|(a, b)| a * b).sum::<f32>();
        at_lag(*period) + 0.5 * at_lag(2 * period)
    };
    let (period, _) = periods.map(|period| (period, likeness(&period))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let frames = steadiest_path(&accents, period);
    let weight =
        |lead: &usize| frames.iter().skip(*lead).step_by(BEATS_A_BAR).map(|at| accents[*at]).sum::<f32>();
    let lead = (0..BEATS_A_BAR).max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
    let beat = |(index, frame): (usize, &usize)| Beat {
        at: *frame as f64 / FRAMES_A_SECOND,
        starts_bar: index % BEATS_A_BAR == lead,
    };
    let mut beats: Vec<_> = frames.iter().enumerate().map(beat).collect();
    // The path starts within a period of zero, and a note may come before it.
    beats.insert(0, Beat { at: beats.first()?.at - period as f64 / FRAMES_A_SECOND, starts_bar: true });
    Some(beats)
}

fn is_played_freely(score: &Score) -> bool {
    let share_near = |divisions: f64, within: f64| {
        let phases = score.notes.iter().filter_map(|note| phase(&score.beats, note.at));
        let near = phases.filter(|phase| (phase - (phase * divisions).round() / divisions).abs() < within);
        near.count() as f64 / score.notes.len() as f64
    };
    share_near(1.0, ON_BEAT_SHARE) < FREE_BELOW_SHARE
        && share_near(8.0, ON_GRID_SHARE).max(share_near(6.0, ON_GRID_SHARE)) < SEQUENCED_ABOVE_SHARE
}

/// How much starts in each frame, where an average note is 1.
fn accents(score: &Score) -> Vec<f32> {
    const BLUR: [f32; 5] = [0.3, 0.7, 1.0, 0.7, 0.3];
    let pull = |note: &audio::Note| f32::from(note.velocity) * (0.3 + note.seconds.min(1.0));
    let mean = score.notes.iter().map(pull).sum::<f32>() / score.notes.len() as f32;
    let mut accents = vec![0.0; (score.seconds() * FRAMES_A_SECOND) as usize + 2 * BLUR.len()];
    for note in &score.notes {
        let frame = (note.at * FRAMES_A_SECOND).round() as usize;
        for (offset, share) in BLUR.iter().enumerate() {
            accents[(frame + offset).saturating_sub(BLUR.len() / 2)] += share * pull(note) / mean;
        }
    }
    accents
}

/// The frames, about `period` apart, that gather the most accents: Ellis's dynamic programme.
fn steadiest_path(accents: &[f32], period: usize) -> Vec<usize> {
    let strain = |gap: usize| {
        let stretch = kit::libm::logf(gap as f32 / period as f32);
        (gap, STEADINESS * stretch * stretch)
    };
    let gaps: Vec<_> = (period * 3 / 4..=period * 4 / 3).map(strain).collect();
    let mut best: Vec<(f32, Option<usize>)> = Vec::with_capacity(accents.len());
    for (frame, accent) in accents.iter().enumerate() {
        let reachable = gaps.iter().filter(|(gap, _)| frame >= period.max(*gap));
        let from = reachable.map(|(gap, cost)| (best[frame - gap].0 - cost, Some(frame - gap)));
        let (gathered, before) = from.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        best.push((gathered + accent, before));
    }
    let last =
        (best.len().saturating_sub(period)..best.len()).max_by(|a, b| best[*a].0.total_cmp(&best[*b].0));
    let mut path: Vec<_> = std::iter::successors(last, |frame| best[*frame].1).collect();
    path.reverse();
    path
}
