//! The Scullion skates on his grease, and throws the washing-up.

use kit::{Vec2, ticks, vec2};

use super::arena::{Arena, HIGH, LOB_TICKS, LOW};
use crate::rules::boss::Boss;
use crate::rules::missile::{Missile, MissileKind};

const BUBBLE_PUFF: Vec2 = vec2(2.0, -2.0);
const SUDS_TICKS: u32 = ticks(3.2);
const SKATE_TICKS: u32 = ticks(2.8);
const SKATE_PUSH: f32 = 0.13;
const FASTEST_SKATE: f32 = 6.5;
/// The share of his speed that he keeps each tick while he brakes.
const SKID_KEPT: f32 = 0.9;
const SKID_TICKS: u32 = 24;
const TOTTER_TICKS: u32 = ticks(8.0);
const TOTTER_SPEED: f32 = 1.3;
/// He totters one way for this long, and then the other.
const TOTTER_TURN_TICKS: u32 = 70;

impl Boss {
    pub(super) fn volley(&self, arena: &mut Arena) -> bool {
        self.beats(52, 3 + self.more(), |beat| {
            arena.throw(self.level_throw(MissileKind::Thrown, [LOW, HIGH][beat as usize % 2]));
        })
    }

    pub(super) fn suds(&self, arena: &mut Arena) -> bool {
        self.beats(36, 3 + self.more(), |_| {
            arena.throw(Missile::new(
                MissileKind::Bubble,
                self.mouth(),
                BUBBLE_PUFF * vec2(self.facing(), 1.0),
            ));
        }) || self.age < SUDS_TICKS
    }

    pub(super) fn skate(&mut self, arena: &Arena) -> bool {
        if self.age < SKATE_TICKS {
            self.faces_left = arena.prey.x < self.at.x;
            self.leap_speed =
                (self.leap_speed + self.facing() * SKATE_PUSH).clamp(-FASTEST_SKATE, FASTEST_SKATE);
        } else {
            self.leap_speed *= SKID_KEPT;
        }
        if !self.stride(self.leap_speed) {
            self.leap_speed = -self.leap_speed;
        }
        self.age < SKATE_TICKS + SKID_TICKS
    }

    pub(super) fn crockery(&self, arena: &mut Arena) -> bool {
        self.beats(80, 1 + self.more(), |_| {
            arena.throw(Missile::lobbed(MissileKind::Cup, self.mouth(), arena.prey, LOB_TICKS));
        })
    }

    /// From his second phase he throws as he goes: low, which suits a duck who jumps to shoot. In the last
    /// he also throws high.
    pub(super) fn totter(&mut self, arena: &mut Arena) -> bool {
        self.faces_left = arena.prey.x < self.at.x;
        let way = if (self.age / TOTTER_TURN_TICKS).is_multiple_of(2) { -1.0 } else { 1.0 };
        self.stride(way * self.facing() * TOTTER_SPEED);
        if self.phase > 0 && self.age % TOTTER_TURN_TICKS == 1 {
            let is_high = self.is_in_last_phase() && way > 0.0;
            arena.throw(self.level_throw(MissileKind::Thrown, if is_high { HIGH } else { LOW }));
        }
        self.age < TOTTER_TICKS
    }
}
