//! Which beats ask for a move. Nothing here is random, so a phrase that comes back is played the same way.

use super::contour::Contour;
use super::{BEAT_PIXELS, Level, Plan};
use crate::song::Beat;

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

/// What a beat is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Run,
    /// A move, in the figure that suits the music.
    Act,
    /// A move on level ground, after the first figure failed its proof.
    PlainAct,
    /// Level ground, after that failed too.
    Flat,
}

impl Step {
    pub fn acts(self) -> bool {
        matches!(self, Step::Act | Step::PlainAct)
    }
}

/// One step for each beat.
pub fn choose(level: &Level, beats: &[Beat], contour: &Contour, plan: &Plan) -> Vec<Step> {
    let mut steps = vec![Step::Run; beats.len()];
    let open = level.lead_in_beats()..beats.len().saturating_sub(CLOSING_BEATS);
    let mut bars_heard = vec![0; plan.passages.len()];
    for bar in bars(beats, open.clone()) {
        let passage = level.stretch_index(bar.start as f32 * BEAT_PIXELS);
        let effort = plan.passages[passage].effort;
        // Rounding is carried through four bars, the usual phrase.
        let due = |bars: usize| (effort * bar.len() * bars).div_ceil(16);
        let budget = due(bars_heard[passage] % 4 + 1) - due(bars_heard[passage] % 4);
        bars_heard[passage] += 1;

        let mut accents: Vec<_> = bar.map(|beat| (beat, accent(level, contour, beat, beats[beat]))).collect();
        accents.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut chosen = 0;
        for (beat, accent) in accents {
            // The accompaniment alone earns only half of a bar's moves.
            let allowed = if accent >= 1.0 { budget } else { budget.div_ceil(2) };
            let is_crowded = effort <= SPACED_EFFORT && (steps[beat - 1].acts() || steps[beat + 1].acts());
            if accent > 0.0 && chosen < allowed && !is_crowded {
                steps[beat] = Step::Act;
                chosen += 1;
            }
        }
    }
    if !open.is_empty() && !steps.contains(&Step::Act) {
        steps[open.start] = Step::Act;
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

/// How much the music leans on a beat: 0 in silence, and 1 or more where a note of the melody starts.
fn accent(level: &Level, contour: &Contour, index: usize, beat: Beat) -> f32 {
    let x = index as f32 * BEAT_PIXELS;
    let downbeat = f32::from(u8::from(beat.starts_bar));
    let Some((number, mark)) = contour.starting_at(x) else {
        let notes = &level.music.notes;
        let first = notes.partition_point(|note| note.at < beat.at - ON_BEAT_SECONDS);
        let played =
            notes[first..].iter().take_while(|note| note.at < beat.at + ON_BEAT_SECONDS).take(8).count();
        return if played == 0 { 0.0 } else { BACKING_ACCENT + 0.3 * downbeat + 0.02 * played as f32 };
    };
    let next_x = contour.marks.get(number + 1).map_or(mark.end_x, |next| next.x);
    let length = ((next_x - mark.x) / BEAT_PIXELS).min(2.0);
    let leap = ((contour.height_at(x + BEAT_PIXELS) - mark.height).abs() / 60.0).min(1.0);
    1.0 + 0.5 * downbeat + 0.45 * length + 0.4 * leap + 0.5 * f32::from(mark.tone.velocity) / 127.0
}

pub fn make_plainer(steps: &mut [Step], faulty_beats: &[usize]) {
    for beat in faulty_beats {
        steps[*beat] = if steps[*beat] == Step::Act { Step::PlainAct } else { Step::Flat };
    }
}
