//! The stretches of a recording in which a beat can be heard.

use super::curve::{second_of, smoothed};
use super::findings::Analysis;
use super::tempo::{STEP_FRAMES, Tempo};

const SHORTEST_STEPS: usize = 4;
/// In the tempo's clarity. Speech and random chimes stay under the first.
const FAINT_PULSE: f32 = 0.08;
const CLEAR_PULSE: f32 = 0.14;
/// The tempo is heard over a long window, so a pulse seems to reach up to this far into a passage that has none.
const SPILL_SECONDS: f64 = 5.0;
/// A pulse's true edge is looked for this far in. If it is not found, the whole spill is taken off.
const SEARCHED_SECONDS: f64 = 7.0;
/// A sound this near a beat is that beat's.
const ON_BEAT_SECONDS: f64 = 0.02;
/// At a true edge this many beats in a row have a sound, and all but one of as many again.
const EDGE_BEATS: usize = 4;
/// Speech meets a beat or two by chance, so the outermost of them are not counted on.
const DOUBTED_BEATS: usize = 2;
/// The sound of a pulse's outermost beat lies within it by this much.
const MARGIN_SECONDS: f64 = 0.04;

/// In milliseconds. `first` and `last` are the seconds at which the song's sound begins and ends.
pub fn find(tempo: &Tempo, analysis: &Analysis, beats: &[f64], (first, last): (f64, f64)) -> Vec<(u32, u32)> {
    let sounds: Vec<_> = analysis.timed_sounds().map(|(at, _)| at).collect();
    let is_played = |beat: &f64| {
        let next = sounds.get(sounds.partition_point(|at| *at < beat - ON_BEAT_SECONDS));
        next.is_some_and(|at| *at < beat + ON_BEAT_SECONDS)
    };
    let trim = |(from, to): (f64, f64)| {
        let inside = &beats[beats.partition_point(|at| *at < from)..beats.partition_point(|at| *at < to)];
        let mut inside: Vec<_> = inside.iter().map(|at| (*at, is_played(at))).collect();
        let start = edge(&inside, from).map_or(from + SPILL_SECONDS, |at| at - MARGIN_SECONDS);
        inside.reverse();
        let end = edge(&inside, to).map_or(to - SPILL_SECONDS, |at| at + MARGIN_SECONDS);
        let ms = |at: f64| (at * 1000.0) as u32;
        (ms(if from > first { start } else { from }), ms(if to < last { end } else { to }))
    };
    rough(tempo).into_iter().map(trim).filter(|(from, to)| from < to).collect()
}

/// In seconds. A stretch counts if its beat is clear somewhere, and lasts for as long as it is faintly there.
fn rough(tempo: &Tempo) -> Vec<(f64, f64)> {
    let second = |step: usize| second_of((step * STEP_FRAMES) as f64);
    let (mut pulses, mut start) = (Vec::new(), 0);
    for stretch in smoothed(&tempo.clarity, 2).chunk_by(|a, b| (*a > FAINT_PULSE) == (*b > FAINT_PULSE)) {
        if stretch.iter().filter(|clarity| **clarity > CLEAR_PULSE).count() >= SHORTEST_STEPS {
            pulses.push((second(start), second(start + stretch.len())));
        }
        start += stretch.len();
    }
    pulses
}

/// The outermost beat that is surely the music's. `beats` go inwards from `rough`, each with whether it has a sound.
fn edge(beats: &[(f64, bool)], rough: f64) -> Option<f64> {
    let silent = |beats: &[(f64, bool)]| beats.iter().filter(|(_, is_played)| !is_played).count();
    let run =
        beats.windows(2 * EDGE_BEATS).find(|run| silent(&run[..EDGE_BEATS]) == 0 && silent(run) <= 1)?;
    Some(run[DOUBTED_BEATS].0).filter(|at| (at - rough).abs() < SEARCHED_SECONDS)
}
