//! A weapon on its way down.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::geometry::{Hitbox, Motion};
use crate::rules::ship::Ship;
use crate::stages::{Weapon, per_second};

const FALL_SPEED: f32 = per_second(170.0);
/// Wider than its picture, to forgive a near miss.
const HALF_SIZE: Vec2 = vec2(26.0, 16.0);
const MAGNET_SPEED: f32 = per_second(220.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capsule {
    pub weapon: Weapon,
    pub motion: Motion,
}

impl Capsule {
    pub(super) fn new(weapon: Weapon, at: Vec2) -> Self {
        Self { weapon, motion: Motion::still(at.with_x(Ship::within_walls(at.x))) }
    }

    pub(super) const fn hitbox(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: HALF_SIZE }
    }

    pub(super) fn fall(&mut self, magnet_x: Option<f32>) {
        let aside = magnet_x.map_or(0.0, |x| (x - self.motion.at.x).clamp(-MAGNET_SPEED, MAGNET_SPEED));
        self.motion.move_by(vec2(aside, FALL_SPEED));
    }
}
