//! A replay as it is watched. Verifying it leaves clones along the way, from which any tick is soon reached.

use std::rc::Rc;
use std::time::Duration;

use kit::{Cues, ticks};
use store::{Replay, ReplayFault};

use super::reel::Reel;
use super::stepping::Driver;
use super::verifier::{Standing, Verifier};
use crate::game::{Game, OpenGame};

/// Clones are this far apart, or further in a replay that would have too many.
const TICKS_A_CLONE: u32 = ticks(5.0);
const MOST_CLONES: u32 = 720;

pub struct Playback {
    pub(crate) reel: Rc<Reel>,
    pub(crate) shown: Driver,
    verifier: Verifier,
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
            verifier: Verifier::new(&reel),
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
        self.standing()
    }

    pub fn standing(&self) -> Standing {
        self.verifier.standing
    }

    /// How far it can be shown.
    pub fn checked(&self) -> u32 {
        self.verifier.checked
    }

    pub fn tick(&self) -> u32 {
        self.shown.ticks() as u32
    }

    /// Goes to that tick, or as near as has been checked.
    pub fn seek(&mut self, tick: u32) {
        self.shown = self.at(tick);
    }

    /// Says whether there was a tick to play.
    pub(crate) fn step(&mut self, cues: &mut Cues) -> bool {
        (self.tick() < self.checked()).then(|| self.reel.step(&mut self.shown, cues)).is_some()
    }

    pub(crate) fn at(&self, tick: u32) -> Driver {
        let tick = tick.min(self.checked());
        let clone = &self.clones[(tick / self.ticks_a_clone) as usize];
        let is_on_the_way = (clone.ticks()..=tick.into()).contains(&self.shown.ticks());
        let mut driver = if is_on_the_way { &self.shown } else { clone }.clone();
        while driver.ticks() < tick.into() {
            self.reel.step(&mut driver, &mut Cues::default());
        }
        driver
    }
}
