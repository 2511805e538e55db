//! Moves all the shots, and removes those that are spent.

use kit::Vec2;

use super::event::Event;
use super::field::{CEILING_Y, GROUND_Y};
use super::game::Game;
use super::shot::SHIP_SHOT_SPEED;

impl Game {
    pub(super) fn fly_shots(&mut self, events: &mut Vec<Event>) {
        self.remove_spent_shots(events);
        for shot in &mut self.ship_shots {
            shot.move_by(Vec2::NEG_Y * SHIP_SHOT_SPEED);
        }
        let drift = self.formation.origin.last_step();
        events.extend(self.enemy_shots.iter_mut().filter_map(|shot| shot.fly(drift)));
    }

    fn remove_spent_shots(&mut self, events: &mut Vec<Event>) {
        self.ship_shots.retain(|shot| shot.at.y > CEILING_Y);
        let landed = self.enemy_shots.extract_if(.., |shot| shot.motion.at.y >= GROUND_Y);
        events.extend(landed.map(|shot| Event::ShotFizzled { kind: shot.kind, at: shot.motion.at }));
        self.enemy_shots.retain(|shot| shot.motion.is_possible());
    }

    /// Clears the sky, so that nothing is waiting for a new ship or a new wave.
    pub(super) fn dispel_enemy_shots(&mut self, events: &mut Vec<Event>) {
        let shots = self.enemy_shots.drain(..);
        events.extend(shots.map(|shot| Event::ShotFizzled { kind: shot.kind, at: shot.motion.at }));
    }
}
