//! The one tape that is in memory, and the loading of the next.

use std::sync::Arc;

use audio::{Answer, Cut, Fault, Media, Score, Tape};
use kit::{Errand, Recording};

/// How the sound of a piece stands.
#[derive(Clone, Debug)]
pub(crate) enum Readiness {
    Loading,
    Ready,
    /// With no fault, no file of its name was found.
    Failed(Option<Fault>),
}

#[derive(Default)]
pub(super) struct Tapes {
    cut: Option<Cut>,
    pub tape: Option<Arc<Tape>>,
    errand: Option<Errand>,
    /// Other files that may be the one, to be tried in turn.
    untried: Vec<Media>,
    fault: Option<Fault>,
}

impl Tapes {
    pub fn is_for(&self, recording: &Recording) -> bool {
        self.cut == Some(recording.cut)
    }

    /// Drops what it held. The first of the places is tried last.
    pub fn begin(&mut self, recording: &Recording, places: Vec<Media>) {
        *self = Self { cut: Some(recording.cut), untried: places, ..Self::default() };
    }

    /// Call it until the answer is not `Loading`. If it `waits`, once is enough.
    pub fn load(&mut self, recording: &Recording, score: &Arc<Score>, waits: bool) -> Readiness {
        loop {
            let outcome = match &self.errand {
                _ if self.tape.is_some() => return Readiness::Ready,
                Some(errand) => errand.take(),
                None => match self.untried.pop().map(|media| recording.job(media, score)) {
                    None => return Readiness::Failed(self.fault.clone()),
                    Some(job) if waits => Some(Errand::at_once(&job)),
                    Some(job) => self.errand.insert(Errand::begin(job)).take(),
                },
            };
            match outcome {
                None => return Readiness::Loading,
                Some(Ok(Answer::Tape(tape))) => self.tape = Some(tape),
                Some(other) => self.fault = other.err(),
            }
            self.errand = None;
        }
    }
}
