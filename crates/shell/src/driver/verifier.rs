//! Plays a replay unseen and compares its checks. Only this can prove a score.

use std::rc::Rc;
use std::time::Duration;

use kit::Cues;
use store::ReplayFault;
use web_time::Instant;

use super::recorder::with_result;
use super::reel::Reel;
use super::stepping::Driver;

pub(super) const TICKS_A_LOOK_AT_THE_CLOCK: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Checking,
    /// It was played from its start, and reached the result that it claims.
    Verified,
    /// It plays to its end, but begins from a saved state, which proves nothing of the score so far.
    Unproved,
    Refused(ReplayFault),
}

pub(crate) struct Verifier {
    pub standing: Standing,
    /// The tick of the last check that held.
    pub checked: u32,
    reel: Rc<Reel>,
    driver: Driver,
    next_check: usize,
}

impl Verifier {
    pub fn new(reel: &Rc<Reel>) -> Self {
        Self {
            standing: Standing::Checking,
            checked: 0,
            reel: Rc::clone(reel),
            driver: reel.start(),
            next_check: 0,
        }
    }

    /// Goes on for about so long, and shows `see` the run after each tick.
    pub fn advance(&mut self, time: Duration, see: &mut dyn FnMut(&Driver)) {
        let began = Instant::now();
        while self.standing == Standing::Checking {
            self.reel.step(&mut self.driver, &mut Cues::default());
            see(&self.driver);
            self.compare();
            if self.driver.ticks().is_multiple_of(TICKS_A_LOOK_AT_THE_CLOCK) && began.elapsed() >= time {
                return;
            }
        }
    }

    fn compare(&mut self) {
        let (reel, check) = (&*self.reel, self.reel.checks[self.next_check]);
        if u64::from(check.tick) > self.driver.ticks() {
            return;
        } else if check.hash != self.driver.hash() as u32 {
            return self.standing = Standing::Refused(ReplayFault::Strays);
        }
        (self.checked, self.next_check) = (check.tick, self.next_check + 1);
        self.standing = match () {
            () if self.next_check < reel.checks.len() => Standing::Checking,
            () if with_result(reel.summary.clone(), &self.driver) != reel.summary => {
                Standing::Refused(ReplayFault::FalseClaim)
            }
            () if reel.is_whole => Standing::Verified,
            () => Standing::Unproved,
        };
    }
}
