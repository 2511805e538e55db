//! The course of a run: lives, from half to half, from stage to stage, and the ending.

use kit::{Verdict, ticks};

use super::arena::{Arena, Half};
use super::ball::Ball;
use super::event::Event;
use super::game::Game;
use super::lesson::{LESSON_TRIES, PASSES_NEEDED};
use super::phase::Phase;
use super::route::Route;
use super::setup::Goal;
use crate::controls::{LAUNCH, NUDGE};
use crate::stages::{Capsule, STAGES};

pub const FIRST_LIVES: u8 = 3;
pub const MOST_LIVES: u8 = 5;
pub const ENDING_PAGES: usize = 4;
/// After those, an endless run shows its score and asks whether to go on.
pub const CLOSING: Phase = Phase::Ending { page: ENDING_PAGES };
/// With no answer, it goes on.
const CLOSING_TICKS: u32 = ticks(30.0);
/// Sooner than this, a player still pressing would skip a scene unseen.
const UNSKIPPABLE_TICKS: u32 = ticks(1.0);
const FIREWORK_TICKS: u32 = ticks(0.4);
/// A level set's field may be left after this long with no block hit, since some cannot be cleared.
const HOPELESS_TICKS: u32 = ticks(20.0);

impl Game {
    pub fn may_skip_scene(&self) -> bool {
        let is_a_scene = matches!(self.phase, Phase::Cleared | Phase::Ending { .. } | Phase::GameOver);
        is_a_scene && self.phase_age >= UNSKIPPABLE_TICKS
    }

    pub fn has_beaten_virus(&self) -> bool {
        let is_at_ending = matches!(self.phase, Phase::Ending { .. } | Phase::Ended(Verdict::Won));
        self.route == Route::Story && (self.round >= STAGES || is_at_ending)
    }

    pub fn may_leave_field(&self) -> bool {
        matches!(self.route, Route::Set(_))
            && self.phase == Phase::Playing
            && self.arena.dry_ticks >= HOPELESS_TICKS
            && !self.arena.balls.iter().any(Ball::is_waiting)
    }

    pub(super) fn advance_course(&mut self, events: &mut Vec<Event>) {
        self.phase_age = self.phase_age.saturating_add(1);
        if self.phase == Phase::Cleared && self.phase_age % FIREWORK_TICKS == 1 {
            events.push(Event::Celebrated);
        }
        let length = if self.phase == CLOSING { Some(CLOSING_TICKS) } else { self.phase.length() };
        let is_over = length.is_some_and(|length| self.phase_age >= length)
            || self.may_skip_scene() && self.controls.pressed(LAUNCH);
        match self.phase {
            Phase::Playing => self.follow_play(events),
            CLOSING if self.may_skip_scene() && self.controls.pressed(NUDGE) => {
                self.end(Verdict::Won, events)
            }
            _ if !is_over => {}
            Phase::BallLost | Phase::Bonus if self.lives == 0 => self.enter(Phase::GameOver),
            Phase::BallLost | Phase::Bonus => {
                self.arena.give_ball();
                self.enter(Phase::Playing);
                self.pass_turn(events);
            }
            Phase::Rebuilding => {
                self.laps = self.laps.saturating_add(1);
                self.arena.rebuild();
                self.enter(Phase::Playing);
            }
            Phase::Warp { .. } => self.begin(Half::Field),
            Phase::Cleared if self.goal == Goal::OneStage => self.end(Verdict::Won, events),
            Phase::Cleared if self.route == Route::Story && self.round + 1 == STAGES => {
                self.enter(Phase::Ending { page: 0 });
            }
            Phase::Ending { page } if page + 1 < ENDING_PAGES + usize::from(self.goal == Goal::Endless) => {
                events.push(Event::PageTurned);
                self.enter(Phase::Ending { page: page + 1 });
            }
            Phase::Ending { .. } if self.goal == Goal::Ending => self.end(Verdict::Won, events),
            Phase::Cleared | Phase::Ending { .. } => self.go_on(events),
            Phase::GameOver if self.has_beaten_virus() => self.end(Verdict::Won, events),
            Phase::GameOver => self.end(Verdict::Lost, events),
            Phase::Ended(_) => {}
        }
    }

    fn follow_play(&mut self, events: &mut Vec<Event>) {
        if events.iter().any(|event| matches!(event, Event::PickupTaken { pickup: Capsule::Life, .. })) {
            self.gain_life(events);
        }
        let exited = events.iter().any(|event| matches!(event, Event::Exited { .. }));
        if let Some(lesson) = self.arena.lesson {
            if lesson.passes >= PASSES_NEEDED {
                self.enter(Phase::Cleared);
            } else if lesson.tries >= LESSON_TRIES {
                self.lives = 0;
                self.enter(Phase::GameOver);
            }
        } else if exited || self.arena.half == Half::Field && self.arena.is_clear() {
            self.arena.clear_away();
            events.extend(exited.then_some(Event::BonusCounted));
            if self.goal == Goal::Points {
                return self.enter(Phase::Rebuilding);
            }
            let goes_to_field = exited && self.stage.field.has_a_goal();
            self.enter(if goes_to_field {
                Phase::Warp { from: self.arena.layout.exit }
            } else {
                Phase::Cleared
            });
            self.gain_life(events);
        } else if events.contains(&Event::LastBallLost) {
            self.lives = self.lives.saturating_sub(1);
            let has_bonus = self.arena.half == Half::Table && !self.arena.table.is_tilted;
            events.extend(has_bonus.then_some(Event::BonusCounted));
            self.enter(if has_bonus { Phase::Bonus } else { Phase::BallLost });
        } else if self.may_leave_field()
            && self.controls.pressed(LAUNCH)
            && !events.iter().any(|event| matches!(event, Event::Served { .. }))
        {
            self.go_on(events);
        }
    }

    fn gain_life(&mut self, events: &mut Vec<Event>) {
        if self.lives < MOST_LIVES {
            self.lives += 1;
            events.push(Event::LifeGained);
        }
    }

    /// Only the story goes round again.
    fn go_on(&mut self, events: &mut Vec<Event>) {
        if self.route != Route::Story && self.round + 1 >= self.route.length() {
            return self.end(Verdict::Won, events);
        }
        self.round += 1;
        self.stage = self.route.stage(self.round);
        self.begin(Half::first_of(&self.stage));
    }

    fn end(&mut self, verdict: Verdict, events: &mut Vec<Event>) {
        self.enter(Phase::Ended(verdict));
        self.pass_turn(events);
    }

    /// To the other player, if there is one who is still in.
    fn pass_turn(&mut self, events: &mut Vec<Event>) {
        let Some(mut other) = self.other.take_if(|other| !matches!(other.phase, Phase::Ended(_))) else {
            return;
        };
        std::mem::swap(self, &mut *other);
        (self.tick, self.controls, self.is_launch_spent) = (other.tick, other.controls, true);
        self.other = Some(other);
        events.push(Event::TurnPassed);
    }

    pub(crate) fn begin(&mut self, half: Half) {
        self.arena =
            Arena::new(&self.stage, half, self.route.difficulty(self.round), self.arena.rng.bits().into());
        self.combo = Default::default();
        self.effects.particles.live.clear();
        self.enter(Phase::Playing);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_age = 0;
    }
}
