//! Gives each move the figure that its note suggests, and lays the columns and minions around the route.

use super::contour::Contour;
use super::plan::Plan;
use super::route::Step;
use crate::controls::Move;
use crate::rules::{
    BEAT_PIXELS, COLUMN_PIXELS, COLUMNS_A_BEAT, Level, Minion, MinionKind, Press, STEP_PIXELS, tick_of,
};

/// A melody that moves by this much within a beat is jumped after.
const LEAP_PIXELS: f32 = 3.0 * STEP_PIXELS;
const MOST_RISE_PIXELS: f32 = 5.0 * STEP_PIXELS;
const MOST_RISE_OVER_A_PIT_PIXELS: f32 = 2.0 * STEP_PIXELS;
/// A longer fall would still be going on when the next beat's move is due.
const MOST_DROP_BEFORE_A_MOVE_PIXELS: f32 = 3.0 * STEP_PIXELS;
const MOST_DROP_PIXELS: f32 = 8.0 * STEP_PIXELS;
const HELD_NOTE_BEATS: f32 = 1.3;
const TWO_BEAT_NOTE_BEATS: f32 = 1.7;
/// A figure that has not come for this many moves is taken next.
const MOST_MOVES_BETWEEN_ALIKE: usize = 7;
const MOST_ALIKE_IN_A_ROW: usize = 2;
/// A new move is asked for this many times before it is mixed with the others.
const LESSON_MOVES: usize = 3;
/// From the beat: under the top of a jump, and as far as leaves 100 ms to be late in.
const MINION_PIXELS: f32 = 80.0;
/// A slide has no arc to fit, so its minion stands further on.
const FLYER_PIXELS: f32 = 90.0;
const TAP_TICKS: u32 = 6;
const SLIDE_BEATS: f32 = 0.8;
/// Columns of a figure.
const PIT_COLUMNS: std::ops::Range<usize> = 2..6;
const WALL_COLUMN: usize = 4;
const PAST_MINION_COLUMN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Figure {
    /// Up onto a higher platform, after a melody that leaps up.
    Climb,
    /// Over a pit, after a melody that falls.
    Pit,
    /// Over a spiky minion.
    Hop,
    /// Under flyers, for as long as a note is held.
    Slide,
    /// Into a sleepy minion, on a repeated or clipped note.
    Punch,
}

impl Figure {
    fn action(self) -> Move {
        match self {
            Figure::Climb | Figure::Pit | Figure::Hop => Move::Jump,
            Figure::Slide => Move::Slide,
            Figure::Punch => Move::Punch,
        }
    }
}

struct Mason<'a> {
    level: &'a mut Level,
    steps: &'a [Step],
    contour: &'a Contour,
    plan: &'a Plan,
    /// The first column of the beat or the figure being laid, from which its others are counted.
    origin: usize,
    height: f32,
    figures: Vec<Figure>,
}

/// Replaces the level's columns, minions and route.
pub fn lay(level: &mut Level, steps: &[Step], contour: &Contour, plan: &Plan) {
    (level.columns, level.minions, level.route) = Default::default();
    let height = contour.height_at(0.0);
    let mut mason = Mason { level, steps, contour, plan, origin: 0, height, figures: Vec::new() };
    for (beat, step) in steps.iter().enumerate() {
        mason.origin = beat * COLUMNS_A_BEAT;
        match *step {
            Step::Run => mason.follow_melody_until(COLUMNS_A_BEAT),
            Step::Flat => mason.level_until(COLUMNS_A_BEAT),
            Step::Act(lag) => mason.act(beat, lag, false),
            Step::PlainAct(lag) => mason.act(beat, lag, true),
        }
    }
}

fn columns_in(beats: f32) -> usize {
    (beats * COLUMNS_A_BEAT as f32).round() as usize
}

