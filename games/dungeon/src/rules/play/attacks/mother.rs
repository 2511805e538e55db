//! Mother is a ghost: she never walks, but fades and is somewhere else.

use kit::{Vec2, ticks, vec2};

use super::arena::{Arena, LOW};
use crate::rules::boss::{Boss, FADING_TICKS};
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::TILE;

const SOUL_SPEED: f32 = 3.6;
const FAN_RADIANS: f32 = 0.42;
const SLIPPER_TICKS: u32 = 170;
const TEARS_TICKS: u32 = 40;
/// She comes back this far from him.
const HAUNTING_PIXELS: f32 = 9.0 * TILE;
const HAUNT_TICKS: u32 = 2 * FADING_TICKS + 50;
/// By how often it has come back to her.
const RALLY_SPEEDS: [f32; 3] = [3.2, 4.0, 4.8];
const LONGEST_RALLY_TICKS: u32 = ticks(14.0);

impl Boss {
    pub(super) fn souls(&self, arena: &mut Arena) -> bool {
        self.beats(58, 2 + self.more() / 2, |_| {
            let aim = (arena.chest() - self.mouth()).normalize_or(Vec2::X) * SOUL_SPEED;
            for turn in [-FAN_RADIANS, 0.0, FAN_RADIANS] {
                arena.throw(Missile::new(MissileKind::Orb, self.mouth(), Vec2::from_angle(turn).rotate(aim)));
            }
        })
    }

    pub(super) fn slipper(&self, arena: &mut Arena) -> bool {
        self.beats(SLIPPER_TICKS, 1, |_| arena.throw(self.level_throw(MissileKind::Slipper, LOW)))
    }

    pub(super) fn tears(&self, arena: &mut Arena) -> bool {
        self.beats(TEARS_TICKS / 2, 5 + self.more(), |_| {
            arena.throw(self.falling(MissileKind::Tear, arena.prey.x, 0))
        })
    }

    /// While a pause lasts she fades. Halfway through it she moves to his other side, if there is room.
    fn flit(&mut self, arena: &mut Arena) {
        if self.pause == FADING_TICKS {
            let beyond = arena.prey.x + (arena.prey.x - self.at.x).signum() * HAUNTING_PIXELS;
            let is_roomy = self.is_inside(beyond - TILE) && self.is_inside(beyond + TILE);
            let x = if is_roomy { beyond } else { 2.0 * arena.prey.x - beyond };
            self.stride_within(x - self.at.x, 0.0);
            (self.before, self.faces_left) = (self.at, arena.prey.x < self.at.x);
            arena.events.push(Event::Appeared(self.at));
        }
    }

    pub(super) fn haunt(&mut self, arena: &mut Arena) -> bool {
        let age = self.age % HAUNT_TICKS;
        if age == 1 {
            self.pause = 2 * FADING_TICKS;
        }
        self.flit(arena);
        if self.pause == 1 {
            arena.throw(self.level_throw(MissileKind::Wail, LOW + 2.0));
        }
        self.age < HAUNT_TICKS * self.more().max(1)
    }

    /// From her second phase she catches it, and sends it again from his other side, faster.
    pub(super) fn rally(&mut self, arena: &mut Arena) -> bool {
        self.flit(arena);
        if self.age == 1 || self.pause == 1 {
            self.faces_left = arena.prey.x < self.at.x;
            let speed = RALLY_SPEEDS[usize::from(self.tally).min(2)];
            let at = vec2(self.at.x, self.floor - LOW);
            arena.throw(Missile::new(MissileKind::Soul, at, Vec2::X * self.facing() * speed));
        }
        let is_home =
            |missile: &Missile| missile.kind == MissileKind::ReturnedSoul && self.area().contains(missile.at);
        if let Some(index) = arena.missiles.iter().position(is_home) {
            self.score(arena.missiles.remove(index).at, arena.events);
            self.pause = 2 * FADING_TICKS;
        }
        let is_in_play =
            self.pause > 0 || arena.has(MissileKind::Soul) || arena.has(MissileKind::ReturnedSoul);
        is_in_play && self.age < LONGEST_RALLY_TICKS
    }
}
