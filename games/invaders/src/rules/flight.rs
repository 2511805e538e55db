//! Moves all the shots and beams, and removes those that are spent.

use kit::Vec2;

use super::event::Event;
use super::field::Field;
use super::geometry::{CEILING_Y, GROUND_Y};
use super::shot::EnemyShot;

impl Field {
    /// `drift` tells how the owner of a shot has moved in this tick.
    pub(super) fn fly_shots(&mut self, drift: impl Fn(&EnemyShot) -> Vec2) {
        self.remove_spent_shots();
        for shot in &mut self.ship_shots {
            shot.motion.move_by(Vec2::NEG_Y * shot.speed);
        }
        self.events.extend(self.enemy_shots.iter_mut().filter_map(|shot| shot.fly(drift(shot))));
        for beam in &mut self.beams {
            if beam.warning == 1 {
                self.events.push(Event::BeamLit { x: beam.motion.at.x });
            }
            beam.advance();
        }
        self.bonus.fly(&mut self.events);
    }

    fn remove_spent_shots(&mut self) {
        self.ship_shots.retain(|shot| shot.motion.at.y > CEILING_Y);
        let landed = self.enemy_shots.extract_if(.., |shot| shot.motion.at.y >= GROUND_Y);
        self.events.extend(landed.map(|shot| Event::ShotFizzled { kind: shot.kind, at: shot.motion.at }));
        self.enemy_shots.retain(|shot| shot.motion.offset(shot.motion.last_step()).is_possible());
        self.beams.retain(|beam| beam.burning > 0);
    }

    /// Clears the sky, so that nothing is waiting for a new ship or a new wave.
    pub(super) fn dispel_enemy_shots(&mut self) {
        self.beams.clear();
        let shots = self.enemy_shots.drain(..);
        self.events.extend(shots.map(|shot| Event::ShotFizzled { kind: shot.kind, at: shot.motion.at }));
    }
}
