//! What the player is told of their timing: what ended a try, and which way their presses lean.

use serde::{Deserialize, Serialize};

use super::grade::{Grade, milliseconds};
use super::judge::Judge;
use super::level::{BEAT_PIXELS, Level};
use super::will::Will;
use crate::controls::Move;

/// A defeat this far past a move's end is still blamed on it.
const BLAMED_PIXELS: f32 = BEAT_PIXELS;
/// A lean is steady when this many presses, three in four on one side of the beat, are this far off on average.
const FEWEST_PRESSES: usize = 16;
const LEAST_LEAN_MILLISECONDS: i32 = 25;
/// Or when so few, all on one side, are this far off: such a player may never get to make more.
const FEWEST_FAR_PRESSES: usize = 4;
const FAR_MILLISECONDS: i32 = 100;

/// What led to a defeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Skipped(Move),
    /// By this many ticks; early is negative.
    Mistimed(i8),
    StoodUp,
    /// Too many of them, in a duel: with the answers in sight, and without.
    Slips,
    Forgot,
}

impl Fault {
    /// What went wrong with the last move before the place where `will` was defeated.
    pub fn find(level: &Level, judge: &Judge, will: &Will) -> Option<Self> {
        let index = level.move_at(will.x)?;
        let press = Some(level.route[index]).filter(|press| will.x - press.end_x < BLAMED_PIXELS)?;
        let start = judge.starts[index].and_then(|start| Some((start.grade, start.offset?)));
        match start {
            None => Some(Self::Skipped(press.action)),
            Some((grade, offset)) if press.action == Move::Slide && (offset < 0 || grade >= Grade::Good) => {
                Some(Self::StoodUp)
            }
            Some((grade, offset)) => {
                (grade != Grade::Perfect && offset != 0).then_some(Self::Mistimed(offset))
            }
        }
    }
}

/// Late is positive.
pub fn mean_milliseconds(offsets: &[i8]) -> i32 {
    milliseconds(offsets.iter().copied().map(f32::from).sum::<f32>() / offsets.len().max(1) as f32)
}

/// The mean, if the presses are off so steadily that the sound is likely to be what is late or early.
pub fn steady_lean(offsets: &[i8]) -> Option<i32> {
    let mean = mean_milliseconds(offsets);
    let agreeing = offsets.iter().filter(|offset| i32::from(**offset) * mean > 0).count();
    let is_steady = offsets.len() >= FEWEST_PRESSES && 4 * agreeing >= 3 * offsets.len();
    let is_far =
        agreeing == offsets.len() && agreeing >= FEWEST_FAR_PRESSES && mean.abs() >= FAR_MILLISECONDS;
    (is_steady && mean.abs() >= LEAST_LEAN_MILLISECONDS || is_far).then_some(mean)
}
