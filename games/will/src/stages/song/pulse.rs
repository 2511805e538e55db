//! The beats that Will runs to: the song's own, halved or doubled where they are too fast or too slow.

use audio::Score;

use super::beat::Beat;
use super::tracking;

/// 193 bpm. Any faster, and Will would see less than 1.2 s ahead.
pub const SHORTEST_SECONDS: f64 = 0.31;
/// A beat that swings is divided in three only if it is this long.
const THREEFOLD_SECONDS: f64 = 3.0 * 0.383;
/// A beat this long is divided.
const DIVIDED_SECONDS: f64 = 0.8;
/// A bar keeps the last bar's division up to here, so that a wavering tempo does not flip the speed.
const KEPT_SECONDS: f64 = 0.95;
/// A quick waltz may take a whole bar as its beat.
pub const LONGEST_SECONDS: f64 = 1.17;
const SAME_TIME_SECONDS: f64 = 1e-3;

/// How a bar's written beats become Will's.
#[derive(Clone, Copy, PartialEq)]
enum Fold {
    Merge(usize),
    Divide(usize),
}

impl Fold {
    fn seconds(self, written: f64) -> f64 {
        match self {
            Fold::Merge(count) => written * count as f64,
            Fold::Divide(count) => written / count as f64,
        }
    }

    fn choose(written: f64, beats_a_bar: usize, swings: bool, shortest_seconds: f64) -> Self {
        if written >= DIVIDED_SECONDS {
            let mut count = if swings && written >= THREEFOLD_SECONDS { 3 } else { 2 };
            while written / count as f64 >= DIVIDED_SECONDS {
                count *= 2;
            }
            return if swings && count == 2 { Fold::Merge(1) } else { Fold::Divide(count) };
        }
        let mut count = 1;
        while written * (count as f64) < shortest_seconds {
            count *= if beats_a_bar == 3 * count { 3 } else { 2 };
        }
        Fold::Merge(count)
    }
}

/// From zero to past the last note's end.
pub fn beats(score: &Score, shortest_seconds: f64) -> Vec<Beat> {
    let written = written_beats(score, shortest_seconds);
    even_out(tracking::beats_by_ear(score, &written).unwrap_or(written), score.seconds(), shortest_seconds)
}

fn written_beats(score: &Score, shortest_seconds: f64) -> Vec<Beat> {
    let (swings, end) = (divides_in_three(score), score.seconds());
    let (mut beats, mut fold) = (Vec::new(), None::<Fold>);
    for bar in score.bars.windows(2) {
        let index_of = |at: f64| score.beats.partition_point(|beat| *beat < at - SAME_TIME_SECONDS);
        let (first, last) = (index_of(bar[0]), index_of(bar[1]));
        let Some(lines) = score.beats.get(first..=last).filter(|lines| lines.len() > 1) else { continue };
        let written = (bar[1] - bar[0]) / (last - first) as f64;
        let kept = fold.filter(|fold| (shortest_seconds..KEPT_SECONDS).contains(&fold.seconds(written)));
        let chosen = kept.unwrap_or(Fold::choose(written, last - first, swings, shortest_seconds));
        let times: Vec<f64> = match *fold.insert(chosen) {
            Fold::Merge(count) => lines[..lines.len() - 1].iter().copied().step_by(count).collect(),
            Fold::Divide(count) => {
                lines.windows(2).flat_map(|beat| divide(beat[0], beat[1], count)).collect()
            }
        };
        let times = times.into_iter().take_while(|at| *at <= end + LONGEST_SECONDS);
        beats.extend(times.enumerate().map(|(index, at)| Beat { at, starts_bar: index == 0 }));
    }
    beats
}

fn divide(from: f64, to: f64, count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |step| from + (to - from) * step as f64 / count as f64)
}

/// Whether more notes fall on thirds of the beat than on its half, as in 6/8 or swing.
fn divides_in_three(score: &Score) -> bool {
    let near = |shares: &[f64]| {
        let phases = score.notes.iter().filter_map(|note| tracking::phase(&score.beats, note.at));
        phases.filter(|phase| shares.iter().any(|share| (phase - share).abs() < 0.05)).count()
    };
    near(&[1.0 / 3.0, 2.0 / 3.0]) > near(&[0.5])
}

/// Brings every beat within the limits, whatever the file does, and carries them on past `end`.
pub fn even_out(beats: Vec<Beat>, end: f64, shortest_seconds: f64) -> Vec<Beat> {
    let mut even = vec![Beat { at: beats.first().map_or(0.0, |beat| beat.at), starts_bar: true }];
    for beat in beats {
        // A bar line pushes out the beat before it, rather than be lost itself.
        let crowds = |last: &Beat| beat.at - last.at < shortest_seconds;
        if beat.starts_bar && even.last().is_some_and(|last| crowds(last) && !last.starts_bar) {
            even.pop();
        }
        let last = even[even.len() - 1];
        if !crowds(&last) {
            let count = ((beat.at - last.at) / LONGEST_SECONDS).ceil() as usize;
            even.extend(divide(last.at, beat.at, count).skip(1).map(|at| Beat { at, starts_bar: false }));
            even.push(beat);
        }
    }
    let length = even.last_chunk().map_or(0.5, |[before, last]| last.at - before.at);
    while even.len() < 2 || even[even.len() - 2].at <= end {
        even.push(Beat { at: even[even.len() - 1].at + length, starts_bar: false });
    }
    even
}
