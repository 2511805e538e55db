//! The obstacles between the ship and the enemies.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::geometry::{Hitbox, Motion};

/// The damage at which one is removed.
pub const OBSTACLE_STRENGTH: u8 = 10;
const OBSTACLE_Y: f32 = 412.0;
const OBSTACLE_HALF_SIZE: Vec2 = vec2(48.0, 20.0);
/// From centre to centre.
const OBSTACLE_SPACING: f32 = 216.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    pub at: Vec2,
    pub damage: u8,
    /// No hit does it more than 1 damage.
    pub is_plated: bool,
}

impl Obstacle {
    /// As many pairs as fit. An even number leaves a gap in the middle, where the ship starts.
    pub fn row(field_width: f32) -> Vec<Self> {
        let count = 2 * (field_width / (2.0 * OBSTACLE_SPACING)) as u32;
        let first_x = (field_width - (count as f32 - 1.0) * OBSTACLE_SPACING) / 2.0;
        let centres = (0..count).map(|place| vec2(first_x + place as f32 * OBSTACLE_SPACING, OBSTACLE_Y));
        centres.map(|at| Self { at, damage: 0, is_plated: false }).collect()
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox { motion: Motion::still(self.at), half_size: OBSTACLE_HALF_SIZE }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.damage < OBSTACLE_STRENGTH && Motion::still(self.at).is_possible()
    }
}
