//! Turns time into ticks, the same number a second at any refresh rate.

use kit::TICKS_PER_SECOND;

/// After a longer stall the game goes on from where it was, and does not rush to catch up.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

#[derive(Default)]
pub(crate) struct Pacer {
    last_seconds: Option<f64>,
    /// Ticks that are due and not yet run; what is left is the fraction of the next.
    owed: f64,
}

impl Pacer {
    /// Gives the real seconds since the last frame. `speed` is 1 for full speed.
    pub fn start_frame(&mut self, now: f64, speed: f64) -> f64 {
        let Some(last) = self.last_seconds.replace(now) else {
            self.owed = 1.0;
            return 0.0;
        };
        let seconds = (now - last).max(0.0);
        self.owed += seconds.min(LONGEST_FRAME_SECONDS) * speed * f64::from(TICKS_PER_SECOND);
        seconds
    }

    pub fn take_tick(&mut self) -> bool {
        /// Frames exactly a tick apart must not fall a rounding error short of one.
        const ROUNDING: f64 = 1e-6;
        let is_due = self.owed >= 1.0 - ROUNDING;
        self.owed -= f64::from(u8::from(is_due));
        is_due
    }

    /// For a run that another clock paces.
    pub fn owe(&mut self, ticks: f64) {
        self.owed = ticks;
    }

    /// Drops the time that loading took, and runs one tick in the next frame.
    pub fn restart(&mut self) {
        *self = Self::default();
    }

    pub fn blend(&self) -> f32 {
        self.owed.clamp(0.0, 1.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(hertz: u32, speed: f64) -> usize {
        let mut pacer = Pacer::default();
        let frames = (0..=10 * hertz).map(|frame| {
            pacer.start_frame(f64::from(frame) / f64::from(hertz), speed);
            std::iter::from_fn(|| pacer.take_tick().then_some(())).count()
        });
        frames.skip(1).sum()
    }

    #[test]
    fn every_refresh_rate_gives_sixty_ticks_a_second() {
        for hertz in [30, 50, 60, 75, 120, 144, 165, 240] {
            assert_eq!(ticks_in_ten_seconds(hertz, 1.0), 600, "at {hertz} Hz");
        }
    }

    #[test]
    fn half_speed_gives_half_the_ticks() {
        assert_eq!(ticks_in_ten_seconds(144, 0.5), 300);
    }
}
