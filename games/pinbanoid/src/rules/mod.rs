//! The game as a value, and its step.
//!
//! An [`Arena`] is the half in play. Its topics report [`Event`]s; the [`Game`] keeps score, lives and the
//! course from stage to stage by them, and [`Effects`] alone turns them into what is seen and heard.

mod arena;
mod ball;
mod bounce;
mod course;
mod effects;
mod event;
mod flipper;
mod help;
mod paddle;
mod parts;
mod pickups;
mod score;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

use kit::{Controls, Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Refusal, Run, Source};
use serde::{Deserialize, Serialize};

pub use arena::{Arena, Half};
pub use ball::{Ball, Hold};
pub use course::{ENDING_PAGES, MOST_LIVES, Phase};
pub use effects::{Decor, Effects};
pub use event::Event;
pub use paddle::{PADDLE_Y, STEEPEST_AIM_DEGREES};
pub use parts::{CAPTURES_FOR_MULTIBALL, RECHARGE_TICKS};
pub use pickups::{Pickup, SHIELD_Y};
pub use score::Combo;

use crate::controls::LAUNCH;
use crate::stages::{STAGES, Stage, is_in_range};

const STAGE_MUSIC: [&str; STAGES] = [
    "stage-1", "stage-2", "stage-3", "stage-4", "stage-5", "stage-6", "stage-7", "stage-8", "stage-9",
    "stage-10",
];
const TICK_SECONDS: f32 = 1.0 / kit::TICKS_PER_SECOND as f32;
const MOST_ROUNDS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    /// From the first stage, for the top ten.
    Campaign(Goal),
    /// One built-in stage, counted from 0.
    Practice(usize),
    /// A player's own map, and the name of its file.
    Own { stage: Stage, file: String },
}

impl Setup {
    pub fn own(source: &Source) -> Result<Self, Refusal> {
        Ok(Self::Own { stage: Stage::read(source)?, file: source.name.clone() })
    }
}

/// Where a run stops if the lives last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OneStage,
    Ending,
    Endless,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub goal: Goal,
    pub is_own_map: bool,
    /// Stages behind this one; the second loop begins at 10.
    pub round: usize,
    pub stage: Stage,
    pub arena: Arena,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_age: u32,
    pub tick: u32,
    pub score: u64,
    pub lives: u8,
    pub combo: Combo,
    pub effects: Effects,
    controls: Controls,
    /// The press that skipped a scene is still held, and must not pull the next table's plunger.
    #[serde(default)]
    is_launch_spent: bool,
}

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
            lives: course::FIRST_LIVES,
            combo: Combo::default(),
            effects: Effects::new(seed),
            controls: Controls::default(),
            is_launch_spent: false,
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.goal != Goal::OneStage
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
