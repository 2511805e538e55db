//! The editor's end of a proof, which a [`Prover`] works at elsewhere. Dropping it stops the prover.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::Builder;

use super::prover::{Finding, Prover, Report};
use super::route::Route;
use crate::game::{Game, Play};
use crate::platform::IN_BROWSER;

/// The one that a page has yet to hand to a worker.
static WAITING: Mutex<Option<ProofOrder>> = Mutex::new(None);

pub(crate) struct Proof {
    reports: Receiver<String>,
    tries: u64,
    /// Of the latest try.
    pub route: Route,
    /// `None` while it goes on.
    pub finding: Option<Finding>,
}

/// What a [`Prover`] is made from, and the way back for its reports.
pub struct ProofOrder {
    pub game: &'static str,
    pub run: String,
    reports: Sender<String>,
}

impl ProofOrder {
    /// For a page, which has no threads.
    pub fn take_waiting() -> Option<Self> {
        WAITING.lock().ok()?.take()
    }

    /// Says whether the proof is still wanted.
    pub fn report(&self, report: String) -> bool {
        self.reports.send(report).is_ok()
    }
}

impl Proof {
    pub fn begin(game: &Game, play: &dyn Play) -> Self {
        let ((sender, reports), game) = (channel(), game.clone());
        let run = play.save().map(|run| run.get().to_owned()).unwrap_or_default();
        let order = ProofOrder { game: game.info().id, run, reports: sender };
        if IN_BROWSER {
            _ = WAITING.lock().map(|mut waiting| waiting.replace(order));
        } else {
            // If there is no thread, the order is dropped, and so the proof fails.
            _ = Builder::new()
                .spawn(move || Prover::new(&game, order.run.clone()).all(|report| order.report(report)));
        }
        Self { reports, tries: 0, route: Route::default(), finding: None }
    }

    /// Takes in what has been reported. It never waits.
    pub fn follow(&mut self) {
        while self.finding.is_none() {
            let report = match self.reports.try_recv() {
                Err(TryRecvError::Empty) => return,
                report => report.ok().and_then(|report| serde_json::from_str(&report).ok()),
            };
            let Some(Report { tries, route, finding }) = report else {
                return self.finding = Some(Finding::Failed);
            };
            if std::mem::replace(&mut self.tries, tries) != tries {
                self.route = Route::default();
            }
            self.route.append(route);
            self.finding = finding;
        }
    }
}
