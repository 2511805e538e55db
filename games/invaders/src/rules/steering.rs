//! How the players' input moves and fires the ships.

use kit::Input;

use super::event::Event;
use super::field::Field;
use super::geometry::lane_of;
use super::ship::{EARLY_PRESS_TICKS, Handling};
use super::shot::ShipShot;
use crate::controls::{FIRE, LEFT, RIGHT};

impl Field {
    pub(super) fn begin_tick(&mut self, inputs: &[Input]) {
        self.tick = self.tick.saturating_add(1);
        self.ships.iter_mut().for_each(|ship| ship.count_down(&mut self.events));
        self.heed(inputs);
    }

    /// Also during a hit-stop, so that a tap made in one still fires.
    pub(super) fn heed(&mut self, inputs: &[Input]) {
        for (ship, &input) in self.ships.iter_mut().zip(inputs) {
            ship.controls.update(input);
            ship.is_unhurt = input.unhurt;
            if ship.controls.pressed(FIRE) {
                ship.early_press = EARLY_PRESS_TICKS;
            }
        }
    }

    pub(super) fn steer_ships(&mut self, handling: Handling) {
        for ship in &mut self.ships {
            let direction = if ship.is_flying() { ship.controls.axis(LEFT, RIGHT) } else { 0 };
            ship.motion.rest();
            ship.push(direction as f32 * handling.speed);
            ship.has_moved |= direction != 0;
        }
    }

    /// The plain shot that leaves this seat's ship now, if one does. The mode arms it and lets it fly.
    pub(super) fn pull_trigger(&mut self, seat: usize, handling: Handling) -> Option<ShipShot> {
        let is_lane_full = self.shots_in_lane_of(seat) >= handling.shots_in_a_lane;
        let ship = self.ships.get_mut(seat).filter(|ship| ship.is_flying())?;
        let wants_to_fire = ship.controls.held(FIRE) || ship.early_press > 0;
        if wants_to_fire && ship.reload == 0 && !is_lane_full {
            (ship.reload, ship.early_press, ship.has_fired) = (handling.reload_ticks, 0, true);
            return Some(ShipShot::new(seat, ship.muzzle(), handling.shot_speed));
        }
        if ship.controls.pressed(FIRE) && is_lane_full {
            self.events.push(Event::FireRefused { at: ship.muzzle() });
        }
        None
    }

    fn shots_in_lane_of(&self, seat: usize) -> usize {
        let lane = lane_of(self.ships[seat].motion.at);
        let own = self.ship_shots.iter().filter(|shot| shot.seat == seat && !shot.is_extra);
        own.filter(|shot| lane_of(shot.motion.at) == lane).count()
    }
}
