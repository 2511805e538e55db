//! A boss's turn, and its being shot.

use kit::{Vec2, ticks, vec2};

use super::attacks::Arena;
use crate::rules::area::Area;
use crate::rules::boss::{Boss, DAZE_TICKS, Stance};
use crate::rules::event::Event;
use crate::rules::gun::Shot;
use crate::rules::loot::{Pickup, Prize};
use crate::rules::pattern::Pattern;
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
/// Only an opening in its last phase takes the last of this many parts of its health.
const LAST_SLIVER: u16 = 16;
const FLASH_TICKS: u8 = 10;
const DAZE_STOP_TICKS: u8 = 8;
const DEATH_STOP_TICKS: u8 = 20;

impl Boss {
    fn step(&mut self, arena: &mut Arena) {
        (self.age, self.flash) = (self.age.saturating_add(1), self.flash.saturating_sub(1));
        if matches!(self.stance, Stance::Asleep | Stance::Roar | Stance::Rest) {
            self.faces_left = arena.prey.x < self.at.x;
        }
        let wall_ahead = if self.faces_left { self.walls.0 } else { self.walls.1 };
        if self.stance == Stance::Rest && (wall_ahead - self.at.x).abs() < CORNER_PIXELS {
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
        if self.attack(arena) {
            return;
        }
        if !self.ends_its_round() {
            self.turn = self.turn.wrapping_add(1);
            return self.take(Stance::Rest);
        }
        let is_open = match self.pattern() {
            Pattern::Brood(_) => !arena.has_brood(self),
            Pattern::Barrage => false,
            // He has not come through until the last thing thrown is down.
            pattern if !arena.missiles.is_empty() && pattern != Pattern::Charge => return,
            _ => !self.has_struck,
        };
        if is_open { self.daze(arena.events) } else { self.end_round(arena.events) }
    }

    fn daze(&mut self, events: &mut Vec<Event>) {
        let least = if self.is_in_last_phase() { 0 } else { self.kind.health() / LAST_SLIVER };
        self.recovers_at = self.health.saturating_sub(self.kind.health_an_opening()).max(least);
        events.push(Event::BossDazed(self.area().centre()));
        self.take(Stance::Dazed);
    }

    fn end_round(&mut self, events: &mut Vec<Event>) {
        (self.turn, self.has_struck) = (self.turn.wrapping_add(1), false);
        self.take(Stance::Rest);
        if self.is_phase_over() {
            (self.phase, self.turn) = (self.phase.saturating_add(1), 0);
            self.roar(events);
        }
    }
}

impl World {
    pub(super) fn move_boss(&mut self, events: &mut Vec<Event>) {
        let prey = self.hero.body.at;
        let Some(boss) = &mut self.boss else { return };
        if (boss.stance == Stance::Asleep || boss.is_gone())
            && let Some(next) = self.other_bosses.iter_mut().find(|other| other.is_woken_by(prey))
        {
            std::mem::swap(boss, next);
        }
        boss.step(&mut Arena { prey, missiles: &mut self.missiles, enemies: &mut self.enemies, events });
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

    /// Tells the boss that a blow of its round has landed.
    pub(super) fn forfeit_opening(&mut self) {
        self.boss
            .iter_mut()
            .for_each(|boss| boss.has_struck |= boss.hurts_to_touch() && !boss.is_forgiving());
    }

    pub(super) fn strike_boss(&mut self, area: Area, shot: &Shot, events: &mut Vec<Event>) -> bool {
        let screen = self.camera.view();
        let is_met = |boss: &&mut Boss| boss.is_fighting() && boss.area().overlaps(area);
        let Some(boss) = self.boss.as_mut().filter(is_met) else { return false };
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
                boss.daze(events);
                self.missiles.clear();
            }
            stance => {
                if stance != Stance::Roar && boss.flash == 0 {
                    let least = boss.health.min(boss.kind.health() / LAST_SLIVER);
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
