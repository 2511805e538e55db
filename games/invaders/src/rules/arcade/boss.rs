//! A boss: where its hull and its parts are, and which of them can be shot.

use kit::{Vec2, seconds, smooth, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::paths::round;
use crate::rules::geometry::{FIELD_WIDTH, Hitbox, Motion};
use crate::rules::ship::SHIP_Y;
use crate::stages::boss_plan::{BOSS_PHASES, BossPlan, Guard, Mount, PartPlan};

const HULL_Y: f32 = 138.0;
/// What stops a shot that has passed every part, about the hull's centre.
const HULL_HALF_SIZE: Vec2 = vec2(170.0, 12.0);
const HULL_LIFT: f32 = 40.0;
const SWAY_SECONDS: f32 = 11.0;
const ARRIVAL_SECONDS: f32 = 2.6;
const ARRIVAL_PIXELS: f32 = 340.0;
const ORBIT_RADII: Vec2 = vec2(250.0, 96.0);
const ORBIT_SECONDS: f32 = 12.0;
/// How long after the link ahead of it a link comes to the same place.
const LINK_LAG_SECONDS: f32 = 0.3;
/// A part glows for this long before it attacks.
pub(super) const WIND_UP_TICKS: u32 = ticks(0.7);
const FIRST_ATTACK_SECONDS: f32 = 1.6;

/// A part that comes down on the ship, and then hangs low.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slam {
    pub x: f32,
    pub age: u32,
}

impl Slam {
    /// The age at which each of its moves ends.
    const AIMED: u32 = ticks(1.0);
    pub const LANDED: u32 = Self::AIMED + ticks(0.2);
    pub const RISING: u32 = Self::LANDED + ticks(0.25);
    pub(super) const HANGING: u32 = Self::RISING + ticks(0.3);
    pub(super) const LEAVING: u32 = Self::HANGING + ticks(2.4);
    pub(super) const OVER: u32 = Self::LEAVING + ticks(0.5);
    const AIM_Y: f32 = 230.0;
    const HANG_Y: f32 = 310.0;

    pub const fn is_harmful(self) -> bool {
        Self::AIMED < self.age && self.age <= Self::RISING
    }

    fn place(self, mount: Vec2) -> Vec2 {
        let [aiming, landed, hanging] = [Self::AIM_Y, SHIP_Y - 12.0, Self::HANG_Y].map(|y| vec2(self.x, y));
        let share = |from: u32, to: u32| smooth((self.age as f32 - from as f32) / (to - from) as f32);
        mount
            .lerp(aiming, share(0, Self::AIMED / 2))
            .lerp(landed, share(Self::AIMED, Self::LANDED))
            .lerp(hanging, share(Self::RISING, Self::HANGING))
            .lerp(mount, share(Self::LEAVING, Self::OVER))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub health: u8,
    pub motion: Motion,
    /// Ticks for which its guard is still down.
    pub open: u32,
    /// Ticks for which its last hit still shows.
    pub flash: u8,
    pub slam: Option<Slam>,
    pub(super) ticks_to_attack: u32,
    /// How many attacks it has made.
    pub(super) turn: u8,
}

impl Part {
    pub const fn is_open(&self, plan: &PartPlan) -> bool {
        self.open > 0 || matches!(plan.guard, Guard::Bare)
    }

    pub const fn is_winding_up(&self) -> bool {
        self.ticks_to_attack <= WIND_UP_TICKS
    }

