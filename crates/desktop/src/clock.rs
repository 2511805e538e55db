//! The one monotonic clock that the shell and the mixer share.

use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Clock {
    start: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { start: Instant::now() }
    }

    pub fn seconds(self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }
}

/// Seconds from 1970 by the player's own clock.
pub fn local_time() -> i64 {
    chrono::Local::now().naive_local().and_utc().timestamp()
}

pub fn utc_time() -> i64 {
    chrono::Utc::now().timestamp()
}
