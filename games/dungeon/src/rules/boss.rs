//! A boss in its arena. It goes round its patterns, warning before every one, and hurries at half health.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::boss_kind::{BossKind, Pattern};
use super::event::Event;
use super::level::{Level, TILE};
use super::missile::{Missile, MissileKind};

const ROAR_TICKS: u32 = ticks(1.8);
pub const BOSS_DEATH_TICKS: u32 = ticks(2.0);
/// Calm, and enraged.
const REST_TICKS: [u32; 2] = [80, 45];
const WARNING_TICKS: [u32; 2] = [48, 38];
const CHARGE_SPEED: [f32; 2] = [6.5, 8.0];
const LEAP_TICKS: u32 = 56;
const LEAP_PIXELS: f32 = 190.0;
const RAIN_WARNING_TICKS: u32 = 45;
const RAIN_HEIGHT: f32 = 9.0 * TILE;
const RAIN_SPACING: f32 = 130.0;
/// An arena reaches at most this many tiles to either side of its boss.
const WIDEST_ARENA_TILES: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Asleep,
    Roar,
    Rest,
    Warn,
    Attack,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boss {
    pub kind: BossKind,
    /// Its feet.
    pub at: Vec2,
    pub before: Vec2,
    pub health: u16,
    pub faces_left: bool,
    pub stance: Stance,
    /// Ticks in this stance.
    pub age: u32,
    pub flash: u8,
    pub floor: f32,
    /// The arena's left and right walls.
    pub walls: (f32, f32),
    turn: u32,
    pub(super) leap_speed: f32,
}

