//! What each boss's patterns do, tick by tick. Each says whether it goes on, and counts in the boss's `tally`
//! what earns an opening. Speeds are pixels a tick.

mod arena;
mod chef;
mod glutton;
mod jailer;
mod madam;
mod mother;
mod nanny;
mod scullion;
mod sexton;

use kit::Vec2;

pub(super) use self::arena::Arena;
use self::arena::{HANGING_TICKS, RAIN_GRAVITY, RAIN_HEIGHT, THROW_SPEED};
use crate::rules::boss::Boss;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::pattern::Pattern;
use crate::rules::tile::TILE;

impl Boss {
    /// One tick of its pattern. Says whether that goes on.
    pub(super) fn attack(&mut self, arena: &mut Arena) -> bool {
        match self.pattern() {
            Pattern::Flail => self.flail(arena),
            Pattern::Whirl => self.whirl(arena),
            Pattern::Cage => self.cage(arena),
            Pattern::Charge => self.charge(arena),
            Pattern::Spew => self.spew(arena),
            Pattern::Leap => self.leap(arena),
            Pattern::Quake => self.quake(arena),
            Pattern::Gristle => self.gristle(arena),
            Pattern::Inhale => self.inhale(arena),
            Pattern::Volley => self.volley(arena),
            Pattern::Suds => self.suds(arena),
            Pattern::Skate => self.skate(arena),
            Pattern::Crockery => self.crockery(arena),
            Pattern::Totter => self.totter(arena),
            Pattern::Flambe => self.flambe(arena),
            Pattern::Curtain => self.curtain(arena),
            Pattern::Burners => self.burners(arena),
            Pattern::Vault => self.vault(arena),
            Pattern::Barrage => self.barrage(arena),
            Pattern::Graves => self.graves(arena),
            Pattern::Burrow => self.burrow(arena),
            Pattern::Spade => self.spade(arena),
            Pattern::Raise => self.raise(arena),
            Pattern::Souls => self.souls(arena),
            Pattern::Slipper => self.slipper(arena),
            Pattern::Tears => self.tears(arena),
            Pattern::Haunt => self.haunt(arena),
            Pattern::Rally => self.rally(arena),
            Pattern::Bounce => self.bounce(arena),
            Pattern::Pram => self.pram(arena),
            Pattern::Mobile => self.mobile(arena),
            Pattern::Statues => self.statues(arena),
            Pattern::Carve => self.carve(arena),
            Pattern::Waltz => self.waltz(arena),
            Pattern::Cutlery => self.cutlery(arena),
            Pattern::Candles => self.candles(arena),
            Pattern::Banquet => self.banquet(arena),
        }
    }

    /// The beats that its fury adds to an attack: from 0 to 2.
    fn more(&self) -> u32 {
        self.fury().div_ceil(2) as u32
    }

    /// Acts on `count` beats that are `every` ticks apart, and says whether the last has yet to end.
    fn beats(&self, every: u32, count: u32, mut act: impl FnMut(u32)) -> bool {
        if self.age % every == 1 && self.age / every < count {
            act(self.age / every);
        }
        self.age < every * count
    }

    /// On the floor, just ahead of it.
    fn toes(&self) -> Vec2 {
        Vec2::new(self.at.x + self.facing() * self.kind.size().x / 2.0, self.floor)
    }

    fn mouth(&self) -> Vec2 {
        self.area().centre() + self.kind.size() * Vec2::new(self.facing() / 2.0, -0.3)
    }

    /// The place that is `share` of the way from the left wall to the right.
    fn across(&self, share: f32) -> f32 {
        self.walls.0 + (self.walls.1 - self.walls.0) * share
    }

    fn is_inside(&self, x: f32) -> bool {
        (self.walls.0..self.walls.1).contains(&x)
    }

    fn level_throw(&self, kind: MissileKind, height: f32) -> Missile {
        Missile::new(kind, self.toes() - Vec2::Y * height, Vec2::X * self.facing() * THROW_SPEED)
    }

    /// Hangs under the roof for `later` ticks longer than usual, and falls.
    fn falling(&self, kind: MissileKind, x: f32, later: u32) -> Missile {
        let at = Vec2::new(x, self.floor - RAIN_HEIGHT);
        Missile { pull: Vec2::Y * RAIN_GRAVITY, ..Missile::waiting(kind, at, HANGING_TICKS + later) }
    }

    /// Moves sideways, and says whether no wall stopped it. It stops short, so that a duck against the wall
    /// has room to roll out.
    pub(super) fn stride(&mut self, step: f32) -> bool {
        self.stride_within(step, 1.5 * TILE)
    }

    fn stride_within(&mut self, step: f32, gap: f32) -> bool {
        let (margin, wanted) = (self.kind.size().x / 2.0 + gap, self.at.x + step);
        let (least, most) = (self.walls.0 + margin, self.walls.1 - margin);
        self.at.x = wanted.min(most.max(self.at.x)).max(least.min(self.at.x));
        self.at.x == wanted
    }

    /// Counts one of the things that earn its opening.
    pub(super) fn score(&mut self, at: Vec2, events: &mut Vec<Event>) {
        self.tally = self.tally.saturating_add(1);
        events.push(Event::Scored(at));
    }
}
