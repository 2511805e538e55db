//! What a ship's shot does to each thing that it can meet.

use kit::Vec2;

use super::game::Arcade;
use super::rock::{Rock, RockKind};
use super::tally::count;
use super::upgrade::Upgrade;
use crate::rules::event::Event;
use crate::rules::geometry::Hitbox;
use crate::rules::shot::{EnemyShot, ShipShot};
use crate::stages::boss_plan::Guard;
use crate::stages::{Kind, Weapon};

const CANCEL_POINTS: u32 = 20;
const METEOR_POINTS: u32 = 50;

/// With its place in the game's list.
#[derive(Clone, Copy)]
enum Target {
    EnemyShot(usize),
    Obstacle,
    Rock(usize),
    Enemy(usize),
    Part(usize),
    Hull,
    BonusShip,
}

/// What becomes of a shot that has met something.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Wasted,
    Spent,
    FliesOn,
}

impl Arcade {
    pub(super) fn resolve_hits(&mut self) {
        let mut shots = std::mem::take(&mut self.field.ship_shots);
        shots.retain_mut(|shot| self.fly_through(shot));
        self.field.ship_shots = shots;
        self.field.resolve_enemy_fire(false);
        self.resolve_bodies();
    }

    /// Whether the shot is still flying after all that it meets in this tick.
    fn fly_through(&mut self, shot: &mut ShipShot) -> bool {
        while let Some((target, at)) = shot.first_of(self.targets_of(shot)) {
            let fate = self.strike(shot, target, at);
            if fate != Fate::Wasted && !shot.has_hit && !shot.is_extra {
                count(&mut self.tally.hits);
            }
            if fate != Fate::FliesOn {
                return false;
            }
            shot.has_hit = true;
        }
        true
    }

    fn targets_of(&self, shot: &ShipShot) -> impl Iterator<Item = (Hitbox, Target)> {
        let is_rail = shot.weapon == Some(Weapon::Rail);
        let passes_obstacles = is_rail || shot.is_extra || !self.are_obstacles_in_the_way();
        let shots = self.field.enemy_shots.iter().map(EnemyShot::hitbox).zip((0..).map(Target::EnemyShot));
        let obstacles = self.field.obstacles.iter().map(|obstacle| (obstacle.hitbox(), Target::Obstacle));
        let rocks =
            self.rocks.iter().enumerate().filter(move |(_, rock)| !is_rail || rock.kind == RockKind::Meteor);
        let enemies = self.fleet.enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_solid());
        let boss = self.boss.iter().zip(self.plan().boss_plan()).flat_map(|(boss, plan)| {
            let parts =
                boss.awake(plan).filter(|(_, part, plan)| part.is_open(plan) || plan.guard != Guard::Cloak);
            let parts = parts.map(|(index, part, plan)| (part.hitbox(plan), Target::Part(index)));
            parts.chain(boss.hull(plan).filter(|_| !boss.is_beaten()).map(|hull| (hull, Target::Hull)))
        });
        shots
            .chain(obstacles.filter(move |_| !passes_obstacles))
            .chain(rocks.map(|(index, rock)| (Rock::hitbox(rock), Target::Rock(index))))
            .chain(enemies.map(|(index, enemy)| (enemy.hitbox(), Target::Enemy(index))))
            .chain(boss)
            .chain(self.field.bonus.ship.map(|ship| (ship.hitbox(), Target::BonusShip)))
    }

    fn strike(&mut self, shot: &mut ShipShot, target: Target, at: Vec2) -> Fate {
        let after_a_kill = if shot.weapon == Some(Weapon::Rail) { Fate::FliesOn } else { Fate::Spent };
        match target {
            Target::EnemyShot(index) => self.cancel(shot, index, at),

            Target::Rock(index) if self.rocks[index].kind == RockKind::Meteor => {
                let (at, points) = (self.rocks.remove(index).motion.at, self.earn_in_time(METEOR_POINTS));
                self.field.tell(Event::RockBroke { at });
                self.show_points(points, at);
                after_a_kill
            }
            Target::Obstacle | Target::Rock(_) | Target::Hull => self.glance(at),
            Target::Enemy(index) => self.strike_enemy(shot, index, at).unwrap_or(after_a_kill),
            Target::Part(index) => self.strike_part(shot, index, at),
            Target::BonusShip => {
                self.field.kill_bonus_ship(self.chain.multiplier());
                after_a_kill
            }
        }
    }

    fn glance(&mut self, at: Vec2) -> Fate {
        self.field.tell(Event::Glanced { at });
        Fate::Wasted
    }

    fn reflect(&mut self, at: Vec2) {
        self.field.enemy_shots.push(EnemyShot::thrown(Kind::Mirror, at, Vec2::Y * self.shot_speed()));
        self.field.tell(Event::Reflected { at });
    }

    /// A weapon's shot is not stopped by it.
    fn cancel(&mut self, shot: &mut ShipShot, index: usize, at: Vec2) -> Fate {
        self.field.cancel_shot(index, at);
        let points = self.earn_in_time(CANCEL_POINTS);
        self.show_points(points, at);
        let has_parry = self.has(Upgrade::Parry);
        if has_parry {
            self.link(None, at);
        }
        if has_parry || shot.weapon.is_some() { Fate::FliesOn } else { Fate::Spent }
    }

    /// The shot's fate, unless it kills.
    fn strike_enemy(&mut self, shot: &mut ShipShot, index: usize, at: Vec2) -> Option<Fate> {
        let pierces = matches!(shot.weapon, Some(Weapon::Rail | Weapon::Bomb));
        let enemy = &mut self.fleet.enemies[index];
        if !pierces && enemy.is_shielded() {
            return Some(self.glance(at));
        }
        if !pierces && enemy.is_reflecting() {
            enemy.daze();
            self.reflect(at);
            return Some(Fate::Spent);
        }
        if !pierces && enemy.is_nimble() {
            enemy.hop();
            self.field.tell(Event::Hopped { at: enemy.motion.at });
            return Some(Fate::FliesOn);
        }
        // Only what was aimed at can break the chain, and not what stood behind it.
        let victim = self.kill(index, !shot.is_extra && !shot.has_hit);
        match shot.weapon {
            Some(Weapon::Arc) => self.leap_from(&victim),
            Some(Weapon::Bomb) => self.burst(victim.motion.at),
            _ => {}
        }
        None
    }

    fn strike_part(&mut self, shot: &ShipShot, index: usize, at: Vec2) -> Fate {
        let (Some(boss), Some(plan)) = (&self.boss, self.plan().boss_plan()) else { return Fate::Wasted };
        let plan = &plan.parts[index];
        if boss.parts[index].is_open(plan) {
            if !shot.is_extra {
                self.link(None, at);
            }
            if shot.weapon == Some(Weapon::Bomb) {
                self.burst(at);
            }
            self.damage_part(index, shot.weapon.map_or(1, Weapon::damage), at);
            return Fate::Spent;
        }
        if plan.guard == Guard::Mirror {
            self.reflect(at);
        }
        if !shot.is_extra && !shot.has_hit {
            self.break_chain(at);
        }
        self.glance(at)
    }
}
