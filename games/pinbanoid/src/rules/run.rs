//! How a run starts, steps and ends.

use kit::{Controls, Cues, Input, Outcome, Playhead, Ranked, Run, Shared};

use super::arena::{Arena, Half};
use super::combo::Combo;
use super::course::{ENDING_PAGES, FIRST_LIVES, MOST_LIVES};
use super::effects::Effects;
use super::event::Event;
use super::game::Game;
use super::lesson::Lesson;
use super::phase::Phase;
use super::route::Route;
use super::setup::{Goal, Players, Setup};
use crate::controls::LAUNCH;
use crate::stages::{Layout, STAGES, Stage, is_in_range};

const STAGE_MUSIC: [&str; STAGES] = [
    "stage-1", "stage-2", "stage-3", "stage-4", "stage-5", "stage-6", "stage-7", "stage-8", "stage-9",
    "stage-10", "stage-11", "stage-12", "stage-13", "stage-14", "stage-15", "stage-16", "stage-17",
    "stage-18", "stage-19", "stage-20",
];
const MOST_ROUNDS: usize = 10_000;

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let (goal, route, round) = match setup {
            Setup::Campaign(goal) => (*goal, Route::Story, 0),
            Setup::Practice(index) => (Goal::OneStage, Route::Story, index % STAGES),
            Setup::Own { .. } | Setup::Lesson(_) => (Goal::OneStage, Route::Story, 0),
            Setup::Along { route, from, goal } => (*goal, route.clone(), *from),
            Setup::Challenge { field, twists } => {
                let mut game = Self::new(
                    &Setup::Along { route: Route::Paddle, from: *field, goal: Goal::OneStage },
                    seed,
                );
                (game.arena.twists, game.lives) = (*twists, MOST_LIVES);
                game.arena.keep_up_twists(&[]);
                return game;
            }
            Setup::Pair(each) | Setup::SeatedPair(each) => {
                let seat = u8::from(setup.players() == Players::Seated);
                let second = Self { player: 1, seat, ..Self::new(each, seed.wrapping_add(1)) };
                return Self { other: Some(Box::new(second)), ..Self::new(each, seed) };
            }
        };
        let stage = match setup {
            Setup::Own { stage, .. } => stage.clone(),
            Setup::Lesson(_) => classroom(),
            _ => route.stage(round),
        };
        let mut arena = Arena::new(&stage, Half::first_of(&stage), route.difficulty(round), seed);
        if let Setup::Lesson(technique) = setup {
            (arena.lesson, arena.balls) = (Some(Lesson::new(*technique)), Vec::new());
        }
        Self {
            goal,
            is_own_map: matches!(setup, Setup::Own { .. }) || matches!(route, Route::Set(_)),
            round,
            stage,
            arena,
            phase: Phase::Playing,
            phase_age: 0,
            tick: 0,
            score: 0,
            lives: FIRST_LIVES,
            combo: Combo::default(),
            effects: Effects::new(seed),
            controls: Controls::default(),
            is_launch_spent: false,
            route,
            first_round: round,
            laps: 0,
            player: 0,
            seat: 0,
            other: None,
        }
    }

    /// Of two players, the one with the better score.
    pub fn leader(&self) -> &Self {
        self.other.as_deref().filter(|other| other.score > self.score).unwrap_or(self)
    }

    /// This player's own claim to a top ten.
    fn claim(&self) -> Option<Ranked> {
        let board = self.goal.board(&self.route, self.first_round)?;
        Some(Ranked { board, score: self.score, detail: (self.round + 1).to_string() })
    }

    /// One tick of the rules, and what happened in it.
    fn advance(&mut self, mut input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick = self.tick.saturating_add(1);
        self.controls.update(input);
        self.is_launch_spent = self.controls.held(LAUNCH) && (self.is_launch_spent || self.may_skip_scene());
        input.buttons &= !Input::IDLE.with_if(LAUNCH, self.is_launch_spent).buttons;
        match self.phase {
            phase if phase.is_live() => self.arena.step(input, &mut events),
            _ => self.arena.stand_still(),
        }
        self.keep_score(&mut events);
        let phase = self.phase;
        self.advance_course(&mut events);
        if phase == Phase::Playing {
            self.pay_bonuses(&events);
        }
        events
    }
}

/// The first table, with nothing on it to win.
fn classroom() -> Stage {
    let first = Stage::built_in(0);
    let table = Layout { blocks: Vec::new(), missions: Vec::new(), ..Layout::clone(&first.table) };
    Stage { table: Shared::new(table), ..first.clone() }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        self.effects.step();
        for event in self.advance(inputs.get(usize::from(self.seat)).copied().unwrap_or_default()) {
            self.effects.answer(event, self.arena.half, cues);
        }
    }

    fn music(&self) -> Option<Playhead> {
        Some(match self.phase {
            Phase::Cleared => Playhead::once("jingle-clear"),
            Phase::GameOver => Playhead::once("jingle-game-over"),
            Phase::Ending { .. } => Playhead::looping("ending"),
            Phase::Ended(_) => return None,
            _ if self.arena.features.final_ticks > 0 => Playhead::looping("final-mode"),
            _ if self.arena.features.jackpots.is_some() => Playhead::looping("multiball"),
            _ => Playhead::looping(STAGE_MUSIC[self.stage.theme]),
        })
    }

    fn score(&self) -> u64 {
        self.leader().score
    }

    fn lives(&self) -> u32 {
        self.lives.into()
    }

    fn outcome(&self) -> Outcome {
        let verdict = |game: &Self| if let Phase::Ended(verdict) = game.phase { Some(verdict) } else { None };
        verdict(self).and(verdict(self.leader()))
    }

    fn ranked(&self) -> Option<Ranked> {
        self.leader().claim()
    }

    fn runner_up(&self) -> Option<Ranked> {
        self.each_player().find(|game| game.player != self.leader().player)?.claim()
    }

    fn holds_pointer(&self) -> bool {
        self.arena.half == Half::Field && matches!(self.phase, Phase::Playing | Phase::BallLost)
    }

    fn is_possible(&self) -> bool {
        self.stage.is_possible()
            && self.arena.is_possible()
            && self.effects.is_possible()
            && self.lives <= MOST_LIVES
            && self.round.max(self.first_round) < MOST_ROUNDS
            && self.route.is_possible()
            && self.player.max(self.seat) <= 1
            && self.other.as_ref().is_none_or(|other| other.other.is_none() && other.is_possible())
            && match self.phase {
                Phase::Ending { page } => page <= ENDING_PAGES,
                Phase::Warp { from } => is_in_range(from),
                _ => true,
            }
    }
}
