//! What the ships fire, and the capsules that arm them.

use kit::Vec2;

use super::game::Arcade;
use super::tally::count;
use super::upgrade::Upgrade;
use crate::rules::event::Event;
use crate::rules::geometry::{GROUND_Y, LANE_WIDTH, Motion};
use crate::rules::ship::WINGMAN;
use crate::rules::shot::ShipShot;
use crate::rules::twists;
use crate::stages::Weapon;

/// In the ship's shot speeds.
const RAIL_SPEED: f32 = 2.2;
const MAGNET_ROUNDS: u8 = 2;

impl Arcade {
    /// In pixels a tick.
    pub fn shot_speed_of(&self, weapon: Option<Weapon>) -> f32 {
        self.handling().shot_speed * if weapon == Some(Weapon::Rail) { RAIL_SPEED } else { 1.0 }
    }

    pub(super) fn fire_ships(&mut self) {
        for seat in 0..self.field.ships.len() {
            if let Some(weapon) = twists::weapon(self.setup.twists) {
                self.field.ships[seat].weapon = Some((weapon, weapon.rounds()));
            }
            if let Some(shot) = self.field.pull_trigger(seat, self.handling()) {
                self.fire(shot);
            }
        }
    }

    fn fire(&mut self, plain: ShipShot) {
        let (at, is_fever) = (plain.motion.at, self.chain.fever > 0);
        let is_lent = self.lent_weapon().is_some();
        let ship = &mut self.field.ships[plain.seat];
        // A fever spends none of the weapon's shots.
        let weapon = ship.weapon.map(|(weapon, _)| weapon).filter(|_| !is_fever);
        if weapon.is_some() && !is_lent {
            ship.weapon = ship.weapon.and_then(|(weapon, rounds)| (rounds > 1).then(|| (weapon, rounds - 1)));
        }
        let extra = |aside: Vec2, weapon| ShipShot {
            motion: Motion::still(at + aside),
            is_extra: true,
            weapon,
            ..plain
        };
        let shots = &mut self.field.ship_shots;
        shots.extend(ship.has_wingman.then(|| extra(WINGMAN, None)));
        if weapon == Some(Weapon::Fan) {
            shots.extend([-LANE_WIDTH, LANE_WIDTH].map(|x| extra(Vec2::X * x, weapon)));
        }
        let speed = self.shot_speed_of(weapon);
        self.field.ship_shots.push(ShipShot { weapon, speed, is_extra: is_fever, ..plain });
        if !is_fever && self.field.is_battle_on() {
            count(&mut self.tally.shots);
        }
        self.field.tell(match weapon {
            Some(weapon) => Event::WeaponFired { weapon, at },
            None => Event::ShipFired { at, doubled: is_fever },
        });
    }

    pub(super) fn catch_capsules(&mut self) {
        let (has_magnet, field) = (self.has(Upgrade::Magnet), &mut self.field);
        self.capsules.retain_mut(|capsule| {
            capsule.fall(has_magnet.then(|| field.nearest_ship(capsule.motion.at.x).x));
            let mut ships = field.ships.iter_mut();
            let Some(ship) =
                ships.find(|ship| ship.is_flying() && capsule.hitbox().meets(ship.hull()).is_some())
            else {
                return capsule.motion.at.y < GROUND_Y;
            };
            let weapon = capsule.weapon;
            ship.weapon = Some((weapon, weapon.rounds() * if has_magnet { MAGNET_ROUNDS } else { 1 }));
            field.events.push(Event::Armed { weapon, at: ship.motion.at });
            false
        });
    }
}
