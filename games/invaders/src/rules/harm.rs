//! What the enemies do to the obstacles and the ships.

use kit::{Vec2, ticks};

use super::beam::Beam;
use super::event::Event;
use super::field::Field;
use super::geometry::Hitbox;
use super::obstacle::OBSTACLE_STRENGTH;
use super::ship::{GRACE_TICKS, WINGMAN, WRECK_TICKS};

/// Lightning comes for a ship that has stayed this long within so many pixels of one place.
const STANDING_TICKS: u32 = ticks(8.0);
const STANDING_PIXELS: f32 = 30.0;

impl Field {
    pub(super) fn damage_obstacle(&mut self, index: usize, damage: u8, at: Vec2) {
        let obstacle = &mut self.obstacles[index];
        obstacle.damage += if obstacle.is_plated { damage.min(1) } else { damage };
        if obstacle.damage < OBSTACLE_STRENGTH {
            self.events.push(Event::ObstacleHit { at, damage: obstacle.damage });
        } else {
            self.events.push(Event::ObstacleLost { at: self.obstacles.remove(index).at });
        }
    }

    /// Whether there was one in the way.
    pub(super) fn strike_obstacle(&mut self, hitbox: Hitbox, damage: u8) -> bool {
        let struck = self.obstacles.iter().position(|obstacle| hitbox.meets(obstacle.hitbox()).is_some());
        if let Some(index) = struck {
            self.damage_obstacle(index, damage, hitbox.motion.at);
        }
        struck.is_some()
    }

    pub(super) fn crush_obstacles(&mut self, enemies: impl Iterator<Item = Hitbox> + Clone) {
        let is_touched = |hitbox: Hitbox| enemies.clone().any(|enemy| enemy.meets(hitbox).is_some());
        let crushed = self.obstacles.extract_if(.., |obstacle| is_touched(obstacle.hitbox()));
        self.events.extend(crushed.map(|obstacle| Event::ObstacleLost { at: obstacle.at }));
    }

    /// `is_shielded` is Classic's power, which stops every shot and beam.
    pub(super) fn resolve_enemy_fire(&mut self, is_shielded: bool) {
        let mut shots = std::mem::take(&mut self.enemy_shots);
        shots.retain(|shot| !self.strike_obstacle(shot.hitbox(), shot.kind.damage()));
        self.enemy_shots = shots;
        for seat in 0..self.ships.len() {
            let ship = &self.ships[seat];
            if ship.is_flying() && (is_shielded || ship.is_unhurt) {
                let guard = if is_shielded { ship.shield() } else { ship.hull() };
                let blocked = self.enemy_shots.extract_if(.., |shot| shot.hitbox().meets(guard).is_some());
                self.events.extend(blocked.map(|shot| Event::ShotBlocked { at: shot.motion.at }));
                continue;
            }
            let beams = self.beams.iter().filter(|beam| beam.is_burning()).map(Beam::hitbox);
            let mut fire = self.enemy_shots.iter().map(|shot| shot.hitbox()).chain(beams);
            if fire.any(|hitbox| self.is_struck(seat, hitbox)) {
                self.hurt(seat);
            }
        }
    }

    pub(super) fn is_struck(&self, seat: usize, hitbox: Hitbox) -> bool {
        let ship = &self.ships[seat];
        ship.is_flying() && ship.grace == 0 && !ship.is_unhurt && hitbox.meets(ship.hull()).is_some()
    }

    /// Whether there was one in the way.
    pub(super) fn strike_ships(&mut self, hitbox: Hitbox) -> bool {
        let struck = (0..self.ships.len()).find(|&seat| self.is_struck(seat, hitbox));
        struck.inspect(|&seat| self.hurt(seat)).is_some()
    }

    fn hurt(&mut self, seat: usize) {
        let ship = &mut self.ships[seat];
        let at = ship.motion.at;
        let spared = if std::mem::take(&mut ship.has_shield) {
            Event::ShieldLost { at }
        } else if std::mem::take(&mut ship.has_wingman) {
            Event::WingmanLost { at: at + WINGMAN }
        } else {
            return self.lose_ship(seat, Event::ShipLost { at });
        };
        ship.grace = GRACE_TICKS;
        self.tell(spared);
    }

    pub(super) fn lose_ship(&mut self, seat: usize, how: Event) {
        let ship = &mut self.ships[seat];
        (ship.lives, ship.wrecked) = (ship.lives.saturating_sub(1), WRECK_TICKS);
        (ship.weapon, ship.has_wingman) = (None, false);
        self.tell(how);
        self.dispel_enemy_shots();
    }

    /// Neither a shield nor the grace helps against it.
    pub(super) fn suffer_landing(&mut self) {
        self.tell(Event::EnemiesLanded);
        for seat in 0..self.ships.len() {
            let ship = &self.ships[seat];
            if ship.is_flying() && !ship.is_unhurt {
                self.lose_ship(seat, Event::ShipLost { at: ship.motion.at });
            }
        }
    }

    pub(super) fn add_beam(&mut self, beam: Beam) {
        self.tell(Event::Warned { x: beam.motion.at.x });
        self.beams.push(beam);
    }

    /// Without this, a ship could shoot the columns that pass over it and then be safe there.
    pub(super) fn punish_standing(&mut self) {
        for seat in 0..self.ships.len() {
            let ship = &mut self.ships[seat];
            let x = ship.motion.at.x;
            if (x - ship.stand.0).abs() > STANDING_PIXELS {
                ship.stand = (x, 0);
            } else if ship.stand.1 >= STANDING_TICKS {
                ship.stand = (x, 0);
                self.add_beam(Beam { is_for_standing: true, ..Beam::lightning(x) });
            } else if ship.is_flying() {
                ship.stand.1 += 1;
            }
        }
    }
}
