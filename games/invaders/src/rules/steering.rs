//! How the player's input moves and fires the ship.

use kit::Input;

use super::event::Event;
use super::field::{Motion, lane_of};
use super::game::Game;
use super::power::Power;
use super::ship::{EARLY_PRESS_TICKS, RELOAD_TICKS};
use crate::controls::{FIRE, LEFT, RIGHT};

impl Game {
    /// Also during a hit-stop, so that a tap made in one still fires.
    pub(super) fn heed_trigger(&mut self, input: Input) {
        self.controls.update(input);
        if self.controls.pressed(FIRE) {
            self.ship.early_press = EARLY_PRESS_TICKS;
        }
    }

    pub(super) fn control_ship(&mut self, events: &mut Vec<Event>) {
        if !self.ship.is_flying() {
            return self.ship.motion.rest();
        }
        self.ship.steer(self.controls.axis(LEFT, RIGHT));
        let wants_to_fire = self.controls.held(FIRE) || self.ship.early_press > 0;
        if wants_to_fire && self.may_ship_fire() {
            self.fire_ship(events);
        } else if self.controls.pressed(FIRE) && self.is_ship_lane_full() {
            events.push(Event::FireRefused { at: self.ship.muzzle() });
        }
    }

    fn may_ship_fire(&self) -> bool {
        self.ship.reload == 0 && !self.is_ship_lane_full()
    }

    fn is_ship_lane_full(&self) -> bool {
        let lane = lane_of(self.ship.motion.at);
        let most = if self.powers.has(Power::DoubleShot) { 2 } else { 1 };
        self.ship_shots.iter().filter(|shot| lane_of(shot.at) == lane).count() >= most
    }

    fn fire_ship(&mut self, events: &mut Vec<Event>) {
        self.ship.reload = RELOAD_TICKS;
        self.ship.early_press = 0;
        self.ship.has_fired = true;
        self.ship_shots.push(Motion::still(self.ship.muzzle()));
        events.push(Event::ShipFired { at: self.ship.muzzle(), doubled: self.powers.has(Power::DoubleShot) });
    }
}
