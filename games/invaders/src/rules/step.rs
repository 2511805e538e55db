//! One tick of a run, and what the shell asks about it.

use kit::{Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Run};

use super::event::Event;
use super::field::Motion;
use super::game::Game;
use super::obstacle::Obstacle;
use super::phase::Phase;
use super::setup::Goal;

impl Game {
    /// One tick of the rules, and what happened in it.
    pub(super) fn advance(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick = self.tick.saturating_add(1);
        self.ship.count_down(&mut events);
        self.heed_trigger(input);
        self.formation.origin.rest();

        self.control_ship(&mut events);
        if self.is_battle_on() {
            self.powers.count_down(&mut events);
            self.bonus.count_down(&mut self.rng);
            self.formation.march(self.wave.march_speed(), &mut events);
            self.count_down_to_volley(&mut events);
        }
        self.bonus.fly(&mut events);
        self.fly_shots(&mut events);
        self.resolve_hits(input.unhurt, &mut events);
        self.advance_phase(&mut events);
        events
    }

    /// The enemies wait while a lost ship burns.
    fn is_battle_on(&self) -> bool {
        self.phase == Phase::Battle && self.ship.is_flying()
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let input = inputs.first().copied().unwrap_or_default();
        self.effects.step();
        if self.effects.is_frozen() {
            return self.heed_trigger(input);
        }
        for event in self.advance(input) {
            self.effects.answer(event, cues);
        }
    }

    fn music(&self) -> Option<Playhead> {
        Some(match self.phase {
            Phase::Victory => Playhead::once("jingle-victory"),
            Phase::GameOver => Playhead::once("jingle-game-over"),
            Phase::Ended(_) => return None,
            Phase::Arrival | Phase::Battle | Phase::Cleared => Playhead::looping(self.wave.music()),
        })
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn lives(&self) -> u32 {
        self.ship.lives.into()
    }

    fn outcome(&self) -> Outcome {
        if let Phase::Ended(verdict) = self.phase { Some(verdict) } else { None }
    }

    fn ranked(&self) -> Option<Ranked> {
        let detail = self.wave.number().to_string();
        (self.goal != Goal::OneWave).then(|| Ranked { board: MAIN_BOARD.into(), score: self.score, detail })
    }

    fn is_possible(&self) -> bool {
        let mut shots = self.ship_shots.iter().chain(self.enemy_shots.iter().map(|shot| &shot.motion));
        shots.all(Motion::is_possible)
            && self.wave.is_possible()
            && self.ship.is_possible()
            && self.powers.is_possible()
            && self.formation.is_possible()
            && self.obstacles.iter().all(Obstacle::is_possible)
            && self.bonus.ship.is_none_or(|ship| ship.motion.is_possible())
    }
}
