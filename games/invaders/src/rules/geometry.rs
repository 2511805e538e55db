//! The playing field, its lanes, and how things move and touch in it.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const FIELD_WIDTH: f32 = kit::WIDTH as f32;
/// The foot of the score bar.
pub const CEILING_Y: f32 = 44.0;
pub const GROUND_Y: f32 = 510.0;
/// One enemy wide.
pub const LANE_WIDTH: f32 = 60.0;
pub const ROW_HEIGHT: f32 = 42.0;
pub const ENEMY_HALF_SIZE: Vec2 = vec2(22.0, 15.0);

/// The lane of a thing whose centre is at `centre`.
pub fn lane_of(centre: Vec2) -> i32 {
    (centre.x / LANE_WIDTH).floor() as i32
}

/// Where a thing's centre is, and where it was a tick ago.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub at: Vec2,
    pub before: Vec2,
}

impl Motion {
    pub const fn still(at: Vec2) -> Self {
        Self { at, before: at }
    }

    pub fn move_by(&mut self, step: Vec2) {
        *self = Self { at: self.at + step, before: self.at };
    }

    pub fn move_to(&mut self, at: Vec2) {
        *self = Self { at, before: self.at };
    }

    pub fn rest(&mut self) {
        self.before = self.at;
    }

    pub fn last_step(self) -> Vec2 {
        self.at - self.before
    }

    pub fn offset(self, by: Vec2) -> Self {
        Self { at: self.at + by, before: self.before + by }
    }

    /// Where it was when `share` of the tick had passed.
    pub fn during(self, share: f32) -> Vec2 {
        self.before.lerp(self.at, share)
    }

    /// Whether it is on the field, or near enough to be coming or going.
    pub fn is_possible(&self) -> bool {
        self.at.abs().max(self.before.abs()).max_element() < 2.0 * FIELD_WIDTH
    }
}

/// A moving box.
#[derive(Clone, Copy, Debug)]
pub struct Hitbox {
    pub motion: Motion,
    pub half_size: Vec2,
}

impl Hitbox {
    /// The share of this tick after which the two first touch. Their relative motion is swept, so
    /// nothing passes through anything at any speed.
    pub fn meets(self, other: Self) -> Option<f32> {
        let reach = self.half_size + other.half_size;
        let apart = self.motion.before - other.motion.before;
        let closing = self.motion.last_step() - other.motion.last_step();
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            if closing[axis] != 0.0 {
                let [one, other] =
                    [-reach[axis], reach[axis]].map(|side| (side - apart[axis]) / closing[axis]);
                enter = enter.max(one.min(other));
                leave = leave.min(one.max(other));
            } else if apart[axis].abs() > reach[axis] {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }
}
