//! The autopilot tries a stage. It runs on a thread of its own or in a page's worker, and sends reports.

use std::collections::BTreeSet;
use std::time::Duration;

use kit::{Cues, Input, TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use web_time::Instant;

use super::route::Route;
use crate::driver::Driver;
use crate::game::{Autopilot, Game, Play};

/// Each on other dice.
const TRIES: u64 = 3;
const LONGEST_TICKS: u64 = 20 * 60 * TICKS_PER_SECOND as u64;
/// It is stuck after this long with no points and no new place.
const PATIENCE_TICKS: u32 = ticks(150.0);
const PLACE_PIXELS: f32 = 32.0;
const BETWEEN_REPORTS: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Proved,
    Lost,
    Stuck,
    /// The prover could not be started, or has died.
    Failed,
}

/// What has happened since the last one.
#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    pub tries: u64,
    pub route: Route,
    pub finding: Option<Finding>,
}

/// It gives its reports as text, and works only while it is asked for the next.
pub struct Prover {
    /// `None` once it has a finding.
    attempt: Option<Attempt>,
    tries: u64,
    seats: usize,
}

struct Attempt {
    driver: Driver,
    pilot: Autopilot,
    route: Route,
    places: BTreeSet<[i32; 2]>,
    score: u64,
    idle_ticks: u32,
}

impl Prover {
    /// `run` is a saved one.
    pub fn new(game: &Game, run: String) -> Self {
        let play = RawValue::from_string(run).ok().and_then(|run| game.open().load(&run));
        Self { attempt: play.map(Attempt::new), tries: 1, seats: game.info().seats }
    }
}

impl Iterator for Prover {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let (mut attempt, begun, mut finding) = (self.attempt.take()?, Instant::now(), None);
        while finding.is_none() && begun.elapsed() < BETWEEN_REPORTS {
            finding = attempt.step(self.seats);
            if finding == Some(Finding::Lost) && self.tries < TRIES {
                (attempt, finding) = (Attempt::new(attempt.driver.play().restart(self.tries)), None);
                self.tries += 1;
            }
        }
        let report = Report { tries: self.tries, route: attempt.route.take_news(), finding };
        self.attempt = finding.is_none().then_some(attempt);
        serde_json::to_string(&report).ok()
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
