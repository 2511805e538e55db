//! An enemy of Arcade: what it is doing, and the rhythm of its kind.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::squad::Post;
use crate::rules::geometry::{CEILING_Y, ENEMY_HALF_SIZE, FIELD_WIDTH, Hitbox, LANE_WIDTH, Motion};
use crate::stages::{Kind, per_second};

/// Each rhythm is the ticks of its whole, and of its part that is safe from shots.
const SHIELD_RHYTHM: (u32, u32) = (ticks(3.4), ticks(1.7));
const CLOAK_RHYTHM: (u32, u32) = (ticks(4.0), ticks(1.6));
const SHAPE_TICKS: u32 = ticks(2.2);
const SHAPES: [Kind; 3] = [Kind::Weak, Kind::Medium, Kind::Strong];
/// How much later than its neighbour's an enemy's rhythm comes.
const RHYTHM_LAG_TICKS: u32 = ticks(0.35);
const DAZE_TICKS: u32 = ticks(3.0);
const HOP_SPEED: f32 = per_second(600.0);
const SMALL_HALF_SIZE: Vec2 = vec2(15.0, 11.0);

/// The ticks for which a diver rears before it goes.
pub(super) const REAR_TICKS: u32 = ticks(0.6);
/// All in pixels a tick, and a diver's first is up and outwards.
const DIVE_START: Vec2 = vec2(2.4, -2.2);
const DIVE_SPEED: f32 = per_second(250.0);
const DIVE_ACCELERATION: f32 = 0.15;
/// Below this a diver no longer steers, so a late step aside always works.
const DIVE_COMMITS_Y: f32 = 310.0;

pub const TRACTOR_HALF_WIDTH: f32 = 34.0;
/// For how long a captor's beam is out, and for how much of that it is still unfolding.
pub(super) const TRACTOR_TICKS: (u32, u32) = (ticks(2.8), ticks(1.1));

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Entering,
    AtPost,
    /// Ticks until it dives.
    Rearing(u32),
    /// Velocities are in pixels a tick.
    Diving(Vec2),
    /// A captor, on its way to hover over this `x`.
    Hunting(f32),
    /// Ticks since its beam began.
    Beaming(u32),
    Returning,
    Drifting(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    /// A boss's hatchlings, a jelly's halves and stragglers have none.
    pub post: Option<Post>,
    pub motion: Motion,
    pub act: Act,
    /// Ticks, for its rhythm.
    pub clock: u32,
    /// Ticks for which a mirror is still cracked, or an imp tired.
    pub dazed: u32,
    /// How far to the right of its post an imp is, and is hopping to.
    pub(super) aside: (f32, f32),
    pub is_small: bool,
    /// The seat whose ship a captor holds.
    pub captive: Option<usize>,
}

impl Enemy {
    pub(super) const fn loose(kind: Kind, at: Vec2, act: Act) -> Self {
        let motion = Motion::still(at);
        Self {
            kind,
            post: None,
            motion,
            act,
            clock: 0,
            dazed: 0,
            aside: (0.0, 0.0),
            is_small: false,
            captive: None,
        }
    }

    pub(super) fn posted(kind: Kind, post: Post, at: Vec2, act: Act) -> Self {
        let clock = (u32::from(post.column) + 3 * u32::from(post.row)) * RHYTHM_LAG_TICKS;
        Self { post: Some(post), clock, ..Self::loose(kind, at, act) }
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox {
            motion: self.motion,
            half_size: if self.is_small { SMALL_HALF_SIZE } else { ENEMY_HALF_SIZE },
        }
    }

    pub fn is_in_sight(&self) -> bool {
        (0.0..FIELD_WIDTH).contains(&self.motion.at.x) && self.motion.at.y > CEILING_Y
    }

    /// The kind that it counts as.
    pub const fn shape(&self) -> Kind {
        match self.kind {
            Kind::Mimic => SHAPES[(self.clock / SHAPE_TICKS) as usize % SHAPES.len()],
            kind => kind,
        }
    }

    /// Ticks until its shield, its cloak or its shape changes.
    pub const fn ticks_to_change(&self) -> Option<u32> {
        let (whole, safe) = match self.kind {
            Kind::Bulwark => SHIELD_RHYTHM,
            Kind::Wraith => CLOAK_RHYTHM,
            Kind::Mimic => (SHAPE_TICKS, 0),
            _ => return None,
        };
        let tick = self.clock % whole;
        Some(if tick < safe { safe - tick } else { whole - tick })
    }

