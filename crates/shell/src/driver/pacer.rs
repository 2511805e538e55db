//! Turns time into ticks, the same number a second at any refresh rate.
//!
//! A frame is drawn between the last two ticks, and so up to a tick late. A display that refreshes once a
//! tick needs none of that: the ticks fall in step with it, and each frame shows its own tick whole.

use kit::TICKS_PER_SECOND;

/// After a longer stall the game goes on from where it was, and does not rush to catch up.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
/// A frame within this many ticks of one tick long is even.
const EVEN_FRAME_TICKS: f64 = 0.1;
/// Even frames, less uneven ones, that put the ticks in step. It counts up to twice this.
const FRAMES_TO_FALL_IN_STEP: u8 = 15;
/// The ticks a frame that may be gained or lost to stay in step, as with 59.94 Hz.
const MOST_SLIP_TICKS: f64 = 0.005;

#[derive(Default)]
pub(crate) struct Pacer {
    last_seconds: Option<f64>,
    /// Ticks that are due and not yet run; what is left is the fraction of the next.
    owed: f64,
    evenness: u8,
    is_in_step: bool,
}

impl Pacer {
    /// Gives the real seconds since the last frame. `speed` is 1 for full speed.
    pub fn start_frame(&mut self, now: f64, speed: f64) -> f64 {
        let Some(last) = self.last_seconds.replace(now) else {
            self.owed = 1.0;
            return 0.0;
        };
        let seconds = (now - last).max(0.0);
        let ticks = seconds.min(LONGEST_FRAME_SECONDS) * f64::from(TICKS_PER_SECOND);
        self.keep_step(speed == 1.0 && (ticks - 1.0).abs() < EVEN_FRAME_TICKS);
        self.owed += ticks * speed;
        seconds
    }

    fn keep_step(&mut self, is_even: bool) {
        self.evenness =
            self.evenness.saturating_add_signed(if is_even { 1 } else { -1 }).min(2 * FRAMES_TO_FALL_IN_STEP);
        let was_in_step = self.is_in_step;
        self.is_in_step = self.evenness >= if was_in_step { 1 } else { FRAMES_TO_FALL_IN_STEP };
        if self.is_in_step {
            self.owed -=
                if was_in_step { self.owed.clamp(-MOST_SLIP_TICKS, MOST_SLIP_TICKS) } else { self.owed };
        }
    }

    pub fn take_tick(&mut self) -> bool {
        /// Frames exactly a tick apart must not fall a rounding error short of one.
        const ROUNDING: f64 = 1e-6;
        let is_due = self.owed >= if self.is_in_step { 0.5 } else { 1.0 - ROUNDING };
        self.owed -= f64::from(u8::from(is_due));
        is_due
    }

    /// For a run that another clock paces.
    pub fn owe(&mut self, ticks: f64) {
        (self.owed, self.evenness, self.is_in_step) = (ticks, 0, false);
    }

    /// Drops the time that loading took, and runs one tick in the next frame.
    pub fn restart(&mut self) {
        (self.last_seconds, self.owed) = (None, 0.0);
    }

    pub fn blend(&self) -> f32 {
        if self.is_in_step { 1.0 } else { self.owed.clamp(0.0, 1.0) as f32 }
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

    /// The ticks and the blend of each frame, after the first second. Frames wake up to `jitter` seconds late.
    fn frames(hertz: f64, jitter: f64) -> Vec<(usize, f32)> {
        let (mut pacer, mut rng) = (Pacer::default(), kit::Rng::new(1));
        let frames = (0..6060).map(|frame| {
            pacer.start_frame(f64::from(frame) / hertz + f64::from(rng.below(100)) / 100.0 * jitter, 1.0);
            (std::iter::from_fn(|| pacer.take_tick().then_some(())).count(), pacer.blend())
        });
        frames.collect::<Vec<_>>().split_off(60)
    }

    #[test]
    fn near_sixty_hertz_every_frame_runs_one_tick_and_shows_it_whole() {
        for hertz in [59.94, 60.0, 60.05] {
            assert!(frames(hertz, 0.002).iter().all(|frame| *frame == (1, 1.0)), "at {hertz} Hz");
        }
    }

    #[test]
    fn keeping_step_changes_the_speed_by_half_a_percent_at_most() {
        for hertz in [55.0, 58.0, 62.0, 66.0] {
            let ticks: usize = frames(hertz, 0.001).iter().map(|(ticks, _)| ticks).sum();
            let speed = ticks as f64 / (6000.0 / hertz) / 60.0;
            assert!((speed - 1.0).abs() < 0.006, "{speed} at {hertz} Hz");
        }
    }

    #[test]
    fn a_faster_display_is_drawn_between_ticks() {
        assert!(frames(144.0, 0.001).iter().all(|(_, blend)| *blend < 1.0));
    }

    #[test]
    fn half_speed_gives_half_the_ticks() {
        assert_eq!(ticks_in_ten_seconds(144, 0.5), 300);
    }
}
