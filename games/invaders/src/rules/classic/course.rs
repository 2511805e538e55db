//! The course of a run: from wave to wave, and to its end.

use kit::{Verdict, ticks};

use super::formation::Formation;
use super::game::Classic;
use crate::rules::event::Event;
use crate::rules::phase::Phase;
use crate::rules::setup::Goal;
use crate::stages::DESIGNED_WAVES;

const FIRST_VOLLEY_TICKS: u32 = ticks(0.8);

impl Classic {
    /// How many ticks the phase lasts, if time is what ends it.
    pub const fn phase_length(&self) -> Option<u32> {
        match self.field.phase {
            Phase::Arrival => Some(ticks(2.0)),
            Phase::Cleared => Some(ticks(2.2)),
            Phase::Victory => Some(ticks(9.0)),
            Phase::GameOver => Some(ticks(6.5)),
            Phase::Battle | Phase::Choice | Phase::Ended(_) => None,
        }
    }

    fn has_beaten_designed_waves(&self) -> bool {
        self.wave.number() > DESIGNED_WAVES || self.field.phase == Phase::Victory
    }

    pub(super) fn advance_phase(&mut self) {
        if (self.field.phase, self.field.phase_age) == (Phase::Arrival, 0) {
            self.field.tell(Event::WaveArrived);
        }
        let is_over = self.field.age_phase(self.phase_length());
        match self.field.phase {
            Phase::Battle if !self.field.has_lives() => self.field.enter(Phase::GameOver),
            Phase::Battle if self.formation.enemies.is_empty() => self.clear_wave(),
            Phase::Arrival if is_over => self.begin_battle(),
            Phase::Cleared | Phase::Victory if is_over => self.go_on(),
            Phase::GameOver if is_over && self.has_beaten_designed_waves() => {
                self.field.enter(Phase::Ended(Verdict::Won));
            }
            Phase::GameOver if is_over => self.field.enter(Phase::Ended(Verdict::Lost)),
            _ => {}
        }
    }

    fn begin_battle(&mut self) {
        self.ticks_to_volley = FIRST_VOLLEY_TICKS;
        self.field.enter(Phase::Battle);
    }

    fn clear_wave(&mut self) {
        let field = &mut self.field;
        field.dispel_enemy_shots();
        field.tell(Event::WaveCleared);
        field.ships.iter_mut().for_each(|ship| ship.gain_life(&mut field.events));
        let is_last = self.wave.number() == DESIGNED_WAVES && self.own.is_none();
        field.enter(if is_last { Phase::Victory } else { Phase::Cleared });
    }

    fn go_on(&mut self) {
        let has_reached_goal = match self.setup.goal {
            Goal::OneWave => true,
            Goal::DesignedWaves => self.has_beaten_designed_waves(),
            Goal::Endless => false,
        };
        if has_reached_goal {
            return self.field.enter(Phase::Ended(Verdict::Won));
        }
        self.wave = self.wave.next();
        self.formation = Formation::new(self.wave.rows(), &mut self.field.rng);
        self.field.ship_shots.clear();
        self.field.enter(Phase::Arrival);
    }
}
