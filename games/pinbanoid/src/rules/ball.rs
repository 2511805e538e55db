//! A ball, and what may be holding it.

use kit::Vec2;
use serde::{Deserialize, Serialize};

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
}

impl Ball {
    pub fn new(at: Vec2, velocity: Vec2) -> Self {
        Self { at, before: at, velocity, hold: None, watch: Watch::default() }
    }

    pub fn held(at: Vec2, hold: Hold) -> Self {
        Self { hold: Some(hold), ..Self::new(at, Vec2::ZERO) }
    }

    pub fn is_free(&self) -> bool {
        self.hold.is_none()
    }
}

/// How long one ball has been getting nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub(super) anchor: Vec2,
    pub(super) still_ticks: u32,
    pub(super) idle_ticks: u32,
}

impl Watch {
    pub fn made_progress(&mut self) {
        self.idle_ticks = 0;
    }
}
