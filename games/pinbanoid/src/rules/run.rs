//! How a run starts, steps and ends.

use kit::{Controls, Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Run};

use super::arena::{Arena, Half};
use super::combo::Combo;
use super::course::{ENDING_PAGES, FIRST_LIVES, MOST_LIVES};
use super::effects::Effects;
use super::event::Event;
use super::game::Game;
use super::phase::Phase;
use super::setup::{Goal, Setup};
use crate::controls::LAUNCH;
use crate::stages::{STAGES, Stage, is_in_range};

const STAGE_MUSIC: [&str; STAGES] = [
    "stage-1", "stage-2", "stage-3", "stage-4", "stage-5", "stage-6", "stage-7", "stage-8", "stage-9",
    "stage-10",
];
const MOST_ROUNDS: usize = 10_000;

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let (goal, round, stage) = match setup {
            Setup::Campaign(goal) => (*goal, 0, Stage::built_in(0)),
            Setup::Practice(index) => (Goal::OneStage, index % STAGES, Stage::built_in(*index)),
            Setup::Own { stage, .. } => (Goal::OneStage, 0, stage),
        };
        Self {
            goal,
            is_own_map: matches!(setup, Setup::Own { .. }),
            round,
            stage: stage.clone(),
            arena: Arena::new(stage, Half::Table, round, seed),
            phase: Phase::Playing,
            phase_age: 0,
            tick: 0,
            score: 0,
            lives: FIRST_LIVES,
            combo: Combo::default(),
            effects: Effects::new(seed),
            controls: Controls::default(),
            is_launch_spent: false,
        }
    }

    /// One tick of the rules, and what happened in it.
    fn advance(&mut self, mut input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick = self.tick.saturating_add(1);
        self.controls.update(input);
        self.is_launch_spent = self.controls.held(LAUNCH) && (self.is_launch_spent || self.may_skip_scene());
        input.buttons &= !Input::IDLE.with_if(LAUNCH, self.is_launch_spent).buttons;
        match self.phase {
            Phase::Playing | Phase::BallLost => self.arena.step(input, &mut events),
            _ => self.arena.stand_still(),
        }
        self.advance_course(&mut events);
        self.keep_score(&mut events);
        events
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        self.effects.step();
        for event in self.advance(inputs.first().copied().unwrap_or_default()) {
            self.effects.answer(event, self.arena.half, cues);
        }
    }

    fn music(&self) -> Option<Playhead> {
        Some(match self.phase {
            Phase::Cleared => Playhead::once("jingle-clear"),
            Phase::GameOver => Playhead::once("jingle-game-over"),
            Phase::Ending { .. } => Playhead::looping("ending"),
            Phase::Ended(_) => return None,
            Phase::Playing | Phase::BallLost | Phase::Warp { .. } => {
                Playhead::looping(STAGE_MUSIC[self.stage.theme])
            }
        })
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn lives(&self) -> u32 {
        self.lives.into()
    }

    fn outcome(&self) -> Outcome {
        if let Phase::Ended(verdict) = self.phase { Some(verdict) } else { None }
    }

    fn ranked(&self) -> Option<Ranked> {
        let detail = (self.round + 1).to_string();
        self.is_ranked().then(|| Ranked { board: MAIN_BOARD.into(), score: self.score, detail })
    }

    fn holds_pointer(&self) -> bool {
        self.arena.half == Half::Field && matches!(self.phase, Phase::Playing | Phase::BallLost)
    }

    fn is_possible(&self) -> bool {
        self.stage.is_possible()
            && self.arena.is_possible()
            && self.effects.is_possible()
            && self.lives <= MOST_LIVES
            && self.round < MOST_ROUNDS
            && match self.phase {
                Phase::Ending { page } => page < ENDING_PAGES,
                Phase::Warp { from } => is_in_range(from),
                _ => true,
            }
    }
}
