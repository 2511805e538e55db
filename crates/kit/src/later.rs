use std::sync::Arc;
use std::thread::{Builder, JoinHandle};

/// Something slow to make, such as art, begun on another thread before it is needed.
pub struct Later<T> {
    make: Arc<dyn Fn() -> T + Send + Sync>,
    /// `None` in a browser, which has no threads to give.
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Later<T> {
    pub fn begin(make: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let make = Arc::new(make);
        let shared = make.clone();
        Self { make, thread: Builder::new().spawn(move || shared()).ok() }
    }

    /// If not, all the work is left for [`Later::take`].
    pub fn is_begun(&self) -> bool {
        self.thread.is_some()
    }

    /// Waits for it.
    pub fn take(self) -> T {
        self.thread.and_then(|thread| thread.join().ok()).unwrap_or_else(|| (self.make)())
    }
}

#[cfg(test)]
mod tests {
    use std::thread::current;

    use super::*;

    #[test]
    fn it_is_made_on_another_thread_or_else_by_whoever_takes_it() {
        let maker = || current().id();
        assert_ne!(Later::begin(maker).take(), current().id());
        assert_eq!(Later { make: Arc::new(maker), thread: None }.take(), current().id());
    }
}
