//! Which beats ask for a move. Nothing here is random, so a phrase that comes back is played the same way.

use super::contour::Contour;
use super::plan::Plan;
use crate::rules::{BEAT_PIXELS, Level};
use crate::stages::song::Beat;

/// Will only runs in the last beats, up to the finish.
const CLOSING_BEATS: usize = 3;
/// Short bars are taken together, up to this many beats.
const FEWEST_BEATS_A_BAR: usize = 3;
const MOST_BEATS_A_BAR: usize = 6;
/// Up to this effort, no two moves come on neighbouring beats.
const SPACED_EFFORT: usize = 6;
/// The accent of a beat that only the accompaniment plays.
const BACKING_ACCENT: f32 = 0.3;
const ON_BEAT_SECONDS: f64 = 0.06;
/// The shares of a beat at which a note may be syncopated, straight or swung, and how near it must start.
const OFF_BEATS: [f32; 2] = [0.5, 2.0 / 3.0];
const OFF_BEAT_PIXELS: f32 = 0.04 * BEAT_PIXELS;
/// A syncopated note has no other after it until this far into the next beat.
const TIED_BEATS: f32 = 1.25;
/// What a downbeat or a syncopation adds to a note's accent.
const STRESS: f32 = 0.5;
/// The accent of a beat through which a note of the melody is only held.
const HELD_ACCENT: f32 = 0.1;

/// What a beat is to hold. A move comes with the share of the beat that it waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Run,
    /// A move, in the figure that suits the music.
    Act(f32),
    /// A move on level ground, after the first figure failed its proof.
    PlainAct(f32),
    /// Level ground, after that failed too.
    Flat,
}

impl Step {
    /// `None` if it has no move.
    pub fn lag(self) -> Option<f32> {
        match self {
            Step::Act(lag) | Step::PlainAct(lag) => Some(lag),
            Step::Run | Step::Flat => None,
        }
    }
}

/// A place where the music would bear a move.
struct Opening {
    beat: usize,
    lag: f32,
    accent: f32,
}

/// One step for each beat.
pub fn choose(level: &Level, beats: &[Beat], contour: &Contour, plan: &Plan) -> Vec<Step> {
    let mut steps = vec![Step::Run; beats.len()];
    let open = level.lead_in_beats()..beats.len().saturating_sub(CLOSING_BEATS);
    let mut bars_heard = vec![0; plan.passages.len()];
    let (mut openings_heard, mut moves) = (0, 0);
    for bar in bars(beats, open.clone()) {
        let passage = level.stretch_index(bar.start as f32 * BEAT_PIXELS);
        let effort = plan.passages[passage].effort;
        // Rounding is carried through four bars, the usual phrase.
        let due = |bars: usize| (effort * bar.len() * bars).div_ceil(16);
        let budget = due(bars_heard[passage] % 4 + 1) - due(bars_heard[passage] % 4);
        bars_heard[passage] += 1;

        let on_beats = bar.clone().map(|beat| on_beat(level, contour, plan, beat, beats[beat]));
        let off_beats = bar.filter(|_| plan.syncopates).filter_map(|beat| off_beat(contour, beat));
        let mut openings: Vec<_> = on_beats.filter(|opening| opening.accent > 0.0).chain(off_beats).collect();
        openings.sort_by(|a, b| b.accent.total_cmp(&a.accent));
        openings_heard += openings.len();
        let most_moves = (openings_heard * plan.notes_percent).div_ceil(100);
        let (least_gap, mut chosen) = (if effort <= SPACED_EFFORT { 2.0 } else { 1.0 }, 0);
        for Opening { beat, lag, accent } in openings {
            // The accompaniment alone earns only half of a bar's moves.
            let allowed = if accent >= 1.0 { budget } else { budget.div_ceil(2) };
            let is_crowded = (beat - 1..=beat + 1).zip([-1.0, 0.0, 1.0]).any(|(near, apart)| {
                steps[near].lag().is_some_and(|other| (other - lag + apart).abs() < least_gap)
            });
            if chosen < allowed && moves < most_moves && !is_crowded {
                steps[beat] = Step::Act(lag);
                (chosen, moves) = (chosen + 1, moves + 1);
            }
        }
    }
    if !open.is_empty() && moves == 0 {
        steps[open.start] = Step::Act(0.0);
    }
    steps
}

fn bars(beats: &[Beat], open: std::ops::Range<usize>) -> Vec<std::ops::Range<usize>> {
    let mut bars = Vec::<std::ops::Range<usize>>::new();
    for beat in open {
        let room = if beats[beat].starts_bar { FEWEST_BEATS_A_BAR } else { MOST_BEATS_A_BAR };
        match bars.last_mut() {
            Some(bar) if bar.len() < room => bar.end = beat + 1,
            _ => bars.push(beat..beat + 1),
        }
    }
    bars
}

/// Its accent is 0 in silence, and 1 or more where a note of the melody starts.
fn on_beat(level: &Level, contour: &Contour, plan: &Plan, index: usize, beat: Beat) -> Opening {
    let x = index as f32 * BEAT_PIXELS;
    let downbeat = f32::from(u8::from(beat.starts_bar));
    let backing = || {
        let notes = &level.music.notes;
        let first = notes.partition_point(|note| note.at < beat.at - ON_BEAT_SECONDS);
        let played = notes[first..].iter().take_while(|note| note.at < beat.at + ON_BEAT_SECONDS);
        let is_held =
            contour.heard_at(x).is_some_and(|mark| (mark.x..mark.end_x - BEAT_PIXELS / 2.0).contains(&x));
        match played.take(8).count() {
            0 if is_held && plan.fills_held_notes => HELD_ACCENT,
            0 => 0.0,
            played => BACKING_ACCENT + 0.3 * downbeat + 0.02 * played as f32,
        }
    };
    let melody =
        contour.starting_at(x).map(|(number, _)| note_accent(contour, number, x) + STRESS * downbeat);
    Opening { beat: index, lag: 0.0, accent: melody.unwrap_or_else(backing) }
}

/// A note of the melody that starts between this beat and the next, and takes the next one's place.
fn off_beat(contour: &Contour, beat: usize) -> Option<Opening> {
    let x = beat as f32 * BEAT_PIXELS;
    let number =
        contour.marks.partition_point(|mark| mark.x < x + TIED_BEATS * BEAT_PIXELS).checked_sub(1)?;
    let start = contour.marks[number].x;
    let lag = OFF_BEATS.into_iter().find(|lag| (x + lag * BEAT_PIXELS - start).abs() < OFF_BEAT_PIXELS)?;
    Some(Opening { beat, lag, accent: note_accent(contour, number, start) + STRESS })
}

/// How much the music leans on a note of the melody, for a move at `x`.
fn note_accent(contour: &Contour, number: usize, x: f32) -> f32 {
    let mark = contour.marks[number];
    let next_x = contour.marks.get(number + 1).map_or(mark.end_x, |next| next.x);
    let length = ((next_x - mark.x) / BEAT_PIXELS).min(2.0);
    let leap = ((contour.height_at(x + BEAT_PIXELS) - mark.height).abs() / 60.0).min(1.0);
    1.0 + 0.45 * length + 0.4 * leap + 0.5 * f32::from(mark.tone.velocity) / 127.0
}

pub fn make_plainer(steps: &mut [Step], faulty_beats: &[usize]) {
    for beat in faulty_beats {
        steps[*beat] = if let Step::Act(lag) = steps[*beat] { Step::PlainAct(lag) } else { Step::Flat };
    }
}