    pub fn is_shielded(&self) -> bool {
        self.kind == Kind::Bulwark && self.clock % SHIELD_RHYTHM.0 < SHIELD_RHYTHM.1 && !self.is_attacking()
    }

    pub fn is_cloaked(&self) -> bool {
        self.kind == Kind::Wraith && self.clock % CLOAK_RHYTHM.0 < CLOAK_RHYTHM.1 && !self.is_attacking()
    }

    pub fn is_reflecting(&self) -> bool {
        self.kind == Kind::Mirror && self.dazed == 0
    }

    pub fn is_nimble(&self) -> bool {
        self.kind == Kind::Imp && self.dazed == 0 && self.act == Act::AtPost
    }

    /// Whether a shot can meet it at all.
    pub fn is_solid(&self) -> bool {
        self.is_in_sight() && !self.is_cloaked() && self.aside.0 == self.aside.1
    }

    /// Shooting it now is worth more.
    pub const fn is_attacking(&self) -> bool {
        matches!(self.act, Act::Diving(_) | Act::Hunting(_) | Act::Beaming(_))
    }

    /// Only one that is can begin a set or break one, so that nothing punishes a shot at an enemy in flight.
    pub const fn is_in_formation(&self) -> bool {
        self.post.is_some() && matches!(self.act, Act::AtPost | Act::Rearing(_))
    }

    /// Whether its body harms what it touches.
    pub const fn is_ramming(&self) -> bool {
        matches!(self.act, Act::Diving(_) | Act::Drifting(_))
    }

    /// How far a captor's beam has unfolded, up to 1.
    pub fn tractor_share(&self) -> Option<f32> {
        let Act::Beaming(age) = self.act else { return None };
        Some((age as f32 / TRACTOR_TICKS.1 as f32).min(1.0))
    }

    /// Until a captor's beam has unfolded.
    pub const fn ticks_to_capture(&self) -> u32 {
        if let Act::Beaming(age) = self.act { TRACTOR_TICKS.1.saturating_sub(age) } else { u32::MAX }
    }

    pub(super) const fn daze(&mut self) {
        self.dazed = DAZE_TICKS;
    }

    /// A lane towards the middle, or back to its post.
    pub(super) fn hop(&mut self) {
        let inwards = (FIELD_WIDTH / 2.0 - self.motion.at.x).signum();
        self.aside.1 = if self.aside.1 == 0.0 { inwards * LANE_WIDTH } else { 0.0 };
        self.daze();
    }

    pub(super) fn count_down(&mut self) {
        self.clock = self.clock.saturating_add(1);
        self.dazed = self.dazed.saturating_sub(1);
        self.aside.0 = self.aside.1.clamp(self.aside.0 - HOP_SPEED, self.aside.0 + HOP_SPEED);
    }

    pub(super) fn begin_dive(&mut self, ship_x: f32) {
        let away = (self.motion.at.x - ship_x).signum();
        self.act = match self.kind {
            Kind::Captor => Act::Hunting(ship_x),
            _ => Act::Diving(DIVE_START * vec2(away, 1.0)),
        };
    }

    /// One tick of a dive or a drift.
    pub fn ram(&mut self, ship_x: f32) {
        /// How hard a diver steers for each pixel that it is off, and how much of its swing it loses in a tick.
        const STEERING: (f32, f32) = (0.003, 0.075);
        let at = self.motion.at;
        match &mut self.act {
            Act::Diving(velocity) => {
                velocity.y = (velocity.y + DIVE_ACCELERATION).min(DIVE_SPEED);
                let pull = if at.y < DIVE_COMMITS_Y { (ship_x - at.x) * STEERING.0 } else { 0.0 };
                velocity.x += (pull - velocity.x * STEERING.1).clamp(-DIVE_ACCELERATION, DIVE_ACCELERATION);
                self.motion.move_by(*velocity);
            }
            Act::Drifting(velocity) => {
                let from_middle = at.x - FIELD_WIDTH / 2.0;
                if from_middle.abs() > FIELD_WIDTH / 2.0 - ENEMY_HALF_SIZE.x {
                    velocity.x = -from_middle.signum() * velocity.x.abs();
                }
                self.motion.move_by(*velocity);
            }
            _ => {}
        }
    }

    /// One tick towards `place`. Says whether it is there.
    pub(super) fn fly_to(&mut self, place: Vec2, speed: f32) -> bool {
        self.motion.move_to(self.motion.at.move_towards(place, speed));
        self.motion.at.distance(place) < 1.0
    }
}
