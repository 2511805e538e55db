//! The autopilot tries a stage, a few ticks in each frame, since a browser has no thread to give.

use std::collections::BTreeSet;

use kit::{Cues, Input, TICKS_PER_SECOND, ticks};

use super::route::Route;
use crate::driver::Driver;
use crate::game::{Autopilot, Play};

/// Each on other dice.
const TRIES: u64 = 3;
const LONGEST_TICKS: u64 = 20 * 60 * TICKS_PER_SECOND as u64;
/// It is stuck after this long with no points and no new place.
const PATIENCE_TICKS: u32 = ticks(150.0);
const PLACE_PIXELS: f32 = 32.0;
/// More ticks are taken in each frame while frames are shorter than this, and fewer when they are not.
const LONGEST_FRAME_SECONDS: f64 = 1.0 / 25.0;
const MOST_TICKS_A_FRAME: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Proved,
    Lost,
    Stuck,
}

pub(crate) struct Proof {
    attempt: Attempt,
    tries: u64,
    seats: usize,
    /// `None` while it goes on.
    pub finding: Option<Finding>,
    ticks_a_frame: u32,
    last_frame_seconds: f64,
}

struct Attempt {
    driver: Driver,
    pilot: Autopilot,
    route: Route,
    places: BTreeSet<[i32; 2]>,
    score: u64,
    idle_ticks: u32,
}

impl Proof {
    pub fn new(play: Box<dyn Play>, seats: usize) -> Self {
        Self {
            attempt: Attempt::new(play),
            tries: 1,
            seats,
            finding: None,
            ticks_a_frame: 1,
            last_frame_seconds: 0.0,
        }
    }

    pub fn route(&self) -> &Route {
        &self.attempt.route
    }

    /// Of play, in this try.
    pub fn seconds(&self) -> u64 {
        self.attempt.driver.ticks() / u64::from(TICKS_PER_SECOND)
    }

    /// `now` is the time of the frame. It works once in each.
    pub fn advance(&mut self, now: f64) {
        let seconds = now - std::mem::replace(&mut self.last_frame_seconds, now);
        if seconds <= 0.0 || self.finding.is_some() {
            return;
        }
        let wanted =
            if seconds < LONGEST_FRAME_SECONDS { self.ticks_a_frame + 2 } else { self.ticks_a_frame * 3 / 4 };
        self.ticks_a_frame = wanted.clamp(2, MOST_TICKS_A_FRAME);
        match (0..self.ticks_a_frame).find_map(|_| self.attempt.step(self.seats)) {
            Some(Finding::Lost) if self.tries < TRIES => {
                self.attempt = Attempt::new(self.attempt.driver.play().restart(self.tries));
                self.tries += 1;
            }
            finding => self.finding = finding,
        }
    }
}

impl Attempt {
    fn new(play: Box<dyn Play>) -> Self {
        let (pilot, route) = (play.autopilot(0), Route::default());
        Self { driver: Driver::new(play), pilot, route, places: BTreeSet::new(), score: 0, idle_ticks: 0 }
    }

    fn step(&mut self, seats: usize) -> Option<Finding> {
        let mut inputs = vec![Input::IDLE; seats];
        inputs[0] = (self.pilot)(self.driver.run());
        self.driver.step(&inputs, &mut Cues::default());
        let play = self.driver.play();
        self.route.follow(play);
        let has_scored = std::mem::replace(&mut self.score, play.run().score()) != self.score;
        let is_elsewhere =
            play.whereabouts().is_none_or(|at| self.places.insert((at / PLACE_PIXELS).as_ivec2().into()));
        self.idle_ticks = if has_scored || is_elsewhere { 0 } else { self.idle_ticks + 1 };
        match () {
            _ if play.is_proof() => Some(Finding::Proved),
            _ if play.run().outcome().is_some() => Some(Finding::Lost),
            _ if self.idle_ticks > PATIENCE_TICKS || self.driver.ticks() > LONGEST_TICKS => {
                Some(Finding::Stuck)
            }
            _ => None,
        }
    }
}
