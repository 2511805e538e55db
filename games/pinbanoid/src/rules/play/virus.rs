//! The virus follows its script: it warns, attacks, and is then bare for a while.

use std::f32::consts::TAU;

use kit::{TICKS_PER_SECOND, Vec2, ticks, vec2};

use super::blocks::Blow;
use super::shots::EARNED_SAVE_TICKS;
use crate::rules::arena::{Arena, Half};
use crate::rules::ball::Ball;
use crate::rules::event::{Deed, Event};
use crate::rules::paddle::PADDLE_Y;
use crate::rules::virus::{GLOB_TICKS, Glob, Stance, Virus, WARNING_TICKS};
use crate::stages::{
    Attack, Block, Capsule, FIELD_SIZE, FLIPPER_LENGTH, FLIPPER_SWING_RADIANS, Gait, Lair, Mount,
};

const GLITCH_TICKS: u32 = ticks(4.0);
const CORRUPTING_TICKS: u32 = ticks(0.8);
const REELING_TICKS: u32 = ticks(1.2);
const TICKS_BETWEEN_GLOBS: u32 = ticks(0.9);
const GUMMED_TICKS: u32 = ticks(1.5);
const GLOB_RADIUS: f32 = 8.0;
/// Where the globs of one attack land on the field, in pixels from under the virus.
const GLOB_FAN: [f32; 5] = [0.0, -130.0, 130.0, -260.0, 260.0];
/// Pixels a tick.
const HOP_SPEED: f32 = 2.0;
const ESCORT_RADIUS: f32 = 44.0;
const ESCORT_SECONDS: f32 = 5.0;
/// Pixels by which each part of a tail overlaps the one before.
const TAIL_OVERLAP: f32 = 4.0;

impl Arena {
    pub(super) fn work_virus(&mut self, events: &mut Vec<Event>) {
        let (Some(mut virus), Some(lair)) = (self.virus.take(), self.layout.lair) else { return };
        roam(&mut virus, lair, self.tick);
        self.fly_globs(&mut virus, events);
        if virus.wounds >= virus.health() {
            return self.die(&virus, events);
        }
        if self.balls.is_empty() {
            (virus.stance, virus.ticks_left) = (Stance::Warning, WARNING_TICKS);
        } else if !self.balls.iter().all(Ball::is_waiting) {
            self.follow_script(&mut virus, events);
        }
        self.virus = Some(virus);
    }

    fn follow_script(&mut self, virus: &mut Virus, events: &mut Vec<Event>) {
        let at = virus.at();
        if let (Stance::Attacking, Attack::Spit(count)) = (virus.stance, virus.attack()) {
            let spent = spitting_ticks(count).saturating_sub(virus.ticks_left);
            if spent.is_multiple_of(TICKS_BETWEEN_GLOBS) && spent / TICKS_BETWEEN_GLOBS < count.into() {
                let to = self.glob_target(at, (spent / TICKS_BETWEEN_GLOBS) as usize);
                virus.globs.push(Glob { from: at, to, age: 0 });
                events.push(Event::Virus { deed: Deed::Spat, at });
            }
        }
        virus.ticks_left = virus.ticks_left.saturating_sub(1);
        if virus.ticks_left > 0 {
            return;
        }
        let (stance, ticks_left, deed) = match virus.stance {
            Stance::Warning => (Stance::Attacking, self.attack(virus.attack(), events), Deed::Glitched),
            Stance::Attacking => (Stance::Bare, ticks(virus.bout().1.bare_seconds), Deed::Bared),
            Stance::Bare | Stance::Reeling => (Stance::Warning, WARNING_TICKS, Deed::Warned),
        };
        if virus.stance == Stance::Bare {
            virus.turn = virus.turn.wrapping_add(1);
        }
        if stance == Stance::Bare && self.half == Half::Field && virus.form.script().is_armoured {
            self.pickups.falling.push((Capsule::Blast, at));
        }
        (virus.stance, virus.ticks_left) = (stance, ticks_left);
        events.push(Event::Virus { deed, at });
    }

    /// Gives the ticks that it lasts.
    fn attack(&mut self, attack: Attack, events: &mut Vec<Event>) -> u32 {
        match attack {
            Attack::Corrupt(count) => {
                for block in self.corruptible(count) {
                    if self.is_clear_of_balls(&block) {
                        self.blocks.push(block);
                        events.push(Event::BlockCame { at: block.at });
                    }
                }
                CORRUPTING_TICKS
            }
            Attack::Spit(count) => spitting_ticks(count),
            Attack::Lean | Attack::Swap | Attack::Dark => GLITCH_TICKS,
        }
    }

    /// The broken blocks that the virus brings back next: the lowest first.
    pub fn corruptible(&self, count: u8) -> Vec<Block> {
        let is_gone = |old: &&Block| self.blocks.iter().all(|block| block.seal > 0 || block.home != old.home);
        let gone = self.layout.blocks.iter().rev().filter(|old| old.can_be_harmed()).filter(is_gone);
        let in_place = |old: &Block| {
            let drift = old.drift.and_then(|index| self.layout.drifts.get(index));
            let at = drift.map_or(old.home, |drift| drift.place(old.home, self.tick as f32));
            Block { at, capsule: None, ..*old }
        };
        gone.take(count.into()).map(in_place).collect()
    }

