//! An enemy's death, and all that follows from it.

use kit::{Vec2, vec2};

use super::enemy::{Act, Enemy};
use super::game::Arcade;
use super::tally::count;
use crate::rules::event::Event;
use crate::rules::shot::EnemyShot;
use crate::stages::{Kind, per_second};

/// It takes in the eight neighbours in a grid.
const BURST_RADIUS: f32 = 80.0;
const ARC_REACH: f32 = 200.0;
const ARC_LEAPS: usize = 2;
/// Of the right half of a jelly: where it starts from the middle, and its velocity.
const HALF_START: Vec2 = vec2(22.0, 0.0);
const HALF_DRIFT: Vec2 = vec2(per_second(55.0), per_second(50.0));
/// In the sector's shot speeds.
const SHRAPNEL: [Vec2; 3] = [vec2(-0.45, 0.6), vec2(0.0, 0.7), vec2(0.45, 0.6)];
const PARTING_SHOT_SPEED: f32 = 0.7;

impl Arcade {
    /// Gives the dead enemy.
    pub(super) fn kill(&mut self, index: usize, was_aimed_at: bool) -> Enemy {
        let enemy = self.fleet.enemies.remove(index);
        let at = enemy.motion.at;
        if enemy.post.is_some() && enemy.kind != Kind::Saucer {
            count(&mut self.tally.kills);
        }
        if enemy.kind == Kind::Jelly && !enemy.is_small {
            let half = |side: f32| {
                let mirror = vec2(side, 1.0);
                let half =
                    Enemy::loose(Kind::Jelly, at + HALF_START * mirror, Act::Drifting(HALF_DRIFT * mirror));
                Enemy { is_small: true, ..half }
            };
            self.fleet.enemies.extend([half(-1.0), half(1.0)]);
        }
        self.score_kill(&enemy, was_aimed_at);
        self.free_captive(&enemy);
        if !self.plan().is_bonus() {
            self.fire_parting_shots(&enemy);
        }
        if enemy.kind == Kind::Mine {
            self.burst(at);
        }
        enemy
    }

    /// A mine's shrapnel and, in the second loop, a strong enemy's revenge.
    fn fire_parting_shots(&mut self, enemy: &Enemy) {
        let (at, speed) = (enemy.motion.at, self.shot_speed());
        if enemy.kind == Kind::Mine {
            self.field.enemy_shots.extend(SHRAPNEL.map(|way| EnemyShot::thrown(Kind::Mine, at, way * speed)));
        } else if enemy.shape() == Kind::Strong && self.is_second_loop() && self.chain.fever == 0 {
            let way = (self.field.nearest_ship(at.x) - at).normalize_or(Vec2::Y);
            self.field.enemy_shots.push(EnemyShot::thrown(
                Kind::Strong,
                at,
                way * speed * PARTING_SHOT_SPEED,
            ));
        }
    }

    fn free_captive(&mut self, captor: &Enemy) {
        let Some(ship) = captor.captive.map(|seat| &mut self.field.ships[seat]) else { return };
        if ship.has_wingman || ship.lives == 0 {
            ship.gain_life(&mut self.field.events);
        } else {
            ship.has_wingman = true;
        }
        self.field.tell(Event::ShipFreed { at: captor.motion.at });
    }

    fn nearest_enemy(&self, at: Vec2, reach: f32, is_wanted: impl Fn(&Enemy) -> bool) -> Option<usize> {
        let wanted = self
            .fleet
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| enemy.is_in_sight() && is_wanted(enemy));
        let distances = wanted.map(|(index, enemy)| (index, enemy.motion.at.distance(at)));
        distances
            .filter(|(_, apart)| *apart <= reach)
            .min_by_key(|(_, apart)| *apart as u32)
            .map(|(index, _)| index)
    }

    /// Of a bomb or a mine. No shield, mirror or cloak helps against it.
    pub(super) fn burst(&mut self, at: Vec2) {
        self.field.tell(Event::Burst { at });
        while let Some(index) = self.nearest_enemy(at, BURST_RADIUS, |_| true) {
            self.kill(index, false);
        }
    }

    pub(super) fn leap_from(&mut self, victim: &Enemy) {
        let mut from = victim.motion.at;
        for _ in 0..ARC_LEAPS {
            let Some(index) = self.nearest_enemy(from, ARC_REACH, |enemy| enemy.shape() == victim.shape())
            else {
                return;
            };
            let to = self.kill(index, false).motion.at;
            self.field.tell(Event::Arced { from, to });
            from = to;
        }
    }

    /// A boss takes its brood with it.
    pub(super) fn rout_fleet(&mut self) {
        for enemy in std::mem::take(&mut self.fleet.enemies) {
            self.field.tell(Event::EnemyKilled { kind: enemy.shape(), points: 0, at: enemy.motion.at });
            self.free_captive(&enemy);
        }
    }
}
