//! What each of a boss's patterns does, tick by tick. Speeds are pixels a tick.

use kit::{Vec2, ticks, vec2};

use crate::rules::boss::Boss;
use crate::rules::enemy::{Enemy, Kind, Species};
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::pattern::Pattern;
use crate::rules::tile::TILE;

/// By its fury.
const CHARGE_SPEED: [f32; 4] = [6.0, 7.0, 8.0, 9.0];
const LEAP_TICKS: u32 = 56;
const LEAP_PIXELS: f32 = 190.0;
const WAVE_SPEED: f32 = 5.0;
const THROW_SPEED: f32 = 5.5;
/// Over the floor: what is thrown low must be jumped, and what is thrown high must not.
const THROW_HEIGHTS: [f32; 2] = [22.0, 84.0];
const LOB_TICKS: f32 = 66.0;
const RAIN_WARNING_TICKS: u32 = 45;
const RAIN_HEIGHT: f32 = 9.0 * TILE;
const RAIN_SPACING: f32 = 130.0;
const CURTAIN_SPACING: f32 = 76.0;
const CURTAIN_TICKS_A_COLUMN: u32 = 9;
const BROOD_TICKS: u32 = ticks(11.0);
/// None of a brood appears nearer to him than this.
const BROOD_CLEARANCE: f32 = 3.5 * TILE;
const FUSE_TICKS: u32 = 50;
const CARVING_PIXELS: f32 = 190.0;
const CARVING_SPEED: f32 = 7.0;
const BARRAGE_TICKS: u32 = ticks(6.0);

/// What an attack may reach.
pub(super) struct Arena<'a> {
    /// His feet.
    pub prey: Vec2,
    pub missiles: &'a mut Vec<Missile>,
    pub enemies: &'a mut Vec<Enemy>,
    pub events: &'a mut Vec<Event>,
}

impl Arena<'_> {
    pub fn has_brood(&self, boss: &Boss) -> bool {
        self.enemies
            .iter()
            .any(|enemy| enemy.is_summoned && (boss.walls.0..boss.walls.1).contains(&enemy.at.x))
    }

    fn throw(&mut self, missile: Missile) {
        self.events.push(Event::Attacked(missile.at));
        self.missiles.push(missile);
    }
}

impl Boss {
    /// One tick of its pattern. Says whether that goes on.
    pub(super) fn attack(&mut self, arena: &mut Arena) -> bool {
        let (way, more) = (self.facing(), self.fury().div_ceil(2) as u32);
        let [lobbed, _, thrown] = self.kind.missiles();
        let (hand, floor) = (self.at + vec2(way * self.kind.size().x / 2.0, 0.0), self.floor);
        let mouth = hand - Vec2::Y * self.kind.size().y * 0.8;
        let level_throw = |from: Vec2, way: f32, beat: u32| {
            Missile::new(
                thrown,
                from - Vec2::Y * THROW_HEIGHTS[beat as usize % 2],
                Vec2::X * way * THROW_SPEED,
            )
        };
        match self.pattern() {
            Pattern::Charge => self.charge(arena),
            Pattern::Leap => self.leap(arena),
            Pattern::Brood(kind) => self.brood(kind, arena),
            Pattern::Spew => self.beats(14, 3 + more, |beat| {
                let aside = [0.0, -110.0, 110.0, 0.0, -60.0][beat as usize];
                arena.throw(Missile::lobbed(lobbed, mouth, arena.prey + Vec2::X * aside, LOB_TICKS));
            }),
            Pattern::Rain => self.beats(62, 1 + more, |_| {
                let over = arena.prey.x;
                self.rain((-3..=3).map(|column| (over + column as f32 * RAIN_SPACING, 0)), arena);
            }),
            Pattern::Curtain => self.beats(120, 1, |_| {
                // One column is right over him, so that he must move into a gap.
                let first = arena.prey.x
                    - way * CURTAIN_SPACING * ((arena.prey.x - hand.x) * way / CURTAIN_SPACING).floor();
                let column = |place: u32| {
                    (first + way * CURTAIN_SPACING * place as f32, place * CURTAIN_TICKS_A_COLUMN)
                };
                self.rain((0..12).map(column), arena);
            }),
            Pattern::Volley => self.beats(42, 3 + more, |beat| arena.throw(level_throw(hand, way, beat))),
            Pattern::Barrage => {
                self.beats(60, BARRAGE_TICKS / 60, |_| arena.throw(level_throw(hand, way, 0)))
            }
            Pattern::Inhale => self.beats(62, 3, |beat| {
                let wall = if self.faces_left { self.walls.0 } else { self.walls.1 };
                let rolling = level_throw(vec2(wall - way * TILE / 2.0, floor), -way, 0);
                arena
                    .missiles
                    .extend((beat < 2).then_some(Missile { delay: RAIN_WARNING_TICKS / 2, ..rolling }));
            }),
            Pattern::Chop => self.beats(50, 2 + more, |_| self.slam(&[way], arena)),
            Pattern::Souls => self.beats(58, 2 + more, |_| {
                let aim = (arena.prey - vec2(0.0, 20.0) - mouth).normalize_or(Vec2::X) * 3.6;
                for turn in [-0.42, 0.0, 0.42] {
                    arena.throw(Missile::new(lobbed, mouth, Vec2::from_angle(turn).rotate(aim)));
                }
            }),
            Pattern::Slipper => self.beats(170, 1, |_| {
                let slipper = Missile::new(MissileKind::Slipper, hand - Vec2::Y * 20.0, Vec2::X * way * 11.0);
                arena.throw(Missile { pull: vec2(-way * 0.1, 0.0), ..slipper });
            }),
            Pattern::Flambe => self.beats(44, 3 + more, |_| {
                let under_him = arena.prey - Vec2::Y * TILE / 2.0;
                arena.throw(Missile {
                    delay: FUSE_TICKS,
                    ..Missile::new(MissileKind::Blast, under_him, Vec2::ZERO)
                });
            }),
            Pattern::Carve => self.beats(100, 1 + more / 2, |_| {
                let chest = arena.prey - Vec2::Y * TILE / 2.0;
                for way in [-1.2, -0.6, 0.0, 0.6, 1.2].map(|turn| Vec2::from_angle(turn).rotate(Vec2::Y)) {
                    let knife = Missile::new(
                        self.kind.missiles()[1],
                        chest - way * CARVING_PIXELS,
                        way * CARVING_SPEED,
                    );
                    arena.throw(Missile { delay: RAIN_WARNING_TICKS, ..knife });
                }
            }),
            Pattern::Bounce => self.beats(64, 2 + more / 2, |_| {
                let hopper = Missile::new(MissileKind::Bouncer, hand - Vec2::Y * 60.0, vec2(way * 3.4, -6.0));
                arena.throw(Missile { pull: vec2(0.0, 0.3), ..hopper });
            }),
        }
    }