impl Boss {
    pub fn new(kind: BossKind, at: Vec2, level: &Level) -> Self {
        let wall = |way: f32| {
            let edges = (0..WIDEST_ARENA_TILES).map(|tiles| at.x + way * (tiles as f32 + 0.5) * TILE);
            let mut edges = edges.take_while(|x| !level.tile_at(vec2(x - way, at.y - 1.0)).is_solid());
            edges.by_ref().last().unwrap_or(at.x)
        };
        Self {
            kind,
            at,
            before: at,
            health: kind.health(),
            faces_left: true,
            stance: Stance::Asleep,
            age: 0,
            flash: 0,
            floor: at.y,
            walls: (wall(-1.0), wall(1.0)),
            turn: 0,
            leap_speed: 0.0,
        }
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, self.kind.size())
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.stance, Stance::Asleep | Stance::Dead)
    }

    pub fn is_enraged(&self) -> bool {
        self.health <= self.kind.health() / 2
    }

    pub fn pattern(&self) -> Pattern {
        let patterns = self.kind.patterns();
        patterns[self.turn as usize % patterns.len()]
    }

    pub fn facing(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    pub(super) fn take(&mut self, stance: Stance) {
        (self.stance, self.age) = (stance, 0);
    }

    pub(super) fn step(&mut self, prey: Vec2, missiles: &mut Vec<Missile>, events: &mut Vec<Event>) {
        let rage = usize::from(self.is_enraged());
        (self.age, self.flash) = (self.age.saturating_add(1), self.flash.saturating_sub(1));
        if matches!(self.stance, Stance::Asleep | Stance::Roar | Stance::Rest) {
            self.faces_left = prey.x < self.at.x;
        }
        let has_come = (self.walls.0..self.walls.1).contains(&prey.x) && (prey.y - self.floor).abs() < TILE;
        let is_spent = self.stance == Stance::Attack && !self.attack(prey, missiles, events);
        match self.stance {
            Stance::Asleep if has_come => {
                events.push(Event::BossWoke);
                self.take(Stance::Roar);
            }
            Stance::Roar if self.age >= ROAR_TICKS => self.take(Stance::Rest),
            Stance::Rest if self.age >= REST_TICKS[rage] => {
                events.push(Event::Warned(self.at));
                self.take(Stance::Warn);
            }
            Stance::Warn if self.age >= WARNING_TICKS[rage] => {
                events.push(Event::Attacked(self.at));
                self.take(Stance::Attack);
            }
            Stance::Attack if is_spent => {
                self.turn = self.turn.wrapping_add(1);
                self.take(Stance::Rest);
            }
            _ => {}
        }
    }

    /// Moves sideways, and says whether no wall stopped it.
    fn stride(&mut self, step: f32) -> bool {
        // It stops short, so that a duck against the wall has room to roll out.
        let margin = self.kind.size().x / 2.0 + 1.5 * TILE;
        let wanted = self.at.x + step;
        self.at.x = wanted.min(self.walls.1 - margin).max(self.walls.0 + margin);
        self.at.x == wanted
    }

    fn slam(&self, ways: &[f32], missiles: &mut Vec<Missile>, events: &mut Vec<Event>) {
        let reach = self.kind.size().x / 2.0;
        missiles
            .extend(ways.iter().map(|way| Missile::shockwave(self.at + vec2(way * reach, 0.0), way * 5.0)));
        events.push(Event::Slammed(self.at));
    }

    /// One tick of its pattern. Says whether that goes on.
    fn attack(&mut self, prey: Vec2, missiles: &mut Vec<Missile>, events: &mut Vec<Event>) -> bool {
        let (rage, way, age) = (u32::from(self.is_enraged()), self.facing(), self.age);
        let [lobbed, rained, thrown] = self.kind.missiles();
        let front = self.at + vec2(way * 55.0, 0.0);
        let mouth = front - vec2(0.0, self.kind.size().y * 0.8);
        // Which of `count` beats, `every` ticks apart, falls on this tick.
        let beat = |every: u32, count: u32| (age % every == 1 && age / every < count).then_some(age / every);
        match self.pattern() {
            Pattern::Charge => {
                let goes_on = self.stride(way * CHARGE_SPEED[rage as usize]);
                events.extend((!goes_on).then_some(Event::Slammed(front)));
                goes_on
            }
            Pattern::Leap => self.leap(prey, missiles, events),
            Pattern::Spew => {
                if let Some(beat) = beat(12, 3 + 2 * rage) {
                    let aside = [0.0, -110.0, 110.0, 0.0, -60.0][beat as usize];
                    missiles.push(Missile::lobbed(lobbed, mouth, vec2(prey.x + aside, self.floor), 66.0));
                }
                age < 60
            }
            Pattern::Rain => {
                if beat(50, 1 + rage).is_some() {
                    events.push(Event::Slammed(self.at));
                    missiles.extend(self.rain(rained, prey.x));
                }
                age < 70 + 50 * rage
            }
            Pattern::Volley => {
                if let Some(beat) = beat(40, 3 + rage) {
                    let height = if beat % 2 == 0 { 22.0 } else { 84.0 };
                    missiles.push(Missile::new(thrown, front - vec2(0.0, height), vec2(way * 5.5, 0.0)));
                    events.push(Event::Attacked(self.at));
                }
                age < 40 * (3 + rage)
            }
            Pattern::Chop => {
                if beat(48, 2 + rage).is_some() {
                    self.slam(&[way], missiles, events);
                }
                age < 48 * (2 + rage)
            }
            Pattern::Souls => {
                if beat(55, 2 + rage).is_some() {
                    let aim = (prey - vec2(0.0, 20.0) - mouth).normalize_or(Vec2::X) * 3.6;
                    let fan = [-0.42, 0.0, 0.42].map(|turn| Vec2::from_angle(turn).rotate(aim));
                    missiles.extend(fan.map(|velocity| Missile::new(lobbed, mouth, velocity)));
                    events.push(Event::Attacked(self.at));
                }
                age < 55 * (2 + rage)
            }
            Pattern::Slipper => {
                if age == 1 {
                    let slipper =
                        Missile::new(MissileKind::Slipper, front - vec2(0.0, 20.0), vec2(way * 11.0, 0.0));
                    missiles.push(Missile { pull: vec2(-way * 0.1, 0.0), ..slipper });
                }
                age < 150
            }
        }
    }

    fn leap(&mut self, prey: Vec2, missiles: &mut Vec<Missile>, events: &mut Vec<Event>) -> bool {
        if self.age == 1 {
            self.leap_speed = (prey.x - self.at.x) / LEAP_TICKS as f32;
        }
        if self.age <= LEAP_TICKS {
            let share = self.age as f32 / LEAP_TICKS as f32;
            self.stride(self.leap_speed);
            self.at.y = self.floor - 4.0 * LEAP_PIXELS * share * (1.0 - share);
        }
        if self.age == LEAP_TICKS {
            self.slam(&[-1.0, 1.0], missiles, events);
        }
        self.age < LEAP_TICKS + 20
    }

    fn rain(&self, kind: MissileKind, over: f32) -> impl Iterator<Item = Missile> {
        let columns = (-3..=3).map(move |column| over + column as f32 * RAIN_SPACING);
        columns.filter(|x| (self.walls.0..self.walls.1).contains(x)).map(move |x| Missile {
            pull: vec2(0.0, 0.25),
            delay: RAIN_WARNING_TICKS,
            ..Missile::new(kind, vec2(x, self.floor - RAIN_HEIGHT), Vec2::ZERO)
        })
    }
}
