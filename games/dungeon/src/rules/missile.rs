//! What enemies and bosses throw.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;

const LOB_GRAVITY: f32 = 0.26;
pub const BLAST_TICKS: u32 = 16;
const BLAST_SIZE: Vec2 = vec2(104.0, 96.0);
const SHOCKWAVE_SIZE: Vec2 = vec2(22.0, 24.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissileKind {
    Fork,
    Spit,
    Shockwave,
    Bile,
    Rock,
    Cleaver,
    Soup,
    Orb,
    Tear,
    Slipper,
    Wail,
    Drip,
    /// Its delay is a fuse.
    Blast,
    /// These three take the look of whichever boss sends them.
    Lobbed,
    Rained,
    Thrown,
    /// Comes in hops, to be passed under.
    Bouncer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    pub kind: MissileKind,
    /// Its middle.
    pub at: Vec2,
    pub velocity: Vec2,
    /// Added to its velocity each tick.
    pub pull: Vec2,
    /// Ticks for which it only hangs there, as a warning.
    pub delay: u32,
    pub age: u32,
}

impl Missile {
    pub fn new(kind: MissileKind, at: Vec2, velocity: Vec2) -> Self {
        Self { kind, at, velocity, pull: Vec2::ZERO, delay: 0, age: 0 }
    }

    /// Thrown in an arc that comes down on `target` after `flight` ticks.
    pub fn lobbed(kind: MissileKind, at: Vec2, target: Vec2, flight: f32) -> Self {
        let pull = vec2(0.0, LOB_GRAVITY);
        Self { pull, ..Self::new(kind, at, (target - at) / flight - pull * flight / 2.0) }
    }

    pub fn shockwave(floor: Vec2, speed: f32) -> Self {
        Self::new(MissileKind::Shockwave, floor - vec2(0.0, SHOCKWAVE_SIZE.y / 2.0), vec2(speed, 0.0))
    }

    pub fn area(&self) -> Area {
        let size = match self.kind {
            MissileKind::Fork => vec2(28.0, 6.0),
            MissileKind::Shockwave => SHOCKWAVE_SIZE,
            MissileKind::Wail => vec2(14.0, 44.0),
            MissileKind::Blast => BLAST_SIZE,
            MissileKind::Cleaver
            | MissileKind::Slipper
            | MissileKind::Rock
            | MissileKind::Rained
            | MissileKind::Thrown
            | MissileKind::Bouncer => Vec2::splat(22.0),
            _ => Vec2::splat(14.0),
        };
        Area::around(self.at, size)
    }
}