    /// Acts on `count` beats that are `every` ticks apart, and says whether the last has yet to end.
    fn beats(&self, every: u32, count: u32, mut act: impl FnMut(u32)) -> bool {
        if self.age % every == 1 && self.age / every < count {
            act(self.age / every);
        }
        self.age < every * count
    }

    /// Moves sideways, and says whether no wall stopped it.
    pub(super) fn stride(&mut self, step: f32) -> bool {
        // It stops short, so that a duck against the wall has room to roll out.
        let margin = self.kind.size().x / 2.0 + 1.5 * TILE;
        let wanted = self.at.x + step;
        self.at.x = wanted.min(self.walls.1 - margin).max(self.walls.0 + margin);
        self.at.x == wanted
    }

    fn slam(&self, ways: &[f32], arena: &mut Arena) {
        let reach = self.kind.size().x / 2.0;
        let wave = |way: &f32| Missile::shockwave(self.at + vec2(way * reach, 0.0), way * WAVE_SPEED);
        arena.missiles.extend(ways.iter().map(wave));
        arena.events.push(Event::Slammed(self.at));
    }

    fn charge(&mut self, arena: &mut Arena) -> bool {
        let goes_on = self.stride(self.facing() * CHARGE_SPEED[self.fury()]);
        arena.events.extend((!goes_on).then_some(Event::Slammed(self.at)));
        goes_on
    }

    fn leap(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            self.leap_speed = (arena.prey.x - self.at.x) / LEAP_TICKS as f32;
        }
        if self.age <= LEAP_TICKS {
            let share = self.age as f32 / LEAP_TICKS as f32;
            self.stride(self.leap_speed);
            self.at.y = self.floor - 4.0 * LEAP_PIXELS * share * (1.0 - share);
        }
        if self.age == LEAP_TICKS {
            self.slam(&[-1.0, 1.0], arena);
        }
        self.age < LEAP_TICKS + 20
    }

    /// Each column is its place, and the ticks that it hangs there longer than the first.
    fn rain(&self, columns: impl Iterator<Item = (f32, u32)>, arena: &mut Arena) {
        let inside = columns.filter(|(x, _)| (self.walls.0..self.walls.1).contains(x));
        arena.missiles.extend(inside.map(|(x, later)| Missile {
            pull: vec2(0.0, 0.25),
            delay: RAIN_WARNING_TICKS + later,
            ..Missile::new(self.kind.missiles()[1], vec2(x, self.floor - RAIN_HEIGHT), Vec2::ZERO)
        }));
        arena.events.push(Event::Slammed(self.at));
    }

    fn brood(&self, kind: Kind, arena: &mut Arena) -> bool {
        if self.age == 1 {
            let count = if matches!(kind, Kind::Hatchling | Kind::Runner | Kind::Windup) { 3 } else { 2 };
            let lift = if kind == Kind::Flyer { 2.5 * TILE } else { 0.0 };
            let width = self.walls.1 - self.walls.0;
            let places =
                [0.5, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8, 0.1, 0.9].map(|share| self.walls.0 + width * share);
            let is_clear =
                |x: &f32| [arena.prey.x, self.at.x].iter().all(|taken| (x - taken).abs() > BROOD_CLEARANCE);
            for x in places.into_iter().filter(is_clear).take(count) {
                let called =
                    Enemy::summoned(Species { kind, is_tough: self.is_hurried }, vec2(x, self.floor - lift));
                arena.events.push(Event::Appeared(called.at));
                arena.enemies.push(called);
            }
        }
        self.age < BROOD_TICKS && arena.has_brood(self)
    }
}