impl Mason<'_> {
    fn has_a_move_at(&self, column: usize) -> bool {
        let lag = self.steps.get(column / COLUMNS_A_BEAT).and_then(|step| step.lag());
        lag.map(columns_in) == Some(column % COLUMNS_A_BEAT)
    }

    /// Whether another move comes less than two beats after this figure's.
    fn is_followed_closely(&self) -> bool {
        (COLUMNS_A_BEAT..2 * COLUMNS_A_BEAT).any(|column| self.has_a_move_at(self.origin + column))
    }

    fn level_until(&mut self, column: usize) {
        let length = self.level.columns.len().max(self.origin + column);
        self.level.columns.resize(length, Some(self.height as i16));
    }

    /// In steps that can be walked.
    fn follow_melody_until(&mut self, end: usize) {
        for column in self.level.columns.len()..self.origin + end {
            let x = column as f32 * COLUMN_PIXELS;
            // A note's height is reached by its start, so the stairs begin as many columns before it.
            let wanted = (0..4).rev().find_map(|ahead| {
                let gap = self.contour.height_at(x + ahead as f32 * COLUMN_PIXELS) - self.height;
                (gap.abs() > ahead as f32 * STEP_PIXELS).then_some(gap)
            });
            // The run-up to a move is level.
            if !self.has_a_move_at(column + 1) {
                self.height += wanted.unwrap_or(0.0).clamp(-STEP_PIXELS, STEP_PIXELS);
            }
            self.level.columns.push(Some(self.height as i16));
        }
    }

    fn act(&mut self, beat: usize, lag: f32, is_plain: bool) {
        self.follow_melody_until(columns_in(lag));
        self.origin += columns_in(lag);
        let x = (beat as f32 + lag) * BEAT_PIXELS;
        let rise = if is_plain { 0.0 } else { self.contour.height_at(x + BEAT_PIXELS) - self.height };
        let figure = self.choose_figure(x, rise);
        let tick = tick_of(self.level.second_at(x));
        let mut press = Press { action: figure.action(), beat, lag, tick, held_ticks: TAP_TICKS };
        match figure {
            Figure::Climb => {
                self.level_until(WALL_COLUMN);
                self.height += rise.min(MOST_RISE_PIXELS);
                self.level_until(COLUMNS_A_BEAT);
            }
            Figure::Pit => self.dig(rise),
            Figure::Hop => self.post(MinionKind::Spiky, x, is_plain || self.is_followed_closely()),
            Figure::Punch => self.post(MinionKind::Sleepy, x, is_plain),
            Figure::Slide => {
                let is_long = self.beats_held(x) >= TWO_BEAT_NOTE_BEATS
                    && self.steps.get(beat + 1) == Some(&Step::Run)
                    && !self.is_followed_closely()
                    && beat + 3 < self.steps.len();
                let last_x = if is_long { x + BEAT_PIXELS } else { x };
                if is_long {
                    self.post(MinionKind::Flyer, x, true);
                    self.origin += COLUMNS_A_BEAT;
                }
                let end = self.level.second_at(last_x + SLIDE_BEATS * BEAT_PIXELS);
                press.held_ticks = tick_of(end) - tick;
                self.post(MinionKind::Flyer, last_x, is_plain);
            }
        }
        self.figures.push(figure);
        self.level.route.push(press);
    }

    fn dig(&mut self, rise: f32) {
        let most_drop =
            if self.is_followed_closely() { MOST_DROP_BEFORE_A_MOVE_PIXELS } else { MOST_DROP_PIXELS };
        self.level_until(PIT_COLUMNS.start);
        self.level.columns.extend(PIT_COLUMNS.map(|_| None));
        self.height += rise.clamp(-most_drop, MOST_RISE_OVER_A_PIT_PIXELS);
        self.level_until(COLUMNS_A_BEAT);
    }

    fn post(&mut self, kind: MinionKind, move_x: f32, stays_level: bool) {
        let x = move_x + if kind == MinionKind::Flyer { FLYER_PIXELS } else { MINION_PIXELS };
        self.level.minions.push(Minion { kind, x, ground: self.height });
        if stays_level {
            return self.level_until(COLUMNS_A_BEAT);
        }
        self.level_until(PAST_MINION_COLUMN);
        self.follow_melody_until(COLUMNS_A_BEAT);
    }

    fn beats_held(&self, x: f32) -> f32 {
        self.contour.starting_at(x).map_or(0.0, |(_, mark)| (mark.end_x - mark.x) / BEAT_PIXELS)
    }

    fn choose_figure(&self, x: f32, rise: f32) -> Figure {
        let moves = self.plan.passages[self.level.stretch_index(x)].moves;
        let is_overdue = |figure: &Figure| {
            let since = self.figures.iter().rev().take_while(|last| *last != figure).count();
            // A leap or a held note comes before variety, but only a pit keeps the floor from being safe.
            let is_plain_note = rise.abs() < LEAP_PIXELS && self.beats_held(x) < HELD_NOTE_BEATS;
            since >= MOST_MOVES_BETWEEN_ALIKE && (*figure == Figure::Pit || is_plain_note)
        };
        let is_allowed = |figure: &Figure| {
            moves.contains(&figure.action()) && (*figure != Figure::Climb || rise > STEP_PIXELS)
        };
        let is_fresh = |figure: &Figure| {
            self.figures.iter().rev().take_while(|last| *last == figure).count() < MOST_ALIKE_IN_A_ROW
        };
        let due = match self.lesson(x) {
            _ if self.figures.is_empty() => Some(Figure::Hop),
            Some(lesson) => Some(lesson),
            None => [Figure::Pit, Figure::Punch, Figure::Slide, Figure::Hop]
                .into_iter()
                .filter(is_allowed)
                .find(is_overdue),
        };
        let suited = || self.suited_figures(x, rise).into_iter().filter(is_allowed).find(is_fresh);
        due.or_else(suited).unwrap_or(Figure::Hop)
    }

    /// The figure of a move that this passage brings in, for its first few times.
    fn lesson(&self, x: f32) -> Option<Figure> {
        let passages = &self.plan.passages[..=self.level.stretch_index(x)];
        let is_first = |action: &Move| passages[0].moves.contains(action);
        let newest = passages.last()?.moves.last().filter(|action| !is_first(action))?;
        let times = self.figures.iter().filter(|figure| figure.action() == *newest).count();
        [Figure::Slide, Figure::Punch]
            .into_iter()
            .find(|figure| figure.action() == *newest && times < LESSON_MOVES)
    }

    /// Best first.
    fn suited_figures(&self, x: f32, rise: f32) -> [Figure; 3] {
        use Figure::{Climb, Hop, Pit, Punch, Slide};
        let Some((index, mark)) = self.contour.starting_at(x) else {
            return if rise >= LEAP_PIXELS { [Climb, Punch, Hop] } else { [Punch, Hop, Pit] };
        };
        let next = self.contour.marks.get(index + 1);
        let to_next = next.map_or(f32::MAX, |next| (next.x - mark.x) / BEAT_PIXELS);
        let turn = next.map_or(0, |next| i32::from(next.tone.pitch) - i32::from(mark.tone.pitch));
        let is_clipped = self.beats_held(x) < 0.5 * to_next.min(1.0);
        match () {
            () if rise >= LEAP_PIXELS => [Climb, Pit, Hop],
            () if rise <= -LEAP_PIXELS => [Pit, Slide, Hop],
            () if to_next >= HELD_NOTE_BEATS && !is_clipped => [Slide, Hop, Pit],
            () if turn == 0 || is_clipped => [Punch, Hop, Pit],
            () if turn > 0 => [Hop, Climb, Pit],
            () if to_next < 0.9 => [Punch, Slide, Pit],
            () => [Slide, Pit, Hop],
        }
    }
}
