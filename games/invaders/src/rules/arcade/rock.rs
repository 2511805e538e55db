//! Meteors and blocks of ice.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::geometry::{FIELD_WIDTH, GROUND_Y, Hitbox, Motion};
use crate::rules::ship::SHIP_Y;
use crate::stages::per_second;

const METEOR_TICKS: f32 = ticks(2.0) as f32;
/// From where a meteor lands to where it starts, if it comes from the right.
const METEOR_START: Vec2 = vec2(260.0, -520.0);
const ICE_Y: f32 = 346.0;
const ICE_SPEED: f32 = per_second(70.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RockKind {
    Meteor,
    Ice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rock {
    pub kind: RockKind,
    pub motion: Motion,
    /// Pixels a tick.
    pub velocity: Vec2,
}

impl Rock {
    /// `side` is -1 for one from the left, and 1 for one from the right.
    pub(super) fn meteor(landing_x: f32, side: f32) -> Self {
        let start = METEOR_START * vec2(side, 1.0);
        let motion = Motion::still(vec2(landing_x, SHIP_Y) + start);
        Self { kind: RockKind::Meteor, motion, velocity: -start / METEOR_TICKS }
    }

    pub(super) fn ice(x: f32) -> Self {
        Self { kind: RockKind::Ice, motion: Motion::still(vec2(x, ICE_Y)), velocity: Vec2::X * ICE_SPEED }
    }

    pub fn hitbox(&self) -> Hitbox {
        let half_size = if self.kind == RockKind::Meteor { vec2(16.0, 16.0) } else { vec2(44.0, 12.0) };
        Hitbox { motion: self.motion, half_size }
    }

    /// Where a meteor crosses the ship's row.
    pub fn landing_x(&self) -> f32 {
        self.motion.at.x + self.velocity.x * (SHIP_Y - self.motion.at.y) / self.velocity.y.max(1.0)
    }

    pub(super) fn has_landed(&self) -> bool {
        self.motion.at.y >= GROUND_Y - self.hitbox().half_size.y
    }

    pub(super) fn has_left(&self) -> bool {
        self.kind == RockKind::Ice && self.motion.at.x > FIELD_WIDTH + self.hitbox().half_size.x
    }
}