    pub const fn hitbox(&self, plan: &PartPlan) -> Hitbox {
        Hitbox { motion: self.motion, half_size: plan.half_size }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boss {
    pub motion: Motion,
    /// From 0; [`BOSS_PHASES`] once it is beaten.
    pub phase: usize,
    /// As in its plan.
    pub parts: Vec<Part>,
    /// Ticks since it was beaten.
    pub burning: u32,
    /// Ticks for which it has moved.
    clock: u32,
}

impl Boss {
    pub(super) fn new(plan: &BossPlan) -> Self {
        let part = |(index, part): (usize, &PartPlan)| {
            // The parts of a phase take turns.
            let [before, all] = [&plan.parts[..index], plan.parts]
                .map(|parts| parts.iter().filter(|other| other.phase == part.phase).count());
            let ticks_to_attack = ticks(FIRST_ATTACK_SECONDS + part.period * before as f32 / all as f32);
            let motion = Motion::still(Vec2::ZERO);
            Part { health: part.health, motion, open: 0, flash: 0, slam: None, ticks_to_attack, turn: 0 }
        };
        let parts = plan.parts.iter().enumerate().map(part).collect();
        let mut boss = Self { motion: Motion::still(Vec2::ZERO), phase: 0, parts, burning: 0, clock: 0 };
        // Twice, so that it was nowhere else a tick ago.
        (0..2).for_each(|_| boss.advance(plan, true));
        boss
    }

    pub const fn is_beaten(&self) -> bool {
        self.phase >= BOSS_PHASES
    }

    /// The living parts of this phase, each with its place in the plan.
    pub fn awake<'a>(&'a self, plan: &'a BossPlan) -> impl Iterator<Item = (usize, &'a Part, &'a PartPlan)> {
        let parts =
            self.parts.iter().zip(plan.parts).enumerate().map(|(index, (part, plan))| (index, part, plan));
        parts.filter(|(_, part, plan)| part.health > 0 && plan.phase == self.phase)
    }

    pub(super) fn hull(&self, plan: &BossPlan) -> Option<Hitbox> {
        let motion = self.motion.offset(Vec2::NEG_Y * HULL_LIFT);
        plan.has_hull().then_some(Hitbox { motion, half_size: HULL_HALF_SIZE })
    }

    /// Where a part sits when it is not slamming.
    pub fn mount(&self, plan: &BossPlan, mount: Mount) -> Vec2 {
        let now = seconds(self.clock);
        let arriving = Vec2::NEG_Y * ARRIVAL_PIXELS * (1.0 - smooth(now / ARRIVAL_SECONDS));
        let hull = vec2(FIELD_WIDTH / 2.0 + plan.sway * round(now / SWAY_SECONDS).y, HULL_Y) + arriving;
        match mount {
            Mount::Fixed(offset) => hull + offset,
            Mount::Orbit(lead) => {
                hull + Vec2::Y * HULL_LIFT + round(now / ORBIT_SECONDS + lead) * ORBIT_RADII
            }
            Mount::Link(link) => {
                let turns = (now - LINK_LAG_SECONDS * f32::from(link)) / SWAY_SECONDS;
                let figure = vec2(plan.sway * round(turns).y, 84.0 * round(2.0 * turns).y);
                vec2(FIELD_WIDTH / 2.0, HULL_Y + 56.0) + figure + arriving
            }
        }
    }

    pub(super) fn advance(&mut self, plan: &BossPlan, is_still: bool) {
        self.clock = self.clock.saturating_add((!is_still).into());
        self.motion.move_to(self.mount(plan, Mount::Fixed(Vec2::ZERO)));
        for (index, part_plan) in plan.parts.iter().enumerate() {
            let mount = self.mount(plan, part_plan.mount);
            let part = &mut self.parts[index];
            part.slam =
                part.slam.filter(|slam| slam.age < Slam::OVER).map(|slam| Slam { age: slam.age + 1, ..slam });
            part.motion.move_to(part.slam.map_or(mount, |slam| slam.place(mount)));
            (part.open, part.flash) = (part.open.saturating_sub(1), part.flash.saturating_sub(1));
        }
    }

    pub(super) fn is_possible(&self, plan: &BossPlan) -> bool {
        let is_possible = |(part, plan): (&Part, &PartPlan)| {
            part.health <= plan.health
                && part.motion.is_possible()
                && part.slam.is_none_or(|slam| (0.0..=FIELD_WIDTH).contains(&slam.x))
        };
        self.parts.len() == plan.parts.len()
            && self.phase <= BOSS_PHASES
            && self.motion.is_possible()
            && self.parts.iter().zip(plan.parts).all(is_possible)
    }
}
