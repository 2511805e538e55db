//! What enemies and bosses throw.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;

const LOB_GRAVITY: f32 = 0.26;
pub const BLAST_TICKS: u32 = 16;
/// A great soul can be shot back only from this near.
const RETURNING_PIXELS: f32 = 170.0;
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
    /// On the Jailer's chain.
    Ball,
    Bar,
    Puddle,
    Bone,
    Keg,
    LitKeg,
    Bubble,
    Cup,
    Shard,
    Flame,
    Grave,
    Spade,
    Soul,
    ReturnedSoul,
    /// On Nanny's mobile.
    Toy,
    Knife,
    Candle,
}

impl MissileKind {
    pub fn size(self) -> Vec2 {
        use MissileKind::*;
        match self {
            Fork => vec2(28.0, 6.0),
            Shockwave => SHOCKWAVE_SIZE,
            Wail => vec2(14.0, 44.0),
            Blast => BLAST_SIZE,
            Bar => vec2(10.0, 120.0),
            Puddle => vec2(40.0, 12.0),
            Flame => vec2(48.0, 60.0),
            Grave => vec2(24.0, 40.0),
            Candle => vec2(24.0, 52.0),
            Ball | Keg | LitKeg | Bubble | Soul | ReturnedSoul => Vec2::splat(28.0),
            Cleaver | Slipper | Rock | Rained | Thrown | Bouncer | Bone | Spade | Toy => Vec2::splat(22.0),
            Spit | Bile | Soup | Orb | Tear | Drip | Lobbed | Cup | Shard | Knife => Vec2::splat(14.0),
        }
    }

    /// Not counting its delay.
    pub fn life_ticks(self) -> u32 {
        use MissileKind::*;
        match self {
            Blast => BLAST_TICKS,
            Grave => 14,
            Flame => 28,
            Bar | Puddle => ticks(2.4),
            Slipper | Spade => ticks(3.4),
            Keg | LitKeg | Soul | Ball | Toy | Candle => ticks(20.0),
            _ => ticks(4.0),
        }
    }

    /// How hard it turns after him, across and up or down, and how fast it may go, in pixels a tick.
    pub(super) fn homing(self) -> Option<(Vec2, f32)> {
        match self {
            Self::Slipper => Some((vec2(0.11, 0.0), 6.0)),
            Self::Bubble => Some((vec2(0.05, 0.12), 2.2)),
            _ => None,
        }
    }

    pub(super) fn stops_at_walls(self) -> bool {
        !matches!(self, Self::Slipper | Self::Spade | Self::Blast | Self::Ball | Self::Toy | Self::Bubble)
    }

    pub(super) fn outlasts_a_hit(self) -> bool {
        matches!(self, Self::Blast | Self::Ball | Self::Bar | Self::Flame | Self::Grave | Self::Toy)
    }

    /// Whether it goes when the attack that it belongs to ends.
    pub(super) fn ends_with_its_attack(self) -> bool {
        matches!(self, Self::Ball | Self::Toy | Self::Candle | Self::Keg | Self::LitKeg)
    }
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

    pub fn waiting(kind: MissileKind, at: Vec2, delay: u32) -> Self {
        Self { delay, ..Self::new(kind, at, Vec2::ZERO) }
    }

    pub fn standing(kind: MissileKind, foot: Vec2, delay: u32) -> Self {
        Self::waiting(kind, foot - Vec2::Y * kind.size().y / 2.0, delay)
    }

    pub fn area(&self) -> Area {
        Area::around(self.at, self.kind.size())
    }

    pub fn is_harmful(&self) -> bool {
        self.delay == 0 && !matches!(self.kind, MissileKind::ReturnedSoul | MissileKind::Candle)
    }

    /// Whether it is worth a shot, while he is at `hero`.
    pub fn is_target(&self, hero: Vec2) -> bool {
        match self.kind {
            MissileKind::Keg | MissileKind::Bubble | MissileKind::Candle => true,
            MissileKind::Soul => (self.at.x - hero.x).abs() < RETURNING_PIXELS,
            _ => false,
        }
    }
}
