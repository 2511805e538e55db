//! The Jailer fights with a ball and chain, and runs without looking.

use kit::{Vec2, vec2};

use super::arena::{Arena, LOW, arc};
use crate::rules::boss::Boss;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};

const FLAIL_SPEED: f32 = 4.4;
const LONGEST_CHAIN: f32 = 330.0;
const FLAIL_TICKS: u32 = 160;
const WHIRL_TICKS: u32 = 110;
/// Of those, the ones until it lands.
const WHIRL_FLIGHT_TICKS: u32 = 70;
const WHIRL_HEIGHT: f32 = 230.0;
const CAGE_HALF_WIDTH: f32 = 110.0;
const CAGE_TICKS: u32 = 190;
const BRICK_TICK: u32 = 75;
/// By his fury.
const CHARGE_SPEED: [f32; 4] = [5.5, 6.0, 6.5, 8.0];
/// After a wall that did not daze him, he takes this long to set off again.
const TURNING_TICKS: u32 = 50;

impl Boss {
    fn take_up_ball(&self, arena: &mut Arena) {
        if !arena.has(MissileKind::Ball) {
            arena.throw(Missile::new(MissileKind::Ball, self.toes() - Vec2::Y * LOW, Vec2::ZERO));
        }
    }

    pub(super) fn flail(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            self.aim = ((self.wall_ahead() - self.toes().x).abs() - LOW).min(LONGEST_CHAIN);
            self.take_up_ball(arena);
        }
        let out = (self.age.min(FLAIL_TICKS.saturating_sub(self.age)) as f32 * FLAIL_SPEED).min(self.aim);
        arena.lead(MissileKind::Ball, |_| self.toes() + vec2(self.facing() * out, -LOW));
        self.age < FLAIL_TICKS
    }

    pub(super) fn whirl(&mut self, arena: &mut Arena) -> bool {
        let age = self.age % WHIRL_TICKS;
        if age == 1 {
            (self.aim, self.faces_left) = (arena.prey.x, arena.prey.x < self.at.x);
            self.take_up_ball(arena);
        }
        let (hand, mark) = (self.mouth(), vec2(self.aim, self.floor - LOW));
        let place = if age == 0 {
            hand
        } else if age <= WHIRL_FLIGHT_TICKS {
            let share = age as f32 / WHIRL_FLIGHT_TICKS as f32;
            hand.lerp(mark, share) - Vec2::Y * WHIRL_HEIGHT * arc(share)
        } else {
            // Hauled back through the air, so that running in under it is as good as backing off.
            let share = (age - WHIRL_FLIGHT_TICKS) as f32 / (WHIRL_TICKS - WHIRL_FLIGHT_TICKS) as f32;
            mark.lerp(hand, share * share) - Vec2::Y * WHIRL_HEIGHT / 2.0 * arc(share)
        };
        arena.events.extend((age == WHIRL_FLIGHT_TICKS).then_some(Event::Slammed(mark)));
        arena.lead(MissileKind::Ball, |_| place);
        self.age < WHIRL_TICKS * (1 + self.more())
    }

    pub(super) fn cage(&self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            let sides = [-1.0, 1.0].map(|side| arena.prey.x + side * CAGE_HALF_WIDTH);
            let bars = sides.into_iter().filter(|x| self.is_inside(*x));
            arena.missiles.extend(bars.map(|x| self.falling(MissileKind::Bar, x, 0)));
            arena.events.push(Event::Slammed(self.at));
        }
        if self.age == BRICK_TICK {
            arena.throw(self.falling(MissileKind::Rained, arena.prey.x, 0));
        }
        self.age < CAGE_TICKS
    }

    /// From his second phase he must be led into both walls, and in the last each shakes bricks loose.
    pub(super) fn charge(&mut self, arena: &mut Arena) -> bool {
        if self.pause > 0 || self.stride_within(self.facing() * CHARGE_SPEED[self.fury()], 0.0) {
            return !self.has_struck;
        }
        if self.has_struck {
            return false;
        }
        arena.events.push(Event::Slammed(self.toes()));
        self.score(self.mouth(), arena.events);
        if !self.is_beaten() {
            (self.faces_left, self.pause) = (!self.faces_left, TURNING_TICKS);
            if self.is_in_last_phase() {
                let bricks = [0.2, 0.4, 0.6, 0.8].map(|share| self.across(share));
                arena.missiles.extend(bricks.map(|x| self.falling(MissileKind::Rained, x, 0)));
            }
        }
        true
    }
}
