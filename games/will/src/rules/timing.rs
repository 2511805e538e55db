//! How near to its beat each move was made. It tells the player, and changes nothing in the rules.

use kit::{Controls, TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};

use super::level::{BEAT_PIXELS, Level, PERFECT_TICKS};
use super::will::Will;
use crate::controls::Move;

/// A press further than this from a move's beat was not meant for it.
const MEANT_TICKS: u32 = ticks(0.3);
/// A defeat this far past a move is still blamed on it: the longest slide has a minion in its second beat.
const BLAMED_PIXELS: f32 = 2.0 * BEAT_PIXELS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    /// For each move of the route, how many ticks after its beat it was made.
    pub offsets: Vec<Option<i8>>,
    /// The tick and the offset of the latest.
    pub latest: Option<(u32, i8)>,
}

/// What led to a defeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Skipped(Move),
    /// By this many ticks; early is negative.
    Mistimed(i8),
    StoodUp,
}

pub fn is_on_the_beat(offset: i8) -> bool {
    i32::from(offset).abs() <= PERFECT_TICKS
}

pub fn milliseconds(ticks: f32) -> i32 {
    (ticks * 1000.0 / TICKS_PER_SECOND as f32).round() as i32
}

impl Timing {
    pub fn new(level: &Level) -> Self {
        Self { offsets: vec![None; level.route.len()], latest: None }
    }

    /// Gives what was pressed in the step from `tick` to the nearest move of its kind.
    pub fn hear(&mut self, level: &Level, controls: Controls, tick: u32) {
        let first = level.route.partition_point(|press| press.tick.saturating_add(MEANT_TICKS) < tick);
        let near = level.route.iter().zip(&mut self.offsets).skip(first);
        let meant = near
            .take_while(|(press, _)| press.tick.abs_diff(tick) <= MEANT_TICKS)
            .filter(|(press, offset)| offset.is_none() && controls.pressed(press.action.button()))
            .min_by_key(|(press, _)| press.tick.abs_diff(tick));
        if let Some((press, offset)) = meant {
            self.latest = Some((tick, *offset.insert(tick.wrapping_sub(press.tick) as i8)));
        }
    }

    pub fn on_the_beat(&self) -> usize {
        self.offsets.iter().flatten().filter(|offset| is_on_the_beat(**offset)).count()
    }

    /// Late is positive.
    pub fn mean_milliseconds(&self) -> i32 {
        let made = || self.offsets.iter().flatten().map(|offset| f32::from(*offset));
        milliseconds(made().sum::<f32>() / made().count().max(1) as f32)
    }

    /// What went wrong with the last move before the place where `will` was defeated.
    pub fn fault(&self, level: &Level, will: &Will) -> Option<Fault> {
        let index = level.route.partition_point(|press| press.x() <= will.x).checked_sub(1)?;
        let press = Some(level.route[index]).filter(|press| will.x - press.x() < BLAMED_PIXELS)?;
        match *self.offsets.get(index)? {
            None => Some(Fault::Skipped(press.action)),
            Some(offset)
                if press.action == Move::Slide && !will.is_lost() && offset <= PERFECT_TICKS as i8 =>
            {
                Some(Fault::StoodUp)
            }
            Some(offset) => (!is_on_the_beat(offset)).then_some(Fault::Mistimed(offset)),
        }
    }
}