    /// On the table the globs go by turns to where each flipper is when it is raised.
    fn glob_target(&self, from: Vec2, number: usize) -> Vec2 {
        let lowest = &self.layout.flippers[..self.layout.flippers.len().min(2)];
        match number.checked_rem(lowest.len()) {
            Some(index) => raised_middle(&lowest[index]),
            None => vec2(
                (from.x + GLOB_FAN[number % GLOB_FAN.len()]).clamp(GLOB_RADIUS, FIELD_SIZE.x - GLOB_RADIUS),
                PADDLE_Y,
            ),
        }
    }

    fn fly_globs(&mut self, virus: &mut Virus, events: &mut Vec<Event>) {
        for glob in &mut virus.globs {
            glob.age = glob.age.saturating_add(1);
            if glob.age >= GLOB_TICKS {
                events.push(Event::Splashed { at: glob.to, has_hit: self.splash(glob.to) });
            }
        }
        virus.globs.retain(|glob| glob.age < GLOB_TICKS);
    }

    /// Whether it hit a raised flipper or the paddle.
    fn splash(&mut self, at: Vec2) -> bool {
        if self.half == Half::Field {
            let has_hit = (at.x - self.paddle.x).abs() < self.paddle_half_width() + GLOB_RADIUS;
            has_hit.then(|| self.take(Capsule::Freeze));
            return has_hit;
        }
        let mut flippers = self.layout.flippers.iter().zip(&mut self.flippers);
        let hit = flippers
            .find(|(mount, flipper)| raised_middle(mount).distance(at) < GLOB_RADIUS && flipper.is_up());
        hit.map(|(_, flipper)| flipper.gummed = GUMMED_TICKS).is_some()
    }

    /// `place` is 0 for its body.
    pub(super) fn hit_virus(&mut self, ball: usize, place: usize, events: &mut Vec<Event>) {
        let (Some(virus), ball) = (&mut self.virus, &mut self.balls[ball]) else { return };
        let is_armed =
            ball.is_charged || [Capsule::Blast, Capsule::Fireball].iter().any(|kind| self.pickups.has(*kind));
        if place > 0 || virus.stance != Stance::Bare || virus.form.script().is_armoured && !is_armed {
            return events.push(Event::Virus { deed: Deed::Parried, at: ball.at });
        }
        let bout = virus.bout().0;
        ball.watch.made_progress();
        if std::mem::take(&mut ball.is_charged) {
            events.push(Event::Zapped { at: virus.at() });
            // Against armour, the antivirus is spent on getting through.
            virus.wounds += u8::from(!virus.form.script().is_armoured);
        }
        virus.wounds = virus.wounds.saturating_add(1);
        if self.half == Half::Table && !self.table.is_tilted {
            self.table.save_ticks = self.table.save_ticks.max(EARNED_SAVE_TICKS);
        }
        virus.turn = if virus.bout().0 == bout { virus.turn.wrapping_add(1) } else { 0 };
        (virus.stance, virus.ticks_left, self.dry_ticks) = (Stance::Reeling, REELING_TICKS, 0);
        events.push(Event::Virus { deed: Deed::Wounded, at: virus.at() });
    }

    /// The blocks that are there go with it.
    fn die(&mut self, virus: &Virus, events: &mut Vec<Event>) {
        for index in 0..self.blocks.len() {
            if self.blocks[index].can_be_harmed() {
                self.strike_block(index, Blow::Blast, events);
            }
        }
        events.push(Event::Virus { deed: Deed::Died, at: virus.at() });
    }
}

fn spitting_ticks(globs: u8) -> u32 {
    TICKS_BETWEEN_GLOBS * u32::from(globs.saturating_sub(1)) + GLOB_TICKS
}

fn raised_middle(mount: &Mount) -> Vec2 {
    mount.pivot + mount.axis(FLIPPER_SWING_RADIANS) * FLIPPER_LENGTH * 0.7
}

fn roam(virus: &mut Virus, lair: Lair, tick: u32) {
    let script = virus.form.script();
    let turn =
        |seconds: f32| Vec2::from_angle(TAU * (tick as f32 / TICKS_PER_SECOND as f32 / seconds).fract());
    let round = turn(script.seconds);
    virus.places[0] = match script.gait {
        Gait::Sways | Gait::Escorted(_) => lair.at + lair.reach * vec2(round.y, round.x),
        Gait::Slithers(_) => lair.at + lair.reach * vec2(round.y, 2.0 * round.x * round.y),
        Gait::Hops => {
            let haunt = [0.0, -1.0, 1.0][usize::from(virus.turn) % 3];
            virus.at().move_towards(lair.at + lair.reach * vec2(haunt, 0.0), HOP_SPEED)
        }
    };
    let guards = virus.places.len() - 1;
    for index in 1..=guards {
        let (leader, own) = (virus.places[index - 1], virus.places[index]);
        virus.places[index] = if matches!(script.gait, Gait::Escorted(_)) {
            virus.at()
                + Vec2::from_angle(TAU * index as f32 / guards as f32).rotate(turn(ESCORT_SECONDS))
                    * ESCORT_RADIUS
        } else {
            leader
                + (own - leader)
                    .clamp_length_max(Virus::radius(index - 1) + Virus::radius(index) - TAIL_OVERLAP)
        };
    }
}
