//! The game as a value: tries at one level, until it is cleared.

use audio::Hush;
use kit::{
    Button, Controls, Cues, Input, Outcome, Pace, Parting, Playhead, Ranked, Rng, Run, Shared, Verdict, ticks,
};
use serde::{Deserialize, Serialize};

use super::advice::{Fault, steady_lean};
use super::attempt::Attempt;
use super::chapter::Chapter;
use super::duel::Duel;
use super::effects::Effects;
use super::level::{BEAT_PIXELS, Level, second_of};
use super::pieces::{Role, Visibility};
use super::setup::{Origin, Setup};
use super::twists::{CROSSED, LAST_SLIP, PRESTO, PRESTO_SPEED, TIGHTROPE, reshaped};
use crate::controls::{GO_ON, JUMP, PUNCH, RETRY, SLIDE};

const DEFEAT_TICKS: u32 = ticks(0.7);
const LAP_TICKS: u32 = ticks(1.0);
/// The result takes no press until it has been counted up.
pub const RESULT_TALLY_TICKS: u32 = ticks(1.6);
/// It goes by itself after the first, or the second if a person may be reading it.
const RESULT_TICKS: (u32, u32) = (ticks(6.0), ticks(60.0));
const REMEMBERED_OFFSETS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Running,
    Defeated,
    /// Between two rounds of a looped section.
    Lapped,
    Cleared,
    Over(Verdict),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup,
    pub phase: Phase,
    /// Ticks in this phase.
    pub phase_age: u32,
    pub attempt: Attempt,
    pub effects: Effects,
    pub earlier: Earlier,
    pub parting: Parting,
    seed: u64,
}

