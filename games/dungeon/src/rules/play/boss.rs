//! A boss's turn, and its being shot.

use kit::{Vec2, ticks, vec2};

use super::attacks::Arena;
use crate::rules::area::Area;
use crate::rules::boss::{Boss, DAZE_TICKS, Stance};
use crate::rules::event::Event;
use crate::rules::gun::Shot;
use crate::rules::loot::{Pickup, Prize};
use crate::rules::pattern::Pattern;
use crate::rules::props::Breakable;
use crate::rules::setup::Journey;
use crate::rules::tile::TILE;
use crate::rules::world::World;

const ROAR_TICKS: u32 = ticks(1.8);
/// By its fury.
const REST_TICKS: [u32; 4] = [50, 38, 28, 18];
const WARNING_TICKS: [u32; 4] = [48, 42, 38, 32];
/// A shot takes a fifth of its damage from a boss that is not dazed, within these, and at most once in a flash.
const SCRATCH: (u16, u16) = (2, 4);
/// An opening whose health is all taken still lasts this long, so that it is seen.
const SHORTEST_DAZE_TICKS: u32 = ticks(1.5);
/// It backs off while it rests this near a wall with him in the corner, so that its attacks have room.
const CORNER_PIXELS: f32 = 7.0 * TILE;
const BACKING_SPEED: f32 = 3.5;
/// Scratches leave one of this many parts of its health in each phase, so that only an opening ends one.
const LAST_SLIVER: u16 = 16;
/// After a shot in the back that did not daze it, it takes this long to throw again.
const TURNING_TICKS: u32 = 40;
/// Between two plates that are shot off, so that each needs a shot of its own.
const PLATE_TICKS: u32 = 20;
/// Slower than this, in pixels a tick, he counts as standing still.
const STIRRING_SPEED: f32 = 1.0;
const FLASH_TICKS: u8 = 10;
const DAZE_STOP_TICKS: u8 = 8;
const DEATH_STOP_TICKS: u8 = 20;

impl Boss {
    fn step(&mut self, arena: &mut Arena) {
        (self.age, self.flash) = (self.age.saturating_add(1), self.flash.saturating_sub(1));
        self.pause = self.pause.saturating_sub(1);
        if matches!(self.stance, Stance::Asleep | Stance::Roar | Stance::Rest) {
            self.faces_left = arena.prey.x < self.at.x;
        }
        if self.stance == Stance::Rest && (self.wall_ahead() - self.at.x).abs() < CORNER_PIXELS {
            self.stride(-self.facing() * BACKING_SPEED);
        }
        match self.stance {
            Stance::Asleep if self.is_woken_by(arena.prey) => self.roar(arena.events),
            Stance::Roar if self.age >= ROAR_TICKS => self.take(Stance::Rest),
            Stance::Rest if self.age >= REST_TICKS[self.fury()] => {
                arena.events.push(Event::Warned(self.at));
                self.take(Stance::Warn);
            }
            Stance::Warn if self.age >= WARNING_TICKS[self.fury()] => {
                arena.events.push(Event::Attacked(self.at));
                self.take(Stance::Attack);
            }
            Stance::Attack => self.press_attack(arena),
            Stance::Dazed
                if self.age >= DAZE_TICKS
                    || self.age >= SHORTEST_DAZE_TICKS && self.health <= self.recovers_at =>
            {
                self.end_round(arena.events)
            }
            _ => {}
        }
    }

    fn roar(&mut self, events: &mut Vec<Event>) {
        events.push(Event::BossWoke);
        self.take(Stance::Roar);
    }

    fn press_attack(&mut self, arena: &mut Arena) {
        let goes_on = !self.is_beaten() && self.attack(arena);
        if self.is_beaten() {
            arena.missiles.clear();
            return self.daze(arena.events);
        }
        if goes_on {
            return;
        }
        arena.missiles.retain(|missile| !missile.kind.ends_with_its_attack());
        // A run that was kept in the middle of a leap may go on with another attack.
        self.at.y = self.floor;
        if self.ends_its_round() {
            return self.end_round(arena.events);
        }
        self.turn = self.turn.wrapping_add(1);
        self.take(Stance::Rest);
    }

    fn daze(&mut self, events: &mut Vec<Event>) {
        self.recovers_at = self.health.saturating_sub(self.kind.health_an_opening()).max(self.phase_end());
        events.push(Event::BossDazed(self.area().centre()));
        self.take(Stance::Dazed);
    }

