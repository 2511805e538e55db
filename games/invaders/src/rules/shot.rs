//! The kinds of shot, and the path of each.

use std::f32::consts::TAU;

use kit::{Vec2, libm, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::geometry::{FIELD_WIDTH, Hitbox, Motion};
use crate::stages::{Kind, Weapon};

pub const SHIP_SHOT_HALF_SIZE: Vec2 = vec2(4.0, 10.0);
const ENEMY_SHOT_HALF_SIZE: Vec2 = vec2(5.0, 7.0);

/// A ricochet's velocity to the right, in shot speeds. It is shallow so that it reaches a wall.
const RICOCHET_COURSE: Vec2 = vec2(1.3, 0.7);
/// How long a lancer shows its aim before its bolt leaves.
const AIM_TICKS: u32 = ticks(0.6);
/// In shot speeds.
const BOLT_SPEED: f32 = 1.6;
const WEAVE_SPEED: f32 = 0.75;
/// To each side.
const WEAVE_PIXELS: f32 = 34.0;
const WEAVE_TICKS: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShipShot {
    pub motion: Motion,
    pub seat: usize,
    /// Pixels a tick.
    pub speed: f32,
    pub weapon: Option<Weapon>,
    /// One that was not aimed, such as a fan's outer two. It fills no lane, breaks no chain and cannot miss.
    pub is_extra: bool,
    pub has_hit: bool,
}

impl ShipShot {
    pub const fn new(seat: usize, muzzle: Vec2, speed: f32) -> Self {
        Self { motion: Motion::still(muzzle), seat, speed, weapon: None, is_extra: false, has_hit: false }
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: SHIP_SHOT_HALF_SIZE }
    }

    /// The first of `targets` in this tick's path, and where the shot's tip is then.
    pub(super) fn first_of<T>(&self, targets: impl Iterator<Item = (Hitbox, T)>) -> Option<(T, Vec2)> {
        let meetings = targets.filter_map(|(other, target)| Some((self.hitbox().meets(other)?, target)));
        let (when, target) = meetings.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((target, self.motion.during(when) - Vec2::Y * SHIP_SHOT_HALF_SIZE.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnemyShot {
    pub kind: Kind,
    pub motion: Motion,
    pub flight: Flight,
    pub age: u32,
}

/// Speeds are pixels a tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flight {
    Straight {
        velocity: Vec2,
    },
    Bouncing {
        velocity: Vec2,
    },
    Weaving {
        axis_x: f32,
        speed: f32,
    },
    /// Held at the muzzle, pointing at where the ship was when it was fired.
    Aiming {
        target: Vec2,
        speed: f32,
    },
}

impl EnemyShot {
    pub fn new(kind: Kind, muzzle: Vec2, speed: f32, ship: Vec2) -> Self {
        let flight = match kind {
            Kind::Ricochet => Flight::Bouncing { velocity: ricochet_course(muzzle, ship) * speed },
            Kind::Lancer => Flight::Aiming { target: ship, speed: speed * BOLT_SPEED },
            Kind::Moth => Flight::Weaving { axis_x: muzzle.x, speed: speed * WEAVE_SPEED },
            _ => Flight::Straight { velocity: Vec2::Y * speed },
        };
        Self { kind, motion: Motion::still(muzzle), flight, age: 0 }
    }

    /// One that goes this way, whatever its kind's habit.
    pub(super) fn thrown(kind: Kind, muzzle: Vec2, velocity: Vec2) -> Self {
        let flight = if kind == Kind::Ricochet {
            Flight::Bouncing { velocity }
        } else {
            Flight::Straight { velocity }
        };
        Self { kind, motion: Motion::still(muzzle), flight, age: 0 }
    }

    /// Carries it sideways, unless it is still at the muzzle.
    pub fn blow(&mut self, pixels: f32) {
        match &mut self.flight {
            Flight::Aiming { .. } => return,
            Flight::Weaving { axis_x, .. } => *axis_x += pixels,
            Flight::Straight { .. } | Flight::Bouncing { .. } => {}
        }
        self.motion.at.x += pixels;
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: ENEMY_SHOT_HALF_SIZE }
    }

    /// From where it is to where it was `ticks` ago, for its trail.
    pub fn offset_ago(&self, ticks: u32) -> Vec2 {
        match self.flight {
            Flight::Weaving { speed, .. } => {
                vec2(weave(self.age.saturating_sub(ticks)) - weave(self.age), -speed * ticks as f32)
            }
            _ => -self.motion.last_step() * ticks as f32,
        }
    }

    /// One tick of flight. A shot still at the muzzle goes along with its owner's `drift`.
    pub fn fly(&mut self, drift: Vec2) -> Option<Event> {
        self.age = self.age.saturating_add(1);
        let at = self.motion.at;
        match &mut self.flight {
            Flight::Straight { velocity } => self.motion.move_by(*velocity),
            Flight::Bouncing { velocity } => {
                self.motion.move_by(*velocity);
                if !(0.0..=FIELD_WIDTH).contains(&self.motion.at.x) {
                    self.motion.at.x = reflected(self.motion.at.x);
                    velocity.x = -velocity.x;
                    return Some(Event::Bounced { at: self.motion.at });
                }
            }
            Flight::Weaving { axis_x, speed } => {
                self.motion.move_by(vec2(*axis_x + weave(self.age) - at.x, *speed));
            }
            Flight::Aiming { .. } if self.age < AIM_TICKS => self.motion.move_by(drift),
            Flight::Aiming { target, speed } => {
                self.flight = Flight::Straight { velocity: (*target - at).normalize_or(Vec2::Y) * *speed };
                self.motion.rest();
                return Some(Event::BoltLeft { at });
            }
        }
        None
    }
}

/// How far to the right of its axis a weaving shot is.
fn weave(age: u32) -> f32 {
    WEAVE_PIXELS * libm::sinf(age as f32 / WEAVE_TICKS * TAU)
}

/// Left or right, whichever comes down nearer the ship.
fn ricochet_course(muzzle: Vec2, ship: Vec2) -> Vec2 {
    let sideways = (ship.y - muzzle.y) * RICOCHET_COURSE.x / RICOCHET_COURSE.y;
    let miss = |side: f32| (reflected(muzzle.x + side * sideways) - ship.x).abs();
    RICOCHET_COURSE * vec2(if miss(-1.0) < miss(1.0) { -1.0 } else { 1.0 }, 1.0)
}

/// `x`, mirrored in the wall that it is beyond.
fn reflected(x: f32) -> f32 {
    FIELD_WIDTH - (FIELD_WIDTH - x.abs()).abs()
}
