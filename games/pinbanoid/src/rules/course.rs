//! The course of a run: lives, from half to half, from stage to stage, and the ending.

use kit::{Verdict, ticks};

use super::arena::{Arena, Half};
use super::event::Event;
use super::game::Game;
use super::phase::Phase;
use super::setup::Goal;
use crate::controls::LAUNCH;
use crate::stages::{STAGES, Stage};

pub const FIRST_LIVES: u8 = 3;
pub const MOST_LIVES: u8 = 5;
pub const ENDING_PAGES: usize = 4;
/// Sooner than this, a player still pressing would skip a scene unseen.
const UNSKIPPABLE_TICKS: u32 = ticks(1.0);
const FIREWORK_TICKS: u32 = ticks(0.4);

impl Game {
    pub fn may_skip_scene(&self) -> bool {
        let is_a_scene = matches!(self.phase, Phase::Cleared | Phase::Ending { .. } | Phase::GameOver);
        is_a_scene && self.phase_age >= UNSKIPPABLE_TICKS
    }

    pub fn has_beaten_virus(&self) -> bool {
        self.round >= STAGES || matches!(self.phase, Phase::Ending { .. } | Phase::Ended(Verdict::Won))
    }

    pub(super) fn advance_course(&mut self, events: &mut Vec<Event>) {
        self.phase_age = self.phase_age.saturating_add(1);
        if self.phase == Phase::Cleared && self.phase_age % FIREWORK_TICKS == 1 {
            events.push(Event::Celebrated);
        }
        let is_over = self.phase.length().is_some_and(|length| self.phase_age >= length)
            || self.may_skip_scene() && self.controls.pressed(LAUNCH);
        match self.phase {
            Phase::Playing => self.follow_play(events),
            _ if !is_over => {}
            Phase::BallLost if self.lives == 0 => self.enter(Phase::GameOver),
            Phase::BallLost => {
                self.arena.give_ball();
                self.enter(Phase::Playing);
            }
            Phase::Warp { .. } => self.begin(Half::Field),
            Phase::Cleared if self.goal == Goal::OneStage => self.enter(Phase::Ended(Verdict::Won)),
            Phase::Cleared if self.round + 1 == STAGES => self.enter(Phase::Ending { page: 0 }),
            Phase::Ending { page } if page + 1 < ENDING_PAGES => {
                events.push(Event::PageTurned);
                self.enter(Phase::Ending { page: page + 1 });
            }
            Phase::Ending { .. } if self.goal == Goal::Ending => self.enter(Phase::Ended(Verdict::Won)),
            Phase::Cleared | Phase::Ending { .. } => {
                self.round += 1;
                self.stage = Stage::built_in(self.round).clone();
                self.begin(Half::Table);
            }
            Phase::GameOver if self.has_beaten_virus() => self.enter(Phase::Ended(Verdict::Won)),
            Phase::GameOver => self.enter(Phase::Ended(Verdict::Lost)),
            Phase::Ended(_) => {}
        }
    }

    fn follow_play(&mut self, events: &mut Vec<Event>) {
        let exited = events.iter().any(|event| matches!(event, Event::Exited { .. }));
        if exited || self.arena.half == Half::Field && self.arena.blocks_left() == 0 {
            self.arena.clear_away();
            self.enter(if exited { Phase::Warp { from: self.arena.layout.exit } } else { Phase::Cleared });
            if self.lives < MOST_LIVES {
                self.lives += 1;
                events.push(Event::LifeGained);
            }
        } else if events.contains(&Event::LastBallLost) {
            self.lives = self.lives.saturating_sub(1);
            self.enter(Phase::BallLost);
        }
    }

    pub(crate) fn begin(&mut self, half: Half) {
        self.arena = Arena::new(&self.stage, half, self.round, self.arena.rng.bits().into());
        self.effects.particles.live.clear();
        self.enter(Phase::Playing);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_age = 0;
    }
}
