//! One tick of Classic.

use kit::{Input, ticks};

use super::game::Classic;
use crate::rules::event::Event;
use crate::rules::power::Power;
use crate::rules::ship::Handling;
use crate::rules::volley::Gunner;
use crate::stages::per_second;

const HANDLING: Handling = Handling {
    speed: per_second(300.0),
    shot_speed: per_second(600.0),
    reload_ticks: ticks(0.3),
    shots_in_a_lane: 1,
};

impl Classic {
    pub(in crate::rules) fn advance(&mut self, inputs: &[Input]) {
        self.field.begin_tick(inputs);
        self.formation.origin.rest();
        self.control_ships();
        if self.field.is_battle_on() {
            self.powers.count_down(&mut self.field.events);
            self.field.bonus.count_down(&mut self.field.rng);
            self.formation.march(self.wave.march_speed(), &mut self.field.events);
            self.count_down_to_volley();
            self.field.punish_standing();
        }
        self.field.fly_shots(|_| self.formation.origin.last_step());
        self.resolve_hits();
        self.advance_phase();
    }

    pub fn handling(&self) -> Handling {
        Handling { shots_in_a_lane: if self.powers.has(Power::DoubleShot) { 2 } else { 1 }, ..HANDLING }
    }

    fn control_ships(&mut self) {
        let (handling, doubled) = (self.handling(), self.powers.has(Power::DoubleShot));
        self.field.steer_ships(handling);
        for seat in 0..self.field.ships.len() {
            if let Some(shot) = self.field.pull_trigger(seat, handling) {
                self.field.tell(Event::ShipFired { at: shot.motion.at, doubled });
                self.field.ship_shots.push(shot);
            }
        }
    }

    fn count_down_to_volley(&mut self) {
        self.ticks_to_volley = self.ticks_to_volley.saturating_sub(1);
        if self.ticks_to_volley == 0 && !self.formation.is_retreating() {
            self.ticks_to_volley = self.wave.volley_ticks();
            self.fire_volley();
        }
    }

    pub(super) fn fire_volley(&mut self) {
        let formation = &self.formation;
        let enemies = formation.enemies.iter();
        let gunners =
            enemies.map(|&enemy| Gunner { kind: enemy.kind, at: formation.centre_of(enemy), is_ready: true });
        self.field.fire_volley(gunners.collect(), self.wave.shot_speed());
    }
}
