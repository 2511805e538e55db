//! A replay as it is watched. Verifying it leaves clones along the way, from which any tick is soon reached.
//! Further on than that, its snapshots serve.

use std::rc::Rc;
use std::time::Duration;

use kit::{Cues, ticks};
use store::{Replay, ReplayFault};
use web_time::Instant;

use super::lookback::Footage;
use super::reel::Reel;
use super::scout::Scout;
use super::stepping::Driver;
use super::verifier::{Standing, TICKS_A_LOOK_AT_THE_CLOCK, Verifier};
use crate::game::{Game, OpenGame};

/// Clones are this far apart, or further in a replay that would have too many.
const TICKS_A_CLONE: u32 = ticks(5.0);
const MOST_CLONES: u32 = 720;

pub struct Playback {
    pub(crate) reel: Rc<Reel>,
    pub(crate) shown: Driver,
    /// Whether `shown` came from a snapshot, and not from the start.
    is_scouted: bool,
    verifier: Verifier,
    scout: Scout,
    clones: Vec<Driver>,
    ticks_a_clone: u32,
}

impl Playback {
    pub fn open(replay: &Replay, game: &Game) -> Result<Self, ReplayFault> {
        Self::open_in(replay, game, &*game.open())
    }

    /// With the art of a game that is open.
    pub(crate) fn open_in(replay: &Replay, game: &Game, open: &dyn OpenGame) -> Result<Self, ReplayFault> {
        let reel = Rc::new(Reel::open(replay, game, open)?);
        let ticks_a_clone = TICKS_A_CLONE.max(reel.ticks().div_ceil(MOST_CLONES));
        Ok(Self {
            shown: reel.start(),
            is_scouted: false,
            verifier: Verifier::new(&reel),
            scout: Scout::new(&reel, ticks_a_clone),
            clones: vec![reel.start()],
            ticks_a_clone,
            reel,
        })
    }

    /// Goes on verifying for about so long.
    pub fn verify(&mut self, time: Duration) -> Standing {
        self.verifier.advance(time, &mut |driver| {
            self.clones
                .extend(driver.ticks().is_multiple_of(self.ticks_a_clone.into()).then(|| driver.clone()));
        });
        self.scout.forget_up_to(self.checked());
        self.settle();
        self.standing()
    }

    pub fn standing(&self) -> Standing {
        self.verifier.standing
    }

    /// How far it has been played from its start.
    pub fn checked(&self) -> u32 {
        self.verifier.checked
    }

    pub fn tick(&self) -> u32 {
        self.shown.ticks() as u32
    }

    /// Whether it can play on from where it is.
    pub(crate) fn can_step(&self) -> bool {
        self.tick() < if self.is_scouted { self.scout.last_tick() } else { self.checked() }
    }

    /// Works towards that tick for about so long, and shows how far it has come. Says whether that is as near
    /// as it can be: the last tick of all waits for verifying.
    pub fn seek(&mut self, tick: u32, time: Duration) -> bool {
        let (began, tick) = (Instant::now(), tick.min(self.reel.ticks()));
        loop {
            if tick <= self.checked() || self.standing() != Standing::Checking {
                self.show_checked(tick);
                return true;
            } else if self.scout_towards(tick.min(self.scout.last_tick())) {
                if self.tick() == tick.min(self.scout.last_tick()) {
                    return true;
                }
            } else {
                self.verify(Duration::ZERO);
            }
            if began.elapsed() >= time {
                return false;
            }
        }
    }

    /// Says whether there was a tick to play.
    pub(crate) fn step(&mut self, cues: &mut Cues) -> bool {
        let can_step = self.can_step();
        if can_step && self.is_scouted {
            self.scout.step(&mut self.shown, cues);
            self.settle();
        } else if can_step {
            self.reel.step(&mut self.shown, cues);
        }
        can_step
    }

    /// What leads up to the tick that is shown.
    pub(crate) fn footage(&mut self) -> Option<Footage> {
        let (from, checked) = (Footage::first_tick(&self.reel, self.tick()), self.checked());
        let scouted = self.is_scouted.then(|| self.scout.nearest(checked, from)).flatten();
        Footage::of_reel(&self.reel, scouted.as_ref().unwrap_or(self.clone_before(from)), self.tick())
    }

    /// Goes a few ticks nearer. Says whether there is a shorter way there than verifying.
    fn scout_towards(&mut self, tick: u32) -> bool {
        // The first check shows that these rules do play it, whatever their version says.
        if self.checked() == 0 {
            return false;
        }
        let is_on_the_way = self.is_scouted && self.tick() <= tick;
        match self.scout.nearest(if is_on_the_way { self.tick() } else { self.checked() }, tick) {
            Some(nearer) => (self.shown, self.is_scouted) = (nearer, true),
            None if is_on_the_way => {}
            None => return false,
        }
        for _ in 0..(tick - self.tick()).min(TICKS_A_LOOK_AT_THE_CLOCK as u32) {
            self.scout.step(&mut self.shown, &mut Cues::default());
        }
        self.settle();
        true
    }

    /// What came from a snapshot gives way once verifying has caught up, or anything has failed a check.
    fn settle(&mut self) {
        let is_doubtful = self.scout.is_misled() || self.standing() != Standing::Checking;
        if self.is_scouted && (is_doubtful || self.tick() <= self.checked()) {
            let waits_for_the_end = self.tick() == self.scout.last_tick();
            self.show_checked(self.tick() + u32::from(waits_for_the_end));
        }
    }

    fn show_checked(&mut self, tick: u32) {
        let tick = tick.min(self.checked());
        let clone = self.clone_before(tick);
        if self.is_scouted || !(clone.ticks()..=tick.into()).contains(&self.shown.ticks()) {
            (self.shown, self.is_scouted) = (clone.clone(), false);
        }
        while self.tick() < tick {
            self.reel.step(&mut self.shown, &mut Cues::default());
        }
    }

    fn clone_before(&self, tick: u32) -> &Driver {
        &self.clones[(tick.min(self.checked()) / self.ticks_a_clone) as usize]
    }
}
