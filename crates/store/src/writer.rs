//! Does the writing on another thread where there is one, since a disk can take seconds to sync.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};

use crate::storage::Storage;

type Job<T> = Box<dyn FnOnce(&dyn Storage) -> T + Send>;

/// Runs jobs in order, and hands back their answers.
pub struct Writer<T> {
    thread: Option<(Sender<Job<T>>, Receiver<T>)>,
    answers: VecDeque<T>,
    running: usize,
}

impl<T: Send + 'static> Writer<T> {
    pub fn new(storage: &dyn Storage) -> Self {
        let thread = storage.for_thread().and_then(|storage| {
            let ((jobs, waiting), (done, answers)) = (channel::<Job<T>>(), channel());
            let work = move || waiting.into_iter().for_each(|job| _ = done.send(job(&*storage)));
            std::thread::Builder::new().name("writer".into()).spawn(work).ok()?;
            Some((jobs, answers))
        });
        Self { thread, answers: VecDeque::new(), running: 0 }
    }

    pub fn start(&mut self, storage: &dyn Storage, job: impl FnOnce(&dyn Storage) -> T + Send + 'static) {
        let job: Job<T> = Box::new(job);
        let left_to_us = match &self.thread {
            Some((jobs, _)) => jobs.send(job).err().map(|refused| refused.0),
            None => Some(job),
        };
        match left_to_us {
            Some(job) => self.answers.push_back(job(storage)),
            None => self.running += 1,
        }
    }

    /// The next answer. With `waits`, `None` means that no job is left.
    pub fn answer(&mut self, waits: bool) -> Option<T> {
        self.answers.pop_front().or_else(|| {
            let (_, answers) = self.thread.as_ref().filter(|_| self.running > 0)?;
            let answer = if waits { answers.recv().ok() } else { answers.try_recv().ok() }?;
            self.running -= 1;
            Some(answer)
        })
    }
}