    fn end_round(&mut self, events: &mut Vec<Event>) {
        self.turn = self.turn.wrapping_add(1);
        self.take(Stance::Rest);
        if self.health <= self.phase_end() {
            (self.phase, self.turn) = (self.phase.saturating_add(1), 0);
            self.roar(events);
        }
    }
}

impl World {
    pub(super) fn move_boss(&mut self, events: &mut Vec<Event>) {
        let body = &self.hero.body;
        let (prey, prey_stirs) = (body.at, body.velocity.x.abs() > STIRRING_SPEED || body.velocity.y < 0.0);
        let Some(boss) = &mut self.boss else { return };
        if (boss.stance == Stance::Asleep || boss.is_gone())
            && let Some(next) = self.other_bosses.iter_mut().find(|other| other.is_woken_by(prey))
        {
            std::mem::swap(boss, next);
        }
        boss.step(&mut Arena {
            prey,
            prey_stirs,
            missiles: &mut self.missiles,
            enemies: &mut self.enemies,
            events,
        });
        if boss.stance == Stance::Dazed && boss.age == 0 {
            self.freeze = self.freeze.max(DAZE_STOP_TICKS);
        }
        if boss.stance == Stance::Roar && boss.age == 0 && boss.phase > 0 && self.journey == Journey::First {
            let middle = vec2((boss.walls.0 + boss.walls.1) / 2.0, boss.floor - 2.0 * TILE);
            self.pickups.push(Pickup::spilt(Prize::Health, middle, -Vec2::Y));
        }
        // A brood lasts no longer than the attack that called it.
        if boss.is_fighting() && boss.stance != Stance::Attack {
            self.dismiss_brood(events);
        }
    }

    fn dismiss_brood(&mut self, events: &mut Vec<Event>) {
        let called = self.enemies.extract_if(.., |enemy| enemy.is_summoned);
        events.extend(called.map(|enemy| Event::ShotSpent(enemy.area().centre())));
    }

    /// Tells the boss that a blow of its attack has landed.
    pub(super) fn forfeit_opening(&mut self) {
        self.boss.iter_mut().for_each(|boss| boss.has_struck = true);
    }

    pub(super) fn strike_boss(&mut self, area: Area, shot: &Shot, events: &mut Vec<Event>) -> bool {
        let screen = self.camera.view();
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_fighting()) else { return false };
        if let Some(stack) = boss.stack().filter(|stack| stack.overlaps(area)) {
            if boss.pause == 0 {
                boss.pause = PLATE_TICKS;
                boss.score(stack.centre(), events);
                events.push(Event::Chipped(Breakable::Skull, stack.centre()));
            }
            return true;
        }
        if !boss.area().overlaps(area) || boss.faded() > 0.0 {
            return false;
        }
        let way = shot.velocity.x.signum();
        let at = vec2(boss.at.x - way * boss.kind.size().x / 3.0, area.centre().y);
        let is_stabbed = way == boss.facing() && (boss.at.x - self.hero.body.at.x) * way > 0.0;
        match boss.stance {
            _ if !screen.contains(boss.area().centre()) => {}
            Stance::Dazed => {
                boss.health = boss.health.saturating_sub(shot.damage).max(boss.recovers_at.min(boss.health));
                boss.flash = FLASH_TICKS;
                events.push(Event::Hit { at, way });
            }
            Stance::Attack if boss.pattern() == Pattern::Barrage && is_stabbed => {
                boss.score(at, events);
                if !boss.is_beaten() {
                    (boss.faces_left, boss.pause) = (!boss.faces_left, TURNING_TICKS);
                }
            }
            stance => {
                if stance != Stance::Roar && boss.flash == 0 {
                    let least = boss.health.min(boss.phase_end() + boss.kind.health() / LAST_SLIVER);
                    (boss.health, boss.flash) = (
                        boss.health.saturating_sub((shot.damage / 5).clamp(SCRATCH.0, SCRATCH.1)).max(least),
                        FLASH_TICKS,
                    );
                }
                events.push(Event::Guarded(at));
            }
        }
        if boss.health == 0 {
            boss.take(Stance::Dead);
            let (kind, centre) = (boss.kind, boss.area().centre());
            events.push(Event::BossKilled(kind, centre));
            self.missiles.clear();
            self.spill(kind.bounty(), centre);
            self.freeze = DEATH_STOP_TICKS;
        }
        true
    }
}
