//! A ball, and what may be holding it.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use crate::stages::BALL_DIAMETER;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hold {
    Plunger,
    /// Pixels from the paddle's middle.
    Paddle {
        offset: f32,
    },
    /// In the part that will eject it.
    Hole {
        part: usize,
        ticks_left: u32,
    },
    /// On the second level: pixels from the ramp's throat, and pixels a second.
    Ramp {
        ramp: usize,
        along: f32,
        speed: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub at: Vec2,
    /// A tick ago.
    pub before: Vec2,
    /// Pixels a second, before the stage's pace.
    pub velocity: Vec2,
    pub hold: Option<Hold>,
    pub watch: Watch,
    /// Pixels a second at its skin, clockwise.
    #[serde(default)]
    pub spin: f32,
    /// How far round the spin has taken it, from 0 to 1.
    #[serde(default)]
    pub turn: f32,
    /// It carries the antivirus.
    #[serde(default)]
    pub is_charged: bool,
    /// It has met no flipper since the plunger.
    #[serde(default)]
    pub is_fresh: bool,
}

impl Ball {
    pub fn new(at: Vec2, velocity: Vec2) -> Self {
        Self {
            at,
            before: at,
            velocity,
            hold: None,
            watch: Watch::default(),
            spin: 0.0,
            turn: 0.0,
            is_charged: false,
            is_fresh: false,
        }
    }

    pub fn held(at: Vec2, hold: Hold) -> Self {
        Self { hold: Some(hold), ..Self::new(at, Vec2::ZERO) }
    }

    /// It keeps its charge.
    pub fn restart(&mut self, at: Vec2, velocity: Vec2, hold: Option<Hold>) {
        *self = Self { hold, is_charged: self.is_charged, ..Self::new(at, velocity) };
    }

    /// On the plunger or the paddle.
    pub fn is_waiting(&self) -> bool {
        matches!(self.hold, Some(Hold::Plunger | Hold::Paddle { .. }))
    }

    pub fn is_free(&self) -> bool {
        self.hold.is_none()
    }
}

/// How long one ball has been getting nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub(super) anchor: Vec2,
    pub still_ticks: u32,
    /// Since it came to a square that it had not been in.
    pub(super) idle_ticks: u32,
    /// The squares, a ball wide, that it has been in since it last made progress: a row of bits for each row.
    #[serde(default)]
    visited: [u64; 32],
}

impl Watch {
    pub fn made_progress(&mut self) {
        (self.idle_ticks, self.visited) = (0, [0; 32]);
    }

    pub(super) fn pass_through(&mut self, at: Vec2) {
        let square = at / BALL_DIAMETER;
        let (row, bit) = (&mut self.visited[(square.y as usize).min(31)], 1u64 << (square.x as u32).min(63));
        self.idle_ticks = if *row & bit == 0 { 0 } else { self.idle_ticks.saturating_add(1) };
        *row |= bit;
    }
}
