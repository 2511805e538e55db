//! The capsules and laser bolts in the air, and the capsules in force.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::stages::Capsule;

pub const SHIELD_Y: f32 = 502.0;
/// Pixels a tick.
const FALL_SPEED: f32 = 2.0;
/// Of the ball's usual speed.
const SLOW_SHARE: f32 = 0.7;
const FAST_SHARE: f32 = 1.3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pickups {
    pub falling: Vec<(Capsule, Vec2)>,
    pub lasers: Vec<Vec2>,
    /// In the order of [`Capsule::ALL`].
    pub ticks_left: [u32; Capsule::ALL.len()],
    pub has_shield: bool,
}

impl Pickups {
    pub const FALL: Vec2 = vec2(0.0, FALL_SPEED);

    pub fn has(&self, pickup: Capsule) -> bool {
        self.ticks_left[pickup as usize] > 0 || pickup == Capsule::Shield && self.has_shield
    }

    pub fn speed_share(&self) -> f32 {
        match [Capsule::Slow, Capsule::Fast].map(|capsule| self.has(capsule)) {
            [true, false] => SLOW_SHARE,
            [false, true] => FAST_SHARE,
            _ => 1.0,
        }
    }

    pub fn is_cursed(&self) -> bool {
        Capsule::ALL.into_iter().any(|capsule| capsule.is_curse() && self.has(capsule))
    }

    /// Each capsule, where it is drawn between the last tick and this one.
    pub fn capsules(&self, blend: f32) -> impl Iterator<Item = (Capsule, Vec2)> {
        self.falling.iter().map(move |(pickup, at)| (*pickup, *at - Self::FALL * (1.0 - blend)))
    }
}
