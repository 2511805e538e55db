//! Who fires, and when.

use std::cmp::Reverse;

use super::enemy::{ENEMY_HALF_SIZE, Enemy};
use super::event::Event;
use super::field::lane_of;
use super::game::Game;
use super::shot::EnemyShot;
use crate::stages::Outlook;

const SHOOTERS_IN_A_VOLLEY: usize = 2;

impl Game {
    pub(super) fn count_down_to_volley(&mut self, events: &mut Vec<Event>) {
        self.ticks_to_volley = self.ticks_to_volley.saturating_sub(1);
        if self.ticks_to_volley == 0 && !self.formation.is_retreating() {
            self.ticks_to_volley = self.wave.volley_ticks();
            self.fire_volley(events);
        }
    }

    /// Shooters are chosen one at a time, so that the first one's shot counts for the second.
    pub(super) fn fire_volley(&mut self, events: &mut Vec<Event>) {
        let mut fired = Vec::new();
        while fired.len() < SHOOTERS_IN_A_VOLLEY
            && let Some(shooter) = self.nearest_shooter(&fired)
        {
            let muzzle = self.formation.centre_of(shooter) + kit::Vec2::Y * ENEMY_HALF_SIZE.y;
            let shot = EnemyShot::new(shooter.kind, muzzle, self.wave.shot_speed(), self.ship.motion.at);
            self.enemy_shots.push(shot);
            events.push(Event::EnemyFired { kind: shooter.kind, at: muzzle });
            fired.push(shooter);
        }
    }

    fn nearest_shooter(&self, fired: &[Enemy]) -> Option<Enemy> {
        let ship = self.ship.motion.at;
        let may_fire = |enemy: &Enemy| !fired.contains(enemy) && enemy.kind.may_fire(self.outlook_of(*enemy));
        self.formation.enemies.iter().copied().filter(may_fire).min_by_key(|&enemy| {
            let centre = self.formation.centre_of(enemy);
            let lanes_away = lane_of(centre).abs_diff(lane_of(ship));
            (lanes_away, Reverse(enemy.row), (centre.x - ship.x).abs() as u32)
        })
    }

    fn outlook_of(&self, enemy: Enemy) -> Outlook {
        let lane = lane_of(self.formation.centre_of(enemy));
        let shots = self.ship_shots.iter().chain(self.enemy_shots.iter().map(|shot| &shot.motion));
        // Columns are a lane apart, so allies share a lane exactly when they share a column.
        let is_below = |ally: &Enemy| ally.column == enemy.column && ally.row > enemy.row;
        Outlook {
            shots_in_lane: shots.filter(|shot| lane_of(shot.at) == lane).count(),
            ally_below: self.formation.enemies.iter().any(is_below),
            kin_has_shot: self.enemy_shots.iter().any(|shot| shot.kind == enemy.kind),
        }
    }
}
