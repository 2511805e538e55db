//! The audio device's clock, smoothed.

/// A device's timestamps jitter by a few milliseconds; over this long they average out.
const SMOOTHING_SECONDS: f64 = 0.3;
/// A larger difference is a dropout and not jitter, and is followed at once.
const JUMP_SECONDS: f64 = 0.06;
/// The longest that a device may take to make new music heard, before play goes on without it.
const LONGEST_START_SECONDS: f64 = 1.0;

/// The second of the music that is being heard.
pub(super) struct DeviceClock {
    position: f64,
    last_seconds: f64,
    /// Until then, the clock stands and waits for the device.
    start_deadline: Option<f64>,
}

impl DeviceClock {
    pub fn start(position: f64, now: f64, has_device: bool) -> Self {
        Self {
            position,
            last_seconds: now,
            start_deadline: has_device.then_some(now + LONGEST_START_SECONDS),
        }
    }

    /// `reading` is the device's own word; without one the clock runs on in silence.
    pub fn advance(&mut self, now: f64, speed: f64, reading: Option<f64>) -> f64 {
        let passed = now - std::mem::replace(&mut self.last_seconds, now);
        let expected = self.position + passed * speed;
        self.position = match (reading, self.start_deadline) {
            (None, Some(deadline)) if now < deadline => return self.position,
            (None, _) => expected,
            (Some(reading), None) if (reading - expected).abs() < JUMP_SECONDS => {
                expected + (reading - expected) * (passed / SMOOTHING_SECONDS).min(1.0)
            }
            (Some(reading), _) => reading,
        };
        self.start_deadline = None;
        self.position
    }
}