/// What is remembered of the tries before this one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Earlier {
    pub tries: u32,
    /// Where the furthest of them ended.
    pub furthest_x: f32,
    /// What ended the latest, where one move is to blame.
    pub fault: Option<Fault>,
    /// Of their last presses.
    pub offsets: Vec<i8>,
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut setup = setup.clone();
        if setup.origin == Origin::Story(Chapter::Sloth) {
            setup.level = Shared::new(setup.level.dealt_anew(&mut Rng::new(seed)));
        }
        if !setup.twists.is_empty() {
            setup.level = Shared::new(reshaped(&setup.level, setup.twists));
        }
        let attempt = Attempt::new(&setup.level, setup.span());
        Self {
            setup,
            phase: Phase::Running,
            phase_age: 0,
            effects: Effects::new(seed, &attempt.runner.will),
            attempt,
            earlier: Earlier::default(),
            parting: Parting::default(),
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
        let (taken, all) = self.attempt.haul(self.level());
        (taken * 100).checked_div(all).unwrap_or(if self.is_cleared() { 100 } else { 0 }) as u32
    }

    pub fn duel(&self) -> Option<Duel> {
        self.level().is_duel().then(|| Duel::of(self.level(), &self.attempt.judge))
    }

    /// What the result offers to add to the audio delay.
    pub fn offered_delay_ms(&self) -> Option<i32> {
        steady_lean(&self.attempt.offsets(self.level())).filter(|_| !self.is_slowed())
    }

    /// What the count-in offers to add, to a player whose earlier tries all leant one way.
    /// Practice is counted in over moves that the player may play along with, so a slide there is no answer.
    pub fn delay_offered_at_the_start(&self) -> Option<i32> {
        let is_early_enough = self.attempt.runner.will.x < self.start_x() - BEAT_PIXELS;
        let is_offered = self.phase == Phase::Running && is_early_enough && self.setup.practice.is_none();
        steady_lean(&self.earlier.offsets).filter(|_| is_offered)
    }

    /// Where the count-in ends.
    pub fn start_x(&self) -> f32 {
        self.attempt.span.start.max(self.level().lead_in_beats() as f32 * BEAT_PIXELS)
    }

    /// The button that does what `usual` usually does, and the other way round.
    pub fn button_for(&self, usual: Button) -> Button {
        match usual {
            JUMP if self.setup.twists.has(CROSSED) => SLIDE,
            SLIDE if self.setup.twists.has(CROSSED) => JUMP,
            _ => usual,
        }
    }

    /// The same for all the buttons that are held.
    pub fn buttons_for(&self, usual: Input) -> Input {
        let both = Input::IDLE.with(JUMP).with(SLIDE);
        let others = Input { buttons: usual.buttons & !both.buttons, ..usual };
        [JUMP, SLIDE]
            .into_iter()
            .fold(others, |input, button| input.with_if(self.button_for(button), usual.holds(button)))
    }

    /// On the tightrope, how many more slips end the run.
    pub fn slips_to_fall(&self) -> Option<usize> {
        let slips = || self.attempt.judge.starts.iter().flatten().filter(|start| !start.is_right()).count();
        self.setup.twists.has(TIGHTROPE).then(|| LAST_SLIP.saturating_sub(slips()))
    }

    /// Slowed play says little about the audio delay.
    fn is_slowed(&self) -> bool {
        self.setup.practice.is_some_and(|practice| practice.speed_percent < 100)
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, 0);
    }

    fn run(&mut self, input: Input, cues: &mut Cues) {
        let (level, from_x, mut events) = (self.setup.level.clone(), self.attempt.runner.will.x, Vec::new());
        self.attempt.step(&level, input, &mut events);
        let runner = &self.attempt.runner;
        events.into_iter().for_each(|event| self.effects.tell(event, &level, runner, cues));
        self.effects.pass(from_x, &level, runner, cues);
        let stretch = level.stretch_at(runner.will.x);
        if stretch.role == Role::Finale && from_x < stretch.x && self.duel().is_some_and(Duel::is_won) {
            self.effects.topple_sloth(cues);
        }
        if runner.is_defeated {
            self.earlier.fault = Fault::find(&level, &self.attempt.judge, &runner.will);
            self.enter(Phase::Defeated);
        } else if self.duel().is_some_and(Duel::is_lost) && !input.unhurt {
            self.effects.defeat(&runner.will, cues);
            let last = level.move_at(runner.will.x).map(|index| level.route[index]);
            let is_hidden = last.is_some_and(|press| press.visibility != Visibility::Plain);
            self.earlier.fault =
                Some(if is_hidden && !self.setup.shows_answers { Fault::Forgot } else { Fault::Slips });
            self.enter(Phase::Defeated);
        } else if self.slips_to_fall() == Some(0) {
            self.effects.defeat(&runner.will, cues);
            self.enter(Phase::Defeated);
        } else if self.attempt.is_through(&level) {
            self.effects.finish(&runner.will, cues);
            let loops = self.setup.retries && self.setup.practice.is_some_and(|practice| practice.loops);
            self.earlier.fault = None;
            self.enter(if loops { Phase::Lapped } else { Phase::Cleared });
        }
    }

    /// A press that comes just after the touch was late, and not left out.
    fn hear_late_presses(&mut self, input: Input) {
        let Attempt { runner, judge, .. } = &mut self.attempt;
        runner.controls.update(input);
        if runner.is_defeated && matches!(self.earlier.fault, Some(Fault::Skipped(_))) {
            let (tick, streak) = (runner.tick.saturating_add(self.phase_age - 1), judge.streak);
            judge.hear(&self.setup.level, runner.controls, tick, &mut Vec::new());
            judge.streak = streak;
            self.earlier.fault = Fault::find(&self.setup.level, judge, &runner.will);
        }
    }

    fn try_again(&mut self) {
        let mut earlier = std::mem::take(&mut self.earlier);
        earlier.tries = earlier.tries.saturating_add(1);
        earlier.furthest_x = earlier.furthest_x.max(self.attempt.runner.will.x);
        earlier.offsets.extend(self.attempt.offsets(self.level()));
        earlier.offsets.drain(..earlier.offsets.len().saturating_sub(REMEMBERED_OFFSETS));
        *self = Self { earlier, ..Self::new(&self.setup, self.seed.wrapping_add(1)) };
    }

    fn show_result(&mut self, controls: Controls, cues: &mut Cues) {
        let pressed = |button| self.phase_age >= RESULT_TALLY_TICKS && controls.pressed(button);
        if let Some(delay) = self.offered_delay_ms().filter(|_| pressed(SLIDE)) {
            self.parting.audio_delay_ms = if self.parting.audio_delay_ms == 0 { delay } else { 0 };
            cues.sound("ui-confirm");
        }
        self.parting.restarts = pressed(RETRY) || pressed(PUNCH);
        let longest = if self.setup.retries { RESULT_TICKS.1 } else { RESULT_TICKS.0 };
        if self.parting.restarts || pressed(JUMP) || pressed(GO_ON) || self.phase_age >= longest {
            self.phase = Phase::Over(Verdict::Won);
        }
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let input = inputs.first().copied().unwrap_or_default();
        self.phase_age = self.phase_age.saturating_add(1);
        // A slide still held from the last try is no answer to the offer.
        let is_new_slide =
            input.holds(SLIDE) && !self.attempt.runner.controls.held(SLIDE) && self.phase_age > 1;
        match self.phase {
            Phase::Running => match self.delay_offered_at_the_start().filter(|_| is_new_slide) {
                Some(audio_delay_ms) => {
                    cues.sound("ui-confirm");
                    self.parting = Parting { restarts: true, audio_delay_ms };
                    self.enter(Phase::Over(Verdict::Lost));
                }
                None => self.run(self.buttons_for(input), cues),
            },
            Phase::Defeated if self.phase_age < DEFEAT_TICKS => {
                self.hear_late_presses(self.buttons_for(input))
            }
            Phase::Defeated if self.setup.retries => self.try_again(),
            Phase::Defeated => self.phase = Phase::Over(Verdict::Lost),
            Phase::Lapped if self.phase_age >= LAP_TICKS => self.try_again(),
            Phase::Cleared => {
                self.attempt.runner.controls.update(input);
                self.show_result(self.attempt.runner.controls, cues);
            }
            Phase::Lapped | Phase::Over(_) => {}
        }
        self.effects.step(&self.attempt.runner.will, self.attempt.judge.streak.layers);
    }

    fn music(&self) -> Option<Playhead> {
        match self.phase {
            Phase::Running => Some(Playhead {
                piece: self.level().piece(),
                pace: Pace::Locked { seconds: second_of(self.attempt.runner.tick) },
            }),
            _ => self.is_cleared().then_some(Playhead::once("jingle-clear")),
        }
    }

    fn arranged_piece(&self) -> Option<String> {
        if let Origin::Story(chapter) = self.setup.origin { Some(chapter.piece()) } else { None }
    }

    fn hush(&self) -> Hush {
        let layers = self.attempt.judge.streak.layers;
        if self.phase == Phase::Running { self.level().hushes[layers] } else { Hush::default() }
    }

    fn speed(&self) -> f32 {
        if self.setup.twists.has(PRESTO) && self.phase == Phase::Running {
            return PRESTO_SPEED;
        }
        let practice = self.setup.practice.filter(|_| self.phase == Phase::Running);
        practice.unwrap_or_default().speed_percent as f32 / 100.0
    }

    fn parting(&self) -> Parting {
        self.parting
    }

    fn score(&self) -> u64 {
        self.percent().into()
    }

    fn outcome(&self) -> Outcome {
        if let Phase::Over(verdict) = self.phase { Some(verdict) } else { None }
    }

    fn ranked(&self) -> Option<Ranked> {
        (self.is_cleared() && self.setup.practice.is_none()).then(|| {
            let (taken, all) = self.attempt.haul(self.level());
            Ranked { board: self.setup.board(), score: self.score(), detail: format!("{taken}/{all}") }
        })
    }

    fn allows_assists(&self) -> bool {
        self.setup.practice.is_some()
    }

    fn is_possible(&self) -> bool {
        self.setup.is_possible() && self.attempt.is_possible(self.level()) && self.effects.trail.len() >= 2
    }
}
