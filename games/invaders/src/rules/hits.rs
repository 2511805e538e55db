//! What happens when things meet.

use kit::Vec2;

use super::event::Event;
use super::field::{Hitbox, Motion};
use super::game::Game;
use super::obstacle::OBSTACLE_STRENGTH;
use super::power::Power;
use super::ship::{SHIP_ROW_Y, WRECK_TICKS};
use super::shot::{EnemyShot, SHIP_SHOT_HALF_SIZE};

const SHIP_SHOT_DAMAGE: u8 = 1;

/// What a shot of the ship's can run into, with its place in the game's list.
#[derive(Clone, Copy)]
enum Target {
    EnemyShot(usize),
    Obstacle(usize),
    Enemy(usize),
    BonusShip,
}

impl Game {
    pub(super) fn resolve_hits(&mut self, unhurt: bool, events: &mut Vec<Event>) {
        let mut ship_shots = std::mem::take(&mut self.ship_shots);
        ship_shots.retain(|&shot| !self.strike_with_ship_shot(shot, events));
        self.ship_shots = ship_shots;

        let mut enemy_shots = std::mem::take(&mut self.enemy_shots);
        enemy_shots.retain(|shot| !self.strike_obstacle(shot, events));
        self.enemy_shots = enemy_shots;

        self.strike_ship(unhurt, events);
        self.crush_obstacles(events);
        self.resolve_landing(unhurt, events);
    }

    /// Whether the shot is spent.
    fn strike_with_ship_shot(&mut self, shot: Motion, events: &mut Vec<Event>) -> bool {
        let Some((target, at)) = self.first_in_path(shot) else { return false };
        match target {
            Target::EnemyShot(index) => {
                events.push(Event::ShotsCancelled { kind: self.enemy_shots.remove(index).kind, at });
            }
            Target::Obstacle(index) => self.damage_obstacle(index, SHIP_SHOT_DAMAGE, at, events),
            Target::Enemy(index) => self.kill_enemy(index, events),
            Target::BonusShip => self.kill_bonus_ship(events),
        }
        true
    }

    fn first_in_path(&self, shot: Motion) -> Option<(Target, Vec2)> {
        let shots = self.enemy_shots.iter().map(EnemyShot::hitbox).zip((0..).map(Target::EnemyShot));
        let obstacles =
            self.obstacles.iter().map(|obstacle| obstacle.hitbox()).zip((0..).map(Target::Obstacle));
        let enemies = self.formation.enemies.iter().map(|&enemy| self.formation.hitbox_of(enemy));
        let bonus = self.bonus.ship.map(|ship| (ship.hitbox(), Target::BonusShip));
        let targets = shots.chain(obstacles).chain(enemies.zip((0..).map(Target::Enemy))).chain(bonus);

        let hitbox = Hitbox { motion: shot, half_size: SHIP_SHOT_HALF_SIZE };
        let meetings = targets.filter_map(|(other, target)| Some((hitbox.meets(other)?, target)));
        let (when, target) = meetings.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((target, shot.during(when) - Vec2::Y * SHIP_SHOT_HALF_SIZE.y))
    }

    fn kill_enemy(&mut self, index: usize, events: &mut Vec<Event>) {
        let enemy = self.formation.enemies.remove(index);
        self.score = self.score.saturating_add(enemy.kind.points().into());
        events.push(Event::EnemyKilled { kind: enemy.kind, at: self.formation.centre_of(enemy) });
    }

    fn kill_bonus_ship(&mut self, events: &mut Vec<Event>) {
        let Some(ship) = self.bonus.ship.take() else { return };
        self.score = self.score.saturating_add(ship.points.into());
        events.push(Event::BonusKilled { points: ship.points, at: ship.motion.at });
    }

    /// Whether the shot is spent.
    fn strike_obstacle(&mut self, shot: &EnemyShot, events: &mut Vec<Event>) -> bool {
        let struck =
            self.obstacles.iter().position(|obstacle| shot.hitbox().meets(obstacle.hitbox()).is_some());
        if let Some(index) = struck {
            self.damage_obstacle(index, shot.kind.damage(), shot.motion.at, events);
        }
        struck.is_some()
    }

    fn strike_ship(&mut self, unhurt: bool, events: &mut Vec<Event>) {
        if !self.ship.is_flying() {
            return;
        }
        let is_shielded = self.powers.has(Power::Shield);
        if is_shielded || unhurt {
            let guard = if is_shielded { self.ship.shield() } else { self.ship.hull() };
            let blocked = self.enemy_shots.extract_if(.., |shot| shot.hitbox().meets(guard).is_some());
            events.extend(blocked.map(|shot| Event::ShotBlocked { at: shot.motion.at }));
        } else if self.ship.grace == 0
            && self.enemy_shots.iter().any(|shot| shot.hitbox().meets(self.ship.hull()).is_some())
        {
            self.lose_life(events);
        }
    }

    /// Neither the shield nor the grace helps against a landing.
    fn resolve_landing(&mut self, unhurt: bool, events: &mut Vec<Event>) {
        if self.formation.bottom() < SHIP_ROW_Y || self.formation.is_retreating() {
            return;
        }
        self.formation.retreat();
        events.push(Event::EnemiesLanded);
        if !unhurt && self.ship.is_flying() {
            self.lose_life(events);
        }
    }

    fn damage_obstacle(&mut self, index: usize, damage: u8, at: Vec2, events: &mut Vec<Event>) {
        let obstacle = &mut self.obstacles[index];
        obstacle.damage += damage;
        if obstacle.damage < OBSTACLE_STRENGTH {
            events.push(Event::ObstacleHit { at, damage: obstacle.damage });
        } else {
            events.push(Event::ObstacleLost { at: self.obstacles.remove(index).at });
        }
    }

    fn crush_obstacles(&mut self, events: &mut Vec<Event>) {
        let formation = &self.formation;
        let crushed = self.obstacles.extract_if(.., |obstacle| {
            formation
                .enemies
                .iter()
                .any(|&enemy| formation.hitbox_of(enemy).meets(obstacle.hitbox()).is_some())
        });
        events.extend(crushed.map(|obstacle| Event::ObstacleLost { at: obstacle.at }));
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.ship.lives = self.ship.lives.saturating_sub(1);
        self.ship.wrecked = WRECK_TICKS;
        events.push(Event::ShipLost { at: self.ship.motion.at });
        self.dispel_enemy_shots(events);
    }
}
