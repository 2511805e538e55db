//! How near to its beat a press must be, and what it is then called.

use kit::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

/// The most ticks by which a press may be off, to be perfect and to be good.
pub const PRESS_WINDOWS: Windows = Windows { perfect: 2, good: 4 };
/// Letting go is harder to time.
pub const RELEASE_WINDOWS: Windows = Windows { perfect: 5, good: 8 };
/// A press further than this from a move's beat was not meant for it.
pub const MEANT_TICKS: u32 = kit::ticks(0.25);
/// The scores that earn one, two and three stars.
pub const STAR_SCORES: [u32; 3] = [50, 80, 100];

#[derive(Clone, Copy)]
pub struct Windows {
    pub perfect: u8,
    pub good: u8,
}

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// Left out, or made while off balance.
    Missed,
    /// Too early or too late to earn anything.
    Loose,
    Good,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub grade: Grade,
    /// Ticks after its beat, if it was made at all.
    pub offset: Option<i8>,
}

impl Windows {
    pub fn grade(self, offset: i8) -> Grade {
        match offset.unsigned_abs() {
            off if off <= self.perfect => Grade::Perfect,
            off if off <= self.good => Grade::Good,
            _ => Grade::Loose,
        }
    }
}

impl Judgement {
    pub const LEFT_OUT: Self = Self { grade: Grade::Missed, offset: None };

    /// Whether it keeps the streak going.
    pub fn is_right(self) -> bool {
        self.grade >= Grade::Good
    }
}

pub fn stars(score: u32) -> usize {
    STAR_SCORES.iter().filter(|needed| score >= **needed).count()
}

pub fn milliseconds(ticks: f32) -> i32 {
    (ticks * 1000.0 / TICKS_PER_SECOND as f32).round() as i32
}
