//! Beams, which show where they will burn, and which no obstacle stops.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::geometry::{CEILING_Y, GROUND_Y, Hitbox, Motion};
use super::ship::SHIP_Y;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BeamKind {
    /// Strikes one place, once.
    Lightning,
    /// Burns for a while, and may move along the ground.
    Laser,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beam {
    pub kind: BeamKind,
    /// Whether it has come because a ship stood still.
    pub is_for_standing: bool,
    /// Where it comes from, unless that is straight above.
    pub source: Option<Vec2>,
    /// Where it crosses the ship's row.
    pub motion: Motion,
    /// Pixels a tick to the right, while it burns.
    pub speed: f32,
    /// Ticks until it burns, and then for which it does.
    pub warning: u32,
    pub burning: u32,
}

impl Beam {
    pub const WARNING_TICKS: u32 = ticks(1.0);
    const LIGHTNING_TICKS: u32 = ticks(0.3);

    pub(super) const fn lightning(x: f32) -> Self {
        Self { kind: BeamKind::Lightning, ..Self::laser(None, x, 0.0, Self::LIGHTNING_TICKS) }
    }

    pub(super) const fn laser(source: Option<Vec2>, x: f32, speed: f32, burning: u32) -> Self {
        let motion = Motion::still(vec2(x, SHIP_Y));
        Self {
            kind: BeamKind::Laser,
            is_for_standing: false,
            source,
            motion,
            speed,
            warning: Self::WARNING_TICKS,
            burning,
        }
    }

    pub const fn is_burning(&self) -> bool {
        self.warning == 0 && self.burning > 0
    }

    pub fn hitbox(&self) -> Hitbox {
        let half_width = if self.kind == BeamKind::Lightning { 20.0 } else { 8.0 };
        Hitbox { motion: self.motion, half_size: vec2(half_width, GROUND_Y - CEILING_Y) }
    }

    pub fn advance(&mut self) {
        if self.warning > 0 {
            self.warning -= 1;
        } else {
            self.burning = self.burning.saturating_sub(1);
            self.motion.move_by(Vec2::X * self.speed);
        }
    }
}
