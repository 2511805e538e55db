//! Other processes, and waiting for them.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// A process that ends with the test, even if the test fails.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.0.id())).status().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Asked politely, Xvfb removes its socket.
            self.signal("TERM");
            wait_for(Duration::from_secs(5), || self.0.try_wait().ok()?);
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }
}

pub fn wait_for<T>(patience: Duration, mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            None if start.elapsed() < patience => std::thread::sleep(BETWEEN_LOOKS),
            found => return found,
        }
    }
}
