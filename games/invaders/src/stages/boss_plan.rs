//! The words in which bosses are written.

use kit::{Vec2, vec2};

use super::kind::Kind;

pub const BOSS_PHASES: usize = 3;

pub struct BossPlan {
    /// Its name in the assets.
    pub id: &'static str,
    /// How far it sways to each side, in pixels.
    pub sway: f32,
    /// Whose shots and rule of fire its parts have in a volley.
    pub gun: Kind,
    /// The phase from which the sector's hazard joins in.
    pub hazard_from: usize,
    /// From back to front.
    pub parts: &'static [PartPlan],
}

impl BossPlan {
    pub fn has_hull(&self) -> bool {
        !self.parts.iter().any(|part| matches!(part.mount, Mount::Link(_)))
    }
}

#[derive(Clone, Copy)]
pub enum Mount {
    /// From the hull's centre. A part to the right of it is drawn mirrored.
    Fixed(Vec2),
    /// Round the hull, this share of a turn ahead.
    Orbit(f32),
    /// This many links behind the head, in a body that has no hull.
    Link(u8),
}

/// What becomes of a shot while the part is not open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    /// It is open for all of its phase.
    Bare,
    Armour,
    Mirror,
    Cloak,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// The part itself comes down on the ship, and then hangs low.
    Slam,
    /// So many shots, spread about the way to the ship.
    Spread(Kind, u8),
    /// One shot, which flies as that kind's does.
    Shot(Kind),
    /// A shot in every lane, but for a gap.
    Curtain(Kind),
    /// Lightning on the ship's place.
    Strike,
    /// A beam from the part, which sweeps towards the ship.
    Sweep,
    Hatch(Kind),
}

pub struct PartPlan {
    /// Its picture, after the boss's id.
    pub id: &'static str,
    pub mount: Mount,
    pub half_size: Vec2,
    /// Whether it is at the end of an arm or a tentacle.
    pub has_limb: bool,
    /// From 0. It sleeps until then.
    pub phase: usize,
    pub health: u8,
    pub guard: Guard,
    /// In turn. It opens after each.
    pub attacks: &'static [Attack],
    /// Seconds from one attack to the next.
    pub period: f32,
}

pub const fn part(
    id: &'static str,
    mount: Mount,
    half_size: (f32, f32),
    phase: usize,
    health: u8,
) -> PartPlan {
    let half_size = vec2(half_size.0, half_size.1);
    PartPlan {
        id,
        mount,
        half_size,
        has_limb: false,
        phase,
        health,
        guard: Guard::Bare,
        attacks: &[],
        period: 4.0,
    }
}

impl PartPlan {
    pub const fn on_a_limb(self) -> Self {
        Self { has_limb: true, ..self }
    }

    pub const fn doing(self, guard: Guard, period: f32, attacks: &'static [Attack]) -> Self {
        Self { guard, period, attacks, ..self }
    }
}

pub const fn at(x: f32, y: f32) -> Mount {
    Mount::Fixed(vec2(x, y))
}
