//! The paddle, and where it stands.

use serde::{Deserialize, Serialize};

use crate::stages::{BALL_RADIUS, FIELD_SIZE};

/// Of its top.
pub const PADDLE_Y: f32 = 476.0;
pub const STEEPEST_AIM_DEGREES: f32 = 65.0;
/// A served ball sits off the middle, and so leaves at an angle.
pub(super) const SERVE_OFFSET: f32 = 12.0;
pub(super) const RESTING_Y: f32 = PADDLE_Y - BALL_RADIUS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    pub x: f32,
    /// A tick ago.
    pub before: f32,
    pub(super) key_speed: f32,
    /// Ticks for which it still shows a hit.
    pub recoil: u8,
}

impl Default for Paddle {
    fn default() -> Self {
        Self { x: FIELD_SIZE.x / 2.0, before: FIELD_SIZE.x / 2.0, key_speed: 0.0, recoil: 0 }
    }
}

impl Paddle {
    pub(super) fn is_possible(&self) -> bool {
        [self.x, self.before, self.key_speed].iter().all(|number| number.abs() <= FIELD_SIZE.x)
    }
}
