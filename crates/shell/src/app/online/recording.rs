//! Records an online match from the ticks that every machine has confirmed, or one try in a race.

use std::rc::Rc;

use store::{Part, Replay, Summary};

use crate::driver::{self, Driver, Recorder};
use crate::game::Game;

/// A match has a part from each state that the host dealt. A file takes far more than this.
const MOST_PARTS: usize = 64;

#[derive(Default)]
pub(crate) struct MatchRecorder {
    /// The parts before the present one, and how the last of them ended.
    parts: Vec<Part>,
    ended: Option<Rc<Driver>>,
    present: Option<Rc<Driver>>,
    recorder: Recorder,
}

impl MatchRecorder {
    pub fn follow(&mut self, confirmed: Rc<Driver>) {
        if self.present.as_ref().is_some_and(|present| !present.is_same_run(&confirmed)) {
            self.close_part();
        }
        if self.present.as_ref().is_none_or(|present| present.ticks() < confirmed.ticks()) {
            self.recorder.follow(&confirmed);
        }
        self.present = Some(confirmed);
    }

    /// `None` if nothing was played.
    pub fn finish(mut self, game: &Game, facts: Summary) -> Option<Replay> {
        self.close_part();
        Some(driver::replay_of(self.parts, &*self.ended?, game, Summary { online: true, ..facts }))
    }

    fn close_part(&mut self) {
        let next = self.recorder.next();
        let recorder = std::mem::replace(&mut self.recorder, next);
        let Some(driver) = self.present.take().filter(|_| self.parts.len() < MOST_PARTS) else { return };
        if let Some(part) = recorder.part(&driver) {
            self.parts.push(part);
            self.ended = Some(driver);
        }
    }
}
