//! The course of a run: from wave to wave, and to its end.

use kit::{Verdict, ticks};

use super::event::Event;
use super::formation::Formation;
use super::game::Game;
use super::phase::Phase;
use super::setup::Goal;
use crate::controls::FIRE;
use crate::stages::DESIGNED_WAVES;

/// A closing scene can be skipped after this long; sooner, a player still firing would never see it.
const UNSKIPPABLE_TICKS: u32 = ticks(2.5);
const FIREWORK_TICKS: u32 = ticks(0.4);
const FIRST_VOLLEY_TICKS: u32 = ticks(0.8);

impl Game {
    pub fn may_skip_scene(&self) -> bool {
        matches!(self.phase, Phase::Victory | Phase::GameOver) && self.phase_age >= UNSKIPPABLE_TICKS
    }

    pub fn has_beaten_designed_waves(&self) -> bool {
        self.wave.number() > DESIGNED_WAVES || self.phase == Phase::Victory
    }

    pub(super) fn advance_phase(&mut self, events: &mut Vec<Event>) {
        self.announce_phase(events);
        self.phase_age = self.phase_age.saturating_add(1);
        let is_over = self.phase.length().is_some_and(|length| self.phase_age >= length)
            || (self.may_skip_scene() && self.controls.pressed(FIRE));
        match self.phase {
            Phase::Battle if self.ship.lives == 0 => self.enter(Phase::GameOver),
            Phase::Battle if self.formation.enemies.is_empty() => self.clear_wave(events),
            Phase::Arrival if is_over => self.begin_battle(),
            Phase::Cleared | Phase::Victory if is_over => self.go_on(),
            Phase::GameOver if is_over && self.has_beaten_designed_waves() => {
                self.enter(Phase::Ended(Verdict::Won));
            }
            Phase::GameOver if is_over => self.enter(Phase::Ended(Verdict::Lost)),
            _ => {}
        }
    }

    fn announce_phase(&self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Arrival if self.phase_age == 0 => events.push(Event::WaveArrived),
            Phase::Victory if self.phase_age.is_multiple_of(FIREWORK_TICKS) => events.push(Event::Celebrated),
            _ => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_age = 0;
    }

    fn begin_battle(&mut self) {
        self.ticks_to_volley = FIRST_VOLLEY_TICKS;
        self.enter(Phase::Battle);
    }

    fn clear_wave(&mut self, events: &mut Vec<Event>) {
        self.dispel_enemy_shots(events);
        events.push(Event::WaveCleared);
        if self.ship.gain_life() {
            events.push(Event::LifeGained { at: self.ship.motion.at });
        }
        let is_victory = self.wave.number() == DESIGNED_WAVES;
        self.enter(if is_victory { Phase::Victory } else { Phase::Cleared });
    }

    fn go_on(&mut self) {
        let has_reached_goal = match self.goal {
            Goal::OneWave => true,
            Goal::DesignedWaves => self.has_beaten_designed_waves(),
            Goal::Endless => false,
        };
        if has_reached_goal {
            return self.enter(Phase::Ended(Verdict::Won));
        }
        self.wave = self.wave.next();
        self.formation = Formation::new(self.wave.rows(), &mut self.rng);
        self.ship_shots.clear();
        self.enter(Phase::Arrival);
    }
}
