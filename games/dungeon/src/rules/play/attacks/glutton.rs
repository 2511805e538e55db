//! Uncle Glutton moves only by leaps, and swallows whatever comes.

use kit::{Vec2, ticks, vec2};

use super::arena::{Arena, LOB_TICKS, LOW, arc};
use crate::rules::boss::Boss;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::TILE;

const LEAP_TICKS: u32 = 56;
const LANDING_TICKS: u32 = 30;
const LEAP_PIXELS: f32 = 190.0;
const WAVE_SPEED: f32 = 5.0;
const ROCK_SPACING: f32 = 130.0;
const BONE_SPEEDS: [f32; 4] = [3.6, 4.8, 6.0, 7.2];
/// Well over the speed at which Duckgore is dragged the same way, so that a standing jump clears it.
const KEG_SPEED: f32 = 4.8;
const KEG_WAITING_TICKS: u32 = 75;
const KEG_GRAVITY: f32 = 0.3;
const TICKS_A_KEG: u32 = 100;
const LONGEST_BREATH_TICKS: u32 = ticks(9.0);

impl Boss {
    pub(super) fn spew(&self, arena: &mut Arena) -> bool {
        self.beats(18, 3 + self.more(), |beat| {
            let aside = [0.0, -170.0, 170.0, -340.0, 340.0][beat as usize];
            arena.throw(Missile::lobbed(
                MissileKind::Bile,
                self.mouth(),
                arena.prey + Vec2::X * aside,
                LOB_TICKS,
            ));
        }) || self.age < 2 * LOB_TICKS as u32
    }

    pub(super) fn leap(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            self.leap_speed = (arena.prey.x - self.at.x) / LEAP_TICKS as f32;
        }
        if self.age <= LEAP_TICKS {
            self.stride(self.leap_speed);
            self.at.y = self.floor - LEAP_PIXELS * arc(self.age as f32 / LEAP_TICKS as f32);
        }
        if self.age == LEAP_TICKS {
            let reach = self.kind.size().x / 2.0;
            let wave = |way: f32| Missile::shockwave(self.at + vec2(way * reach, 0.0), way * WAVE_SPEED);
            arena.missiles.extend([-1.0, 1.0].map(wave));
            arena.events.push(Event::Slammed(self.at));
        }
        self.age < LEAP_TICKS + LANDING_TICKS
    }

    pub(super) fn quake(&self, arena: &mut Arena) -> bool {
        self.beats(62, 1 + self.more(), |_| {
            let over = arena.prey.x;
            let columns =
                (-3..=3).map(|column| over + column as f32 * ROCK_SPACING).filter(|x| self.is_inside(*x));
            arena.missiles.extend(columns.map(|x| self.falling(MissileKind::Rock, x, 0)));
            arena.events.push(Event::Slammed(self.at));
        })
    }

    pub(super) fn gristle(&self, arena: &mut Arena) -> bool {
        self.beats(62, 2 + self.more(), |beat| {
            let velocity = Vec2::X * self.facing() * BONE_SPEEDS[beat as usize];
            arena.throw(Missile { velocity, ..self.level_throw(MissileKind::Bone, LOW / 2.0) });
        })
    }

    /// In his second phase the keg hops, and in the last he must swallow two of three.
    pub(super) fn inhale(&mut self, arena: &mut Arena) -> bool {
        let has_more = self.beats(TICKS_A_KEG, 2 * u32::from(self.asked()) - 1, |beat| {
            let at = vec2(self.wall_ahead() - self.facing() * TILE, self.floor - LOW);
            let hops = (u32::from(self.phase) + beat) % 2 == 1;
            arena.events.push(Event::Appeared(at));
            arena.missiles.push(Missile {
                velocity: Vec2::X * -self.facing() * KEG_SPEED,
                pull: Vec2::Y * if hops { KEG_GRAVITY } else { 0.0 },
                ..Missile::waiting(MissileKind::Keg, at, KEG_WAITING_TICKS)
            });
        });
        let is_keg = |missile: &Missile| matches!(missile.kind, MissileKind::Keg | MissileKind::LitKeg);
        let is_down =
            |missile: &Missile| is_keg(missile) && (missile.at.x - self.toes().x) * self.facing() < 0.0;
        if let Some(index) = arena.missiles.iter().position(is_down) {
            match arena.missiles.remove(index) {
                Missile { kind: MissileKind::LitKeg, at, .. } => {
                    arena.events.push(Event::Exploded(at));
                    self.score(self.mouth(), arena.events);
                }
                keg => arena.events.push(Event::ShotSpent(keg.at)),
            }
        }
        (has_more || arena.missiles.iter().any(is_keg)) && self.age < LONGEST_BREATH_TICKS
    }
}
