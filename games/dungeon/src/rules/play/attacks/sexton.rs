//! The Sexton goes under the floor, and brings up what is buried there.

use kit::{Vec2, ticks, vec2};

use super::arena::Arena;
use crate::rules::boss::Boss;
use crate::rules::enemy::{Enemy, Kind, Species};
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::TILE;

const GRAVE_SPACING: f32 = 44.0;
const TICKS_A_GRAVE: u32 = 8;
const GRAVE_WARNING_TICKS: u32 = 30;
/// The ticks of a burrow at which he is under, has stopped, sets off upwards and is out.
const SUNK_TICK: u32 = 24;
const STOPPED_TICK: u32 = 130;
const RISING_TICK: u32 = 170;
const RISEN_TICK: u32 = 178;
const DIGGING_SPEED: f32 = 4.2;
const CLOD_THROW: Vec2 = vec2(3.6, -7.0);
const CLOD_GRAVITY: f32 = 0.26;
const SPADE_HEIGHT: f32 = 150.0;
const SPADE_THROW: Vec2 = vec2(11.0, 1.3);
const SPADE_PULL: f32 = 0.1;
const SPADE_TICKS: u32 = 200;
/// By his phase. The first two come up at the room's two ends, so that no one shot reaches all.
const BURIED: [[Kind; 3]; 3] = [
    [Kind::Cook, Kind::Cook, Kind::Runner],
    [Kind::Lid, Kind::Cook, Kind::Hatchling],
    [Kind::Priest, Kind::Cook, Kind::Runner],
];
const RAISING_TICKS: u32 = ticks(16.0);
/// None comes up nearer than this to Duckgore or to him.
const CLEARANCE: f32 = 3.5 * TILE;

impl Boss {
    pub(super) fn graves(&self, arena: &mut Arena) -> bool {
        self.beats(100, 2 + self.more() / 2, |_| {
            let place =
                |index: u32| (index, self.toes() + Vec2::X * self.facing() * GRAVE_SPACING * index as f32);
            let row = (1..).map(place).take_while(|(_, at)| self.is_inside(at.x));
            arena.missiles.extend(row.map(|(index, at)| {
                Missile::standing(MissileKind::Grave, at, GRAVE_WARNING_TICKS + index * TICKS_A_GRAVE)
            }));
            arena.events.push(Event::Slammed(self.toes()));
        })
    }

    pub(super) fn burrow(&mut self, arena: &mut Arena) -> bool {
        let sinking = self.age as f32 / SUNK_TICK as f32;
        let rising = RISEN_TICK.saturating_sub(self.age) as f32 / (RISEN_TICK - RISING_TICK) as f32;
        self.at.y = self.floor + (self.kind.size().y + TILE) * sinking.min(rising).min(1.0);
        match self.age {
            SUNK_TICK..STOPPED_TICK => {
                self.stride_within((arena.prey.x - self.at.x).clamp(-DIGGING_SPEED, DIGGING_SPEED), 0.0);
            }
            STOPPED_TICK => arena.events.push(Event::Warned(self.at)),
            RISEN_TICK => {
                arena.events.push(Event::Slammed(self.at));
                for way in [-1.0, 1.0].into_iter().filter(|_| self.fury() > 0) {
                    let clod =
                        Missile::new(MissileKind::Lobbed, self.area().centre(), CLOD_THROW * vec2(way, 1.0));
                    arena.missiles.push(Missile { pull: Vec2::Y * CLOD_GRAVITY, ..clod });
                }
            }
            _ => {}
        }
        self.age < RISEN_TICK
    }

    pub(super) fn spade(&self, arena: &mut Arena) -> bool {
        self.beats(SPADE_TICKS, 1, |_| {
            let (from, way) = (self.toes() - Vec2::Y * SPADE_HEIGHT, self.facing());
            let spade = Missile::new(MissileKind::Spade, from, SPADE_THROW * vec2(way, 1.0));
            arena.throw(Missile { pull: Vec2::X * -way * SPADE_PULL, ..spade });
        })
    }

    pub(super) fn raise(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            let places = [0.12, 0.88, 0.5, 0.3, 0.7, 0.4, 0.6].map(|share| self.across(share));
            let taken = [arena.prey.x, self.at.x];
            let clear =
                places.into_iter().filter(|x| taken.iter().all(|taken| (x - taken).abs() > CLEARANCE));
            for (x, kind) in clear.zip(BURIED[usize::from(self.phase).min(2)]) {
                let called =
                    Enemy::summoned(Species { kind, is_tough: self.is_hurried }, vec2(x, self.floor));
                arena.events.push(Event::Appeared(called.at));
                arena.enemies.push(called);
            }
        }
        if !arena.enemies.iter().any(|enemy| enemy.is_summoned && self.is_inside(enemy.at.x)) {
            self.score(self.mouth(), arena.events);
        }
        self.age < RAISING_TICKS
    }
}
