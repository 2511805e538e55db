//! Madam lays the table with knives, and dances.

use kit::{Vec2, libm, ticks, vec2};

use super::arena::{Arena, HANGING_TICKS, HIGH, LOB_TICKS, LOW, THROW_SPEED};
use crate::rules::boss::Boss;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::TILE;

const CARVING_PIXELS: f32 = 190.0;
const CARVING_SPEED: f32 = 7.0;
const CARVING_TICKS: u32 = 100;
const STEP_TICKS: u32 = 44;
/// Of those, the ones in which she glides.
const GLIDE_TICKS: u32 = 20;
const GLIDE_SPEED: f32 = 6.0;
const CUTLERY_TICKS: u32 = 56;
/// Each as a share of the room's width, and the height of its foot. Her first phase has only the first two.
const CANDLES: [(f32, f32); 4] = [(0.06, 0.0), (0.94, 0.0), (0.3, HIGH), (0.7, HIGH)];
const CANDLE_TICKS: u32 = ticks(3.5);
const TICKS_A_LOB: u32 = 80;
const BANQUET_COURSES: u32 = 2;
const COURSE_TICKS: u32 = 170;

fn hang_knives(arena: &mut Arena) {
    for turn in [-1.2, -0.6, 0.0, 0.6, 1.2] {
        let way = Vec2::from(libm::sincosf(turn));
        let knife = Missile::waiting(MissileKind::Knife, arena.chest() - way * CARVING_PIXELS, HANGING_TICKS);
        arena.throw(Missile { velocity: way * CARVING_SPEED, ..knife });
    }
}

impl Boss {
    fn lay_knife(&self, from_left: bool, height: f32, arena: &mut Arena) {
        let (wall, way) = if from_left { (self.walls.0, 1.0) } else { (self.walls.1, -1.0) };
        let at = vec2(wall + way * TILE / 2.0, self.floor - height);
        let knife = Missile::waiting(MissileKind::Knife, at, HANGING_TICKS);
        arena.throw(Missile { velocity: Vec2::X * way * CARVING_SPEED, ..knife });
    }

    pub(super) fn carve(&self, arena: &mut Arena) -> bool {
        self.beats(CARVING_TICKS, 1 + self.more() / 2, |_| hang_knives(arena))
    }

    pub(super) fn waltz(&mut self, arena: &mut Arena) -> bool {
        let (step, age) = (self.age / STEP_TICKS, self.age % STEP_TICKS);
        if step < 3 && age < GLIDE_TICKS {
            self.stride(self.facing() * GLIDE_SPEED);
        } else if age == GLIDE_TICKS {
            self.faces_left = arena.prey.x < self.at.x;
        } else if step == 3 {
            let knife = |way: f32| {
                Missile::new(MissileKind::Knife, self.at - Vec2::Y * LOW, Vec2::X * way * THROW_SPEED)
            };
            arena.missiles.extend([-1.0, 1.0].map(knife));
            arena.events.push(Event::Attacked(self.at));
        }
        step < 3
    }

    pub(super) fn cutlery(&self, arena: &mut Arena) -> bool {
        self.beats(CUTLERY_TICKS, 2 + self.more(), |beat| {
            self.lay_knife(beat % 2 == 0, [LOW, LOW, HIGH, LOW][beat as usize], arena);
        })
    }

    pub(super) fn candles(&self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            for (share, height) in CANDLES.into_iter().take(self.asked().into()) {
                let foot = vec2(self.across(share), self.floor - height);
                arena.missiles.push(Missile::standing(MissileKind::Candle, foot, 0));
                arena.events.push(Event::Appeared(foot));
            }
        }
        if self.age % TICKS_A_LOB == TICKS_A_LOB / 2 {
            arena.throw(Missile::lobbed(MissileKind::Lobbed, self.mouth(), arena.prey, LOB_TICKS));
        }
        self.age < CANDLE_TICKS * u32::from(self.asked())
    }

    pub(super) fn banquet(&mut self, arena: &mut Arena) -> bool {
        let has_more = self.beats(COURSE_TICKS / 2, 2 * BANQUET_COURSES, |beat| match beat % 2 {
            0 => self.lay_knife(arena.prey.x > self.across(0.5), LOW, arena),
            _ => hang_knives(arena),
        });
        if !has_more && !self.has_struck && !arena.has(MissileKind::Knife) {
            self.score(self.mouth(), arena.events);
        }
        !self.has_struck
    }
}
