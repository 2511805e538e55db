//! The last level's contest: Will's right answers drain Sloth's meter.

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::level::{BEAT_PIXELS, Level};
use super::runner::Runner;
use super::will::STEP_PIXELS;
use crate::controls::Move;

/// The share of the answers, in percent, that drains the meter.
const NEEDED_PERCENT: usize = 85;
/// A move is judged over this stretch around its beat, which holds its minion or its pit.
const WINDOW_PIXELS: (f32, f32) = (-0.4 * BEAT_PIXELS, 0.55 * BEAT_PIXELS);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub right_answers: usize,
    /// The tick of the last right answer.
    pub answered_at: Option<u32>,
    /// The index in the route of the move to be judged next.
    next: usize,
}

impl Duel {
    /// Call after each of the runner's steps. Says whether it gave a right answer.
    pub fn judge(&mut self, level: &Level, runner: &Runner, events: &[Event]) -> bool {
        let Some(press) = level.route.get(self.next) else { return false };
        let past = runner.will.x - press.x();
        // From the floor, in front of the stage, no answer counts.
        let is_on_stage = level.top_at(runner.will.x).is_none_or(|top| runner.will.y >= top - STEP_PIXELS);
        let is_right = is_on_stage
            && past >= WINDOW_PIXELS.0
            && match press.action {
                Move::Jump => events.contains(&Event::Jumped),
                Move::Slide => runner.will.is_sliding && past >= 0.0,
                Move::Punch => events.iter().any(|event| matches!(event, Event::Beat(_))),
            };
        if is_right {
            self.right_answers += 1;
            self.answered_at = Some(runner.tick);
        }
        self.next += usize::from(is_right || past > WINDOW_PIXELS.1);
        is_right
    }

    /// From 1 down to 0. It falls with each right answer, and what is left goes when the duel is won.
    pub fn meter(&self, level: &Level) -> f32 {
        if self.is_won(level) {
            0.0
        } else {
            1.0 - self.right_answers as f32 / level.route.len().max(1) as f32
        }
    }

    pub fn is_won(&self, level: &Level) -> bool {
        self.next >= level.route.len() && !self.is_lost(level)
    }

    /// Whether too few answers are left to drain the meter.
    pub fn is_lost(&self, level: &Level) -> bool {
        let wrong_answers = self.next.saturating_sub(self.right_answers);
        wrong_answers * 100 > level.route.len() * (100 - NEEDED_PERCENT)
    }
}
