//! What a shot earns: steps of a mission, the antivirus, locks, multiball, jackpots and the final mode.

use kit::{Vec2, ticks};

use crate::rules::arena::Arena;
use crate::rules::ball::{Ball, Hold};
use crate::rules::event::{Award, Event};
use crate::stages::{Set, ShotKind};

const FINAL_TICKS: u32 = ticks(30.0);
const FINAL_BALLS: usize = 2;
pub(super) const MULTIBALL_BALLS: usize = 3;
const MULTIBALL_SAVE_TICKS: u32 = ticks(10.0);
/// For an aimed step of a mission, or wounding the virus.
pub(super) const EARNED_SAVE_TICKS: u32 = ticks(4.0);
/// The ball that was locked first comes out this long after the second goes in.
const RELEASE_TICKS: u32 = ticks(1.6);
/// Pixels a second.
const CRADLED_SPEED: f32 = 60.0;

impl Arena {
    /// `source` is the place of the ramp or the part.
    pub(super) fn make_shot(&mut self, ball: usize, kind: ShotKind, source: usize, events: &mut Vec<Event>) {
        let mut shots = self.layout.shots.iter();
        let found = shots.position(|shot| shot.kind == kind && (shot.source == source || kind.is_group()));
        let Some(shot) = found.filter(|_| !self.table.is_tilted) else { return };
        let at = self.layout.shots[shot].mouth;
        if !kind.is_aimed() {
            return self.make_step(shot, at, events);
        }
        let is_repeat = self.features.repeats.note_shot(shot);
        events.push(Event::ShotMade { kind, at, is_repeat });
        self.balls[ball].watch.made_progress();
        if self.features.final_ticks > 0 || self.features.antivirus_shot(&self.layout) == Some(shot) {
            self.charge(ball, events);
        }
        self.take_jackpot(shot, at, events);
        if kind == ShotKind::Lock && self.is_lock_lit() {
            self.lock(source, at, events);
        }
        self.make_step(shot, at, events);
        let counts = !self.features.repeats.is_stale();
        self.features.bonus.shots = self.features.bonus.shots.saturating_add(counts.into());
    }

    pub(super) fn charge(&mut self, ball: usize, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.balls[ball].is_charged, true) {
            self.features.charges = self.features.charges.wrapping_add(1);
            events.push(Event::Charged { at: self.balls[ball].at });
        }
    }

    pub fn is_lock_lit(&self) -> bool {
        self.features.locks_lit > 0 && self.balls_in_play() == 1 && self.features.final_ticks == 0
    }

    pub(super) fn balls_in_play(&self) -> usize {
        self.balls.len() + usize::from(self.table.queued)
    }

    /// The first ball stays, and another goes on the plunger. The second starts multiball.
    fn lock(&mut self, part: usize, at: Vec2, events: &mut Vec<Event>) {
        self.features.locks_lit -= 1;
        events.push(Event::Awarded { award: Award::Lock, at });
        if std::mem::take(&mut self.table.captures) == 0 {
            self.table.captures = 1;
            self.balls[0].restart(self.layout.plunger, Vec2::ZERO, Some(Hold::Plunger));
        } else {
            self.balls.push(Ball::held(self.balls[0].at, Hold::Hole { part, ticks_left: RELEASE_TICKS }));
            self.start_multiball(events);
        }
    }

    pub(super) fn start_multiball(&mut self, events: &mut Vec<Event>) {
        if self.features.jackpots.is_none() && !self.table.is_tilted {
            self.add_balls(MULTIBALL_BALLS, MULTIBALL_SAVE_TICKS);
            self.features.jackpots = Some(self.layout.shots_that(ShotKind::flows));
            events.push(Event::Multiball);
        }
    }

    fn add_balls(&mut self, wanted: usize, save_ticks: u32) {
        self.table.queued += wanted.saturating_sub(self.balls_in_play()) as u8;
        self.table.save_ticks = self.table.save_ticks.max(save_ticks);
    }

    fn take_jackpot(&mut self, shot: usize, at: Vec2, events: &mut Vec<Event>) {
        if !self.features.jackpot_shots(&self.layout).has(shot) {
            return;
        }
        self.features.repeats.forgive();
        let is_super = self.features.final_ticks == 0 && self.features.jackpots == Some(Set::EMPTY);
        events
            .push(Event::Awarded { award: if is_super { Award::SuperJackpot } else { Award::Jackpot }, at });
        let has_lock = self.has_lock();
        self.features.jackpots = self.features.jackpots.map(|lit| match lit.without(shot) {
            Set::EMPTY if is_super || !has_lock => self.layout.shots_that(ShotKind::flows),
            rest => rest,
        });
    }

    fn has_lock(&self) -> bool {
        self.layout.shots.iter().any(|shot| shot.kind == ShotKind::Lock)
    }

    fn make_step(&mut self, shot: usize, at: Vec2, events: &mut Vec<Event>) {
        let (layout, features) = (self.layout.arc(), &mut self.features);
        let Some((index, mission)) = features.mission(&layout) else { return };
        let Some(step) = mission.open_steps(features.made).find(|step| mission.steps[*step].has(shot)) else {
            return;
        };
        (features.made, features.mission_ticks) = (features.made.with(step), mission.limit_ticks);
        if !features.ever_made.has(step) {
            features.ever_made = features.ever_made.with(step);
            features.repeats.forgive();
        }
        events.push(Event::Awarded { award: Award::Step, at });
        if layout.shots[shot].kind.is_aimed() && !features.repeats.is_stale() {
            self.table.save_ticks = self.table.save_ticks.max(EARNED_SAVE_TICKS);
            self.relight_kickers();
        }
        if mission.open_steps(self.features.made).next().is_none() {
            events.push(Event::Awarded { award: Award::Mission(index), at });
            self.finish_mission(index, events);
        }
    }

    /// The last starts the final mode, and each of the others lights the lock.
    fn finish_mission(&mut self, index: usize, events: &mut Vec<Event>) {
        let features = &mut self.features;
        (features.made, features.ever_made, features.mission_ticks) = (Set::EMPTY, Set::EMPTY, 0);
        features.missions_done = features.missions_done.saturating_add(1);
        features.bonus.missions = features.bonus.missions.saturating_add(1);
        if index + 1 == self.layout.missions.len() {
            self.features.final_ticks = FINAL_TICKS;
            self.add_balls(FINAL_BALLS, FINAL_TICKS);
            events.push(Event::FinalMode);
        } else if self.has_lock() {
            self.features.locks_lit = self.features.locks_lit.saturating_add(1);
        } else {
            self.start_multiball(events);
        }
    }

    /// Every ball is held or cradled. The clocks then wait, so that a player who stops to aim is not hurried.
    pub(super) fn is_at_rest(&self) -> bool {
        self.balls
            .iter()
            .all(|ball| !ball.is_free() || ball.velocity.length() < CRADLED_SPEED && self.is_cradled(ball))
    }

    pub(super) fn count_down_features(&mut self, events: &mut Vec<Event>) {
        if self.balls_in_play() <= 1 {
            self.features.jackpots = None;
        }
        let features = &mut self.features;
        features.skill_ticks = features.skill_ticks.saturating_sub(1);
        if self.balls.iter().all(Ball::is_waiting) {
            return;
        }
        features.final_ticks = features.final_ticks.saturating_sub(1);
        if self.is_at_rest() {
            return;
        }
        let features = &mut self.features;
        if features.mission_ticks == 1 {
            features.made = Set::EMPTY;
            events.push(Event::MissionLapsed);
        }
        features.mission_ticks = features.mission_ticks.saturating_sub(1);
    }
}
