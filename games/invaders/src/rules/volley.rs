//! Who fires in a volley.

use std::cmp::Reverse;

use kit::Vec2;

use super::event::Event;
use super::field::Field;
use super::geometry::{ENEMY_HALF_SIZE, lane_of};
use super::shot::EnemyShot;
use crate::stages::{Kind, Outlook};

const SHOOTERS_IN_A_VOLLEY: usize = 2;

/// An enemy, as a volley sees it.
#[derive(Clone, Copy)]
pub(super) struct Gunner {
    pub kind: Kind,
    pub at: Vec2,
    /// One that is not still stands in the way of those above it.
    pub is_ready: bool,
}

impl Field {
    /// Shooters are chosen one at a time, so that the first one's shot counts for the second. Two ships get one each.
    pub(super) fn fire_volley(&mut self, mut gunners: Vec<Gunner>, speed: f32) {
        let ships = self.flying_ships().map(|ship| ship.motion.at);
        for ship in Vec::from_iter(ships.cycle().take(SHOOTERS_IN_A_VOLLEY)) {
            let Some(index) = self.nearest_shooter(&gunners, ship) else { return };
            let Gunner { kind, at, .. } = gunners[index];
            let muzzle = at + Vec2::Y * ENEMY_HALF_SIZE.y;
            gunners[index].is_ready = false;
            self.enemy_shots.push(EnemyShot::new(kind, muzzle, speed, ship));
            self.tell(Event::EnemyFired { kind, at: muzzle });
        }
    }

    fn nearest_shooter(&self, gunners: &[Gunner], ship: Vec2) -> Option<usize> {
        let may_fire =
            |gunner: Gunner| gunner.is_ready && gunner.kind.may_fire(self.outlook_of(gunner, gunners));
        (0..gunners.len()).filter(|&index| may_fire(gunners[index])).min_by_key(|&index| {
            let at = gunners[index].at;
            (lane_of(at).abs_diff(lane_of(ship)), Reverse(at.y as i32), (at.x - ship.x).abs() as u32)
        })
    }

    fn outlook_of(&self, gunner: Gunner, all: &[Gunner]) -> Outlook {
        let lane = lane_of(gunner.at);
        let ship_shots = self.ship_shots.iter().map(|shot| shot.motion);
        let shots = ship_shots.chain(self.enemy_shots.iter().map(|shot| shot.motion));
        Outlook {
            shots_in_lane: shots.filter(|shot| lane_of(shot.at) == lane).count(),
            ally_below: all.iter().any(|ally| lane_of(ally.at) == lane && ally.at.y > gunner.at.y),
            kin_has_shot: self.enemy_shots.iter().any(|shot| shot.kind == gunner.kind),
        }
    }
}
