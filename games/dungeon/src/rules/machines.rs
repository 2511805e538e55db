//! Lifts and pendulums. Where they are is a function of the clock.

use kit::{Vec2, libm, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::tile::{CYCLE, TILE};

pub const LIFT_WIDTH: f32 = 96.0;
/// A lift that goes farther than this many pixels takes two cycles.
const SHORT_LIFT: f32 = 5.5 * TILE;
pub const SWING_TICKS: u32 = 160;
const SWING_RADIANS: f32 = 0.95;
const ROD_PIXELS: f32 = 4.0 * TILE;
const BLADE_SIZE: Vec2 = vec2(34.0, 18.0);

/// A platform that goes to and fro. Like a plank it is solid only from above, so it crushes nobody.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lift {
    pub from: Vec2,
    pub to: Vec2,
}

impl Lift {
    pub fn period(self) -> u32 {
        if self.from.distance(self.to) > SHORT_LIFT { 2 * CYCLE } else { CYCLE }
    }

    /// The middle of its top.
    pub fn at(self, clock: u32) -> Vec2 {
        let period = self.period();
        let share = 1.0 - (2.0 * (clock % period) as f32 / period as f32 - 1.0).abs();
        self.from.lerp(self.to, share * share * (3.0 - 2.0 * share))
    }

    /// All that its top ever passes over.
    pub fn sweep(self) -> Area {
        let half = vec2(LIFT_WIDTH / 2.0, 0.0);
        Area { min: self.from.min(self.to) - half, max: self.from.max(self.to) + half }
    }
}

/// A carving knife on a rod.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pendulum {
    pub pivot: Vec2,
    /// Whether it swings against the others.
    pub is_late: bool,
}

impl Pendulum {
    /// Clockwise from straight down.
    pub fn radians(self, clock: u32) -> f32 {
        let turn = (clock % SWING_TICKS) as f32 / SWING_TICKS as f32;
        let way = if self.is_late { -1.0 } else { 1.0 };
        way * SWING_RADIANS * libm::sinf(turn * std::f32::consts::TAU)
    }

    pub fn cuts(self, area: Area, clock: u32) -> bool {
        self.sweep().overlaps(area) && {
            let (sine, cosine) = libm::sincosf(self.radians(clock));
            Area::around(self.pivot + vec2(-sine, cosine) * ROD_PIXELS, BLADE_SIZE).overlaps(area)
        }
    }

    /// All that its blade ever passes over.
    pub fn sweep(self) -> Area {
        let reach = vec2(ROD_PIXELS, ROD_PIXELS + BLADE_SIZE.y);
        Area { min: self.pivot - Vec2::X * reach.x, max: self.pivot + reach }
    }
}
