//! A slow job with a player's file, done out of the way: on a thread, or in a browser by the page's worker.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};

use audio::{Answer, Fault, Job, MOST_HOURS};

use crate::request::Refusal;

const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// Jobs that the page has yet to take.
static WAITING: Mutex<Vec<(Job, Reply)>> = Mutex::new(Vec::new());

/// Dropping it cancels the job.
pub struct Errand(Arc<State>);

/// The worker's end of an [`Errand`].
pub struct Reply(Weak<State>);

#[derive(Default)]
struct State {
    share_bits: AtomicU32,
    outcome: Mutex<Option<Result<Answer, Fault>>>,
}

impl Errand {
    pub fn begin(job: Job) -> Self {
        let errand = Self(Arc::default());
        let reply = || Reply(Arc::downgrade(&errand.0));
        if IN_BROWSER {
            WAITING.lock().into_iter().for_each(|mut waiting| waiting.push((job.clone(), reply())));
        } else {
            let far = reply();
            let work = move || far.finish(audio::perform(&job, &audio::Disk, &mut |share| far.report(share)));
            if let Err(error) = std::thread::Builder::new().spawn(work) {
                reply().finish(Err(error.into()));
            }
        }
        errand
    }

    /// Does the job here and now, as the command line wants. A browser cannot.
    pub fn at_once(job: &Job) -> Result<Answer, Fault> {
        if IN_BROWSER { Err(Fault::Cancelled) } else { audio::perform(job, &audio::Disk, &mut |_| true) }
    }

    /// How much of it is done, from 0 to 1.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.0.share_bits.load(Relaxed))
    }

    /// `Some` once, when it is done.
    pub fn take(&self) -> Option<Result<Answer, Fault>> {
        self.0.outcome.lock().ok()?.take()
    }
}

impl Reply {
    /// The jobs that were begun in a browser since the last call.
    pub fn take_waiting() -> Vec<(Job, Self)> {
        WAITING.lock().map(|mut waiting| std::mem::take(&mut *waiting)).unwrap_or_default()
    }

    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// Says whether the job is still wanted.
    pub fn report(&self, share: f32) -> bool {
        self.0.upgrade().map(|state| state.share_bits.store(share.to_bits(), Relaxed)).is_some()
    }

    pub fn finish(&self, outcome: Result<Answer, Fault>) {
        if let Some(state) = self.0.upgrade()
            && let Ok(mut place) = state.outcome.lock()
        {
            *place = Some(outcome);
        }
    }
}

impl Refusal {
    pub fn of_fault(fault: Fault) -> Self {
        match fault {
            Fault::Unreadable(cause) => Refusal::file("refusal-unreadable").with("cause", cause),
            Fault::Empty => Refusal::file("recording-empty"),
            Fault::NotAudio => Refusal::file("recording-not-audio"),
            Fault::Unsupported(format) if format.is_empty() => Refusal::file("recording-unknown-codec"),
            Fault::Unsupported(format) => Refusal::file("recording-unsupported").with("format", format),
            Fault::Protected => Refusal::file("recording-protected"),
            Fault::Damaged => Refusal::file("recording-damaged"),
            Fault::TooLong => Refusal::file("recording-too-long").with("limit", MOST_HOURS),
            Fault::TooBig(megabytes) => Refusal::file("recording-too-big").with("limit", megabytes),
            Fault::TooShort => Refusal::file("recording-too-short"),
            Fault::ChartLacksAudio(name) => Refusal::file("recording-chart-alone").with("name", name),
            Fault::BadChart => Refusal::file("recording-bad-chart"),
            Fault::BadArchive => Refusal::file("recording-bad-zip"),
            Fault::NoSongsInArchive => Refusal::file("recording-empty-zip"),
            Fault::BadSoundFont => Refusal::file("recording-bad-sound-font"),
            Fault::Changed => Refusal::file("recording-changed"),
            Fault::Cancelled => Refusal::file("recording-cancelled"),
        }
    }
}
