//! Where a flipper stands, and its tapered shape.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::measures::BALL_DIAMETER;
use super::shape::Touch;

pub const FLIPPER_SWING_RADIANS: f32 = 55f32.to_radians();
pub const BASE_RADIUS: f32 = 7.0;
const TIP_RADIUS: f32 = 4.0;
/// From the pivot to the end of the tip.
pub const FLIPPER_LENGTH: f32 = 2.8 * BALL_DIAMETER;
const SPINE: f32 = FLIPPER_LENGTH - TIP_RADIUS;
/// The sine of the angle between a face and the spine.
const TAPER: f32 = (BASE_RADIUS - TIP_RADIUS) / SPINE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// The way along x that a flipper of this side points.
    pub const fn inward(self) -> f32 {
        match self {
            Side::Left => 1.0,
            Side::Right => -1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mount {
    pub pivot: Vec2,
    pub side: Side,
    /// How far under level it rests.
    pub rest_radians: f32,
}

impl Mount {
    /// From the pivot towards the tip, when it is raised by `radians`.
    pub fn axis(&self, radians: f32) -> Vec2 {
        Vec2::from_angle(self.rest_radians - radians) * vec2(self.side.inward(), 1.0)
    }

    /// From a cradle, its shots go from straight up to 45° across.
    pub fn can_shoot_at(&self, target: Vec2) -> bool {
        let way =
            (target - self.pivot - self.axis(0.0) * FLIPPER_LENGTH / 2.0) * vec2(self.side.inward(), -1.0);
        (0.0..way.y).contains(&way.x)
    }

    #[inline]
    pub fn touch(&self, axis: Vec2, point: Vec2) -> Touch {
        let offset = point - self.pivot;
        let along = (offset.dot(axis) - offset.perp_dot(axis).abs() * TAPER).clamp(0.0, SPINE);
        Touch::of_disc(self.pivot + axis * along, BASE_RADIUS - along * TAPER, point)
    }
}
