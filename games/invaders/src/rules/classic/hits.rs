//! What happens when things meet.

use super::game::Classic;
use crate::rules::event::Event;
use crate::rules::obstacle::Obstacle;
use crate::rules::power::Power;
use crate::rules::ship::SHIP_ROW_Y;
use crate::rules::shot::{EnemyShot, ShipShot};

const SHIP_SHOT_DAMAGE: u8 = 1;

/// What a ship's shot can run into, with its place in the game's list.
#[derive(Clone, Copy)]
enum Target {
    EnemyShot(usize),
    Obstacle(usize),
    Enemy(usize),
    BonusShip,
}

impl Classic {
    pub(super) fn resolve_hits(&mut self) {
        let mut shots = std::mem::take(&mut self.field.ship_shots);
        shots.retain(|shot| !self.strike_with(shot));
        self.field.ship_shots = shots;

        self.field.resolve_enemy_fire(self.powers.has(Power::Shield));
        self.field.crush_obstacles(self.formation.hitboxes());
        if self.formation.bottom() >= SHIP_ROW_Y && !self.formation.is_retreating() {
            self.formation.retreat();
            self.field.suffer_landing();
        }
    }

    /// Whether the shot is spent.
    fn strike_with(&mut self, shot: &ShipShot) -> bool {
        let field = &mut self.field;
        let shots = field.enemy_shots.iter().map(EnemyShot::hitbox).zip((0..).map(Target::EnemyShot));
        let obstacles = field.obstacles.iter().map(Obstacle::hitbox).zip((0..).map(Target::Obstacle));
        let enemies = self.formation.hitboxes().zip((0..).map(Target::Enemy));
        let bonus = field.bonus.ship.map(|ship| (ship.hitbox(), Target::BonusShip));
        let Some((target, at)) = shot.first_of(shots.chain(obstacles).chain(enemies).chain(bonus)) else {
            return false;
        };
        match target {
            Target::EnemyShot(index) => field.cancel_shot(index, at),
            Target::Obstacle(index) => field.damage_obstacle(index, SHIP_SHOT_DAMAGE, at),
            Target::Enemy(index) => self.kill_enemy(index),
            Target::BonusShip => field.kill_bonus_ship(1),
        }
        true
    }

    fn kill_enemy(&mut self, index: usize) {
        let enemy = self.formation.enemies.remove(index);
        let (kind, points) = (enemy.kind, enemy.kind.points());
        self.field.add_points(points);
        self.field.tell(Event::EnemyKilled { kind, points, at: self.formation.centre_of(enemy) });
    }
}
