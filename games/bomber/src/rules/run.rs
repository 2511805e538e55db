//! How a run starts, steps and ends.

use kit::{Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Run, Shared, Verdict, ticks};

use super::brain::{Brain, Skill};
use super::effects::Effects;
use super::field::{Contest, Grid};
use super::game::Game;
use super::mode::{Battle, Mode, Story};
use super::phase::Phase;
use super::replay::Tape;
use super::setup::{MOST_ROUNDS, Setup};
use crate::controls::{BOMB, DETONATE};
use crate::stages::{MOST_PLAYERS, MOST_SEATS, STAGES_A_WORLD, STORY};

/// A screen that a press can skip stays at least this long.
const UNSKIPPABLE_TICKS: u32 = ticks(0.7);
/// Turns a tick, while every person is out of the round and one holds the Bomb button.
const FAST_FORWARD: usize = 3;

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let (mode, seats, layout, field) = match setup {
            Setup::Story(setup) => Story::begin(setup, seed),
            Setup::Battle(setup) => Battle::begin(setup, seed),
        };
        let has_scene = matches!((setup, &mode), (Setup::Story(setup), Mode::Story(story))
            if setup.opens_with_scene && story.is_campaign && story.stage.is_multiple_of(STAGES_A_WORLD));
        Self {
            mode,
            seats,
            boss_brain: Brain::new(Skill::Boss, seed, MOST_SEATS),
            layout: Shared::new(layout),
            field,
            phase: if has_scene { Phase::Scene } else { Phase::Ready },
            phase_age: 0,
            tick: 0,
            effects: Effects::new(seed),
            seed,
            was_pressing: false,
            tape: Tape::default(),
        }
    }

    /// People's input, then the bots' decisions, then the rules.
    fn play_turn(&mut self, given: &[Input], cues: &mut Cues) {
        let mut inputs = [Input::IDLE; MOST_SEATS];
        for (index, input) in inputs.iter_mut().enumerate().take(self.field.characters.len()) {
            *input = match self.seats.get_mut(index).map(|seat| seat.brain.as_mut()) {
                _ if self.phase == Phase::Settle => Input::IDLE,
                Some(None) => given.get(index).copied().unwrap_or_default(),
                Some(Some(brain)) => brain.input(&self.field, index),
                None => self.boss_brain.input(&self.field, index),
            };
        }
        if self.phase == Phase::Play && matches!(&self.mode, Mode::Battle(battle) if battle.rules.has_replays)
        {
            self.tape.record(&self.field, &inputs);
        }
        self.field.step(&inputs);
        self.seats.iter_mut().enumerate().for_each(|(index, seat)| seat.learn(&self.field, index));
        self.effects.answer(&self.field, &self.seats, cues);
        match self.mode {
            Mode::Story(_) => self.judge_stage(cues),
            Mode::Battle(_) => self.judge_round(),
        }
    }

    fn end_phase(&mut self, cues: &mut Cues) {
        match (self.phase, &self.mode) {
            (Phase::Ready, _) => {
                cues.sound("go");
                self.enter(Phase::Play);
            }
            (Phase::Champion | Phase::GameOver | Phase::Ending, _) => self.enter(Phase::Over),
            (_, Mode::Story(_)) => self.go_on_with_story(cues),
            (_, Mode::Battle(_)) => self.go_on_with_battle(cues),
        }
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        if self.phase == Phase::Over {
            return;
        }
        self.tick += 1;
        self.phase_age += 1;
        self.effects.step();
        let is_pressing =
            self.seats.iter().zip(inputs).any(|(seat, input)| seat.brain.is_none() && input.holds(BOMB));
        let has_pressed = is_pressing && !self.was_pressing;
        self.was_pressing = is_pressing;
        if self.phase == Phase::Scene {
            let skips = inputs.iter().take(self.seats.len()).any(|input| input.holds(DETONATE));
            return self.play_scene(has_pressed, skips, cues);
        }
        if self.phase == Phase::Replay && self.phase_age.is_multiple_of(Self::REPLAY_TICKS_A_TURN) {
            self.replay_turn(cues);
        }
        if self.phase == Phase::Ready && self.phase_age == 1 {
            cues.sound("ready");
        }
        for _ in 0..if is_pressing && self.is_watched() { FAST_FORWARD } else { 1 } {
            if self.phase.moves_field() {
                self.play_turn(inputs, cues);
            }
        }
        let mut is_skipped = has_pressed && self.phase.can_be_skipped() && self.phase_age > UNSKIPPABLE_TICKS;
        if self.phase == Phase::Ending {
            self.sound_fireworks(cues);
            is_skipped = is_skipped && !self.turn_ending_line(cues);
        }
        if is_skipped || self.phase.length().is_some_and(|length| self.phase_age >= length) {
            self.end_phase(cues);
        }
    }

    fn music(&self) -> Option<Playhead> {
        match &self.mode {
            Mode::Story(story) => story.music(self),
            Mode::Battle(battle) => battle.music(self),
        }
    }

    fn score(&self) -> u64 {
        match &self.mode {
            Mode::Story(story) => story.score,
            Mode::Battle(_) => self.seats[0].wins.into(),
        }
    }

    fn lives(&self) -> u32 {
        self.field.characters[0].lives.into()
    }

    fn outcome(&self) -> Outcome {
        (self.phase == Phase::Over).then(|| match &self.mode {
            Mode::Story(story) if story.is_won => Verdict::Won,
            Mode::Story(_) => Verdict::Lost,
            Mode::Battle(battle) => match battle.winner {
                Some(team) if team == self.seats[0].team => Verdict::Won,
                Some(_) => Verdict::Lost,
                None if battle.rules.contest == Contest::Waves => Verdict::Lost,
                None => Verdict::Draw,
            },
        })
    }

    fn ranked(&self) -> Option<Ranked> {
        let Mode::Story(story) = &self.mode else { return None };
        let all = STORY.len();
        let detail = if story.is_won { format!("{all}/{all}") } else { STORY[story.stage].to_owned() };
        story.is_campaign.then(|| Ranked { board: MAIN_BOARD.into(), score: story.score, detail })
    }

    fn is_possible(&self) -> bool {
        let size = |grid: &Grid| (grid.width, grid.height);
        self.field.is_possible()
            && self.tape.is_possible(&self.field)
            && self.layout.is_possible()
            && size(&self.field.grid) == size(&self.layout.grid)
            && !self.seats.is_empty()
            && self.seats.len() + usize::from(self.field.boss().is_some()) == self.field.characters.len()
            && self.seats.iter().all(|seat| usize::from(seat.team) < MOST_SEATS && seat.wins <= MOST_ROUNDS)
            && self.tick.max(self.phase_age) < u32::MAX / 2
            && match &self.mode {
                Mode::Story(story) => story.is_possible() && self.seats.len() <= MOST_PLAYERS,
                Mode::Battle(battle) => {
                    battle.rules.is_possible()
                        && self.layout.boss.is_none()
                        && self.field.boss().is_none()
                        && self.seats.len() <= self.layout.starts.len()
                }
            }
    }
}
