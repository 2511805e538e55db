//! The game as a value: tries at one level, until it is cleared.

mod duel;
mod effects;
mod event;
mod level;
mod runner;
mod setup;
#[cfg(test)]
mod tests;
mod timing;
mod will;

use kit::{Cues, Input, Outcome, Pace, Piece, Playhead, Ranked, Run, Verdict, ticks, vec2};
use serde::{Deserialize, Serialize};

pub use duel::Duel;
pub use effects::{Decor, Effects};
pub use event::Event;
pub use level::*;
pub use runner::Runner;
pub use setup::{Chapter, Gender, Origin, Setup};
pub use timing::{Fault, Timing, is_on_the_beat, milliseconds};
pub use will::{Fist, Footing, PUNCH_TICKS, STEP_PIXELS, Will};

pub const DEFEAT_TICKS: u32 = ticks(0.7);
/// The result can be skipped after the first, and goes by itself after the second.
pub const RESULT_TICKS: (u32, u32) = (ticks(1.6), ticks(6.0));
const TICKS_A_PUFF: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Running,
    Defeated,
    Cleared,
    Over(Verdict),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup,
    pub phase: Phase,
    /// Ticks in this phase.
    pub phase_age: u32,
    pub runner: Runner,
    pub duel: Duel,
    pub timing: Timing,
    pub effects: Effects,
    /// From 1.
    pub attempt: u32,
    /// Where the furthest of the earlier tries ended.
    pub furthest_x: f32,
    /// What ended the latest try, where one move is to blame.
    pub fault: Option<Fault>,
    seed: u64,
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let runner = Runner::new(&setup.level);
        Self {
            setup: setup.clone(),
            phase: Phase::Running,
            phase_age: 0,
            effects: Effects::new(seed, &runner.will),
            runner,
            duel: Duel::default(),
            timing: Timing::new(&setup.level),
            fault: None,
            attempt: 1,
            furthest_x: 0.0,
            seed,
        }
    }

    pub fn level(&self) -> &Level {
        &self.setup.level
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self.phase, Phase::Cleared | Phase::Over(Verdict::Won))
    }

    /// The share of the pickups taken, rounded down. A level too short to hold one is perfect once cleared.
    pub fn percent(&self) -> u32 {
        let whole = if self.is_cleared() { 100 } else { 0 };
        (self.runner.taken_count() * 100).checked_div(self.runner.taken.len()).unwrap_or(whole) as u32
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, 0);
    }

    fn run(&mut self, input: Input, cues: &mut Cues) {
        let (level, mut events) = (self.setup.level.clone(), Vec::new());
        let stretch_before = level.stretch_index(self.runner.will.x);
        self.runner.step(&level, input, &mut events);
        self.timing.hear(&level, self.runner.controls, self.runner.tick - 1);
        let will = self.runner.will;
        for event in &events {
            self.effects.tell(*event, &level, &will, cues);
        }
        if will.is_sliding && self.runner.tick.is_multiple_of(TICKS_A_PUFF) {
            self.effects.dust(vec2(will.x - 14.0, -will.y), 1);
        }
        if level.is_duel() && self.duel.judge(&level, &self.runner, &events) {
            cues.sound("answer");
        }
        if level.stretch_index(will.x) != stretch_before {
            self.announce(level.stretch_at(will.x).role, cues);
        }
        if self.runner.is_defeated {
            self.fault = self.timing.fault(&level, &will);
            self.enter(Phase::Defeated);
        } else if self.duel.is_lost(&level) && !input.unhurt {
            self.effects.defeat(&will, cues);
            self.fault = None;
            self.enter(Phase::Defeated);
        } else if self.runner.is_over(&level) {
            cues.sound("portal");
            self.effects.sparks(vec2(will.x, -will.y - 30.0), 30, 9.0);
            self.enter(Phase::Cleared);
        }
    }

    fn announce(&mut self, role: Role, cues: &mut Cues) {
        match role {
            Role::Arrival => _ = cues.sound("portal"),
            Role::Chase => _ = cues.sound("yawn"),
            Role::Finale if self.duel.is_won(&self.setup.level) => {
                cues.sound("sloth-falls");
                cues.rumble(0, 1.0, 30);
                self.effects.shake.kick(12.0);
            }
            _ => {}
        }
    }

    /// A press that comes just after the touch was late, and not left out.
    fn hear_late_presses(&mut self, input: Input) {
        self.runner.controls.update(input);
        if self.runner.is_defeated {
            let tick = self.runner.tick.saturating_add(self.phase_age - 1);
            self.timing.hear(&self.setup.level, self.runner.controls, tick);
            self.fault = self.timing.fault(&self.setup.level, &self.runner.will);
        }
    }

    fn try_again(&mut self) {
        let (attempt, furthest_x) = (self.attempt.saturating_add(1), self.furthest_x.max(self.runner.will.x));
        *self = Self { attempt, furthest_x, fault: self.fault, ..Self::new(&self.setup, self.seed) };
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let input = inputs.first().copied().unwrap_or_default();
        self.phase_age = self.phase_age.saturating_add(1);
        match self.phase {
            Phase::Running => self.run(input, cues),
            Phase::Defeated if self.phase_age < DEFEAT_TICKS => self.hear_late_presses(input),
            Phase::Defeated if self.setup.retries => self.try_again(),
            Phase::Defeated => self.phase = Phase::Over(Verdict::Lost),
            Phase::Cleared => {
                self.runner.controls.update(input);
                let is_skipped = self.phase_age >= RESULT_TICKS.0 && self.runner.controls.any_pressed();
                if is_skipped || self.phase_age >= RESULT_TICKS.1 {
                    self.phase = Phase::Over(Verdict::Won);
                }
            }
            Phase::Over(_) => {}
        }
        self.effects.step(&self.runner.will);
    }

    fn music(&self) -> Option<Playhead> {
        match self.phase {
            Phase::Running => Some(Playhead {
                piece: Piece::Song(self.level().music.clone()),
                pace: Pace::Locked { seconds: second_of(self.runner.tick) },
            }),
            _ => self.is_cleared().then_some(Playhead::once("jingle-clear")),
        }
    }

    fn score(&self) -> u64 {
        self.percent().into()
    }

    fn outcome(&self) -> Outcome {
        if let Phase::Over(verdict) = self.phase { Some(verdict) } else { None }
    }

    fn ranked(&self) -> Option<Ranked> {
        (self.is_cleared() && !self.setup.is_practice).then(|| Ranked {
            board: self.setup.origin.board().to_owned(),
            score: self.percent().into(),
            detail: format!("{}/{}", self.runner.taken_count(), self.runner.taken.len()),
        })
    }

    fn allows_assists(&self) -> bool {
        self.setup.is_practice
    }

    fn is_possible(&self) -> bool {
        let level = self.level();
        level.is_possible()
            && self.runner.taken.len() == level.pickups.len()
            && self.runner.beaten.len() == level.minions.len()
            && self.effects.trail.len() >= 2
    }
}
