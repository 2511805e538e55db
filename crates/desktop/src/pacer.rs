//! Decides when the next frame is due, so that the program sleeps until then.

use std::time::{Duration, Instant};

const USUAL_MILLIHERTZ: u32 = 60_000;
/// Virtual displays report rates such as 0 Hz: one outside this range is not believed.
const BELIEVED_MILLIHERTZ: std::ops::RangeInclusive<u32> = 23_000..=1_000_000;
const FASTEST_MILLIHERTZ: u32 = 240_000;
/// A compositor that asks for no frame in this time is hiding the window. It is longer than any monitor's period.
const LONGEST_WAIT_FOR_COMPOSITOR: Duration = Duration::from_millis(50);
const SHORTEST_WAIT_FOR_COMPOSITOR: Duration = Duration::from_millis(2);

pub struct Pacer {
    period: Duration,
    last_frame: Instant,
    due: Instant,
    awaits_compositor: bool,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { period: period(None), last_frame: now, due: now, awaits_compositor: false }
    }

    pub fn follow_monitor(&mut self, millihertz: Option<u32>) {
        self.period = period(millihertz);
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    /// Starts a frame if one is due. The next is timed from when this one should have started, so that
    /// oversleeping does not add up; frames missed in a stall are dropped.
    pub fn start_frame(&mut self, now: Instant) -> bool {
        if now < self.due {
            return false;
        }
        self.last_frame = if now - self.due < self.period { self.due } else { now };
        (self.due, self.awaits_compositor) = (self.last_frame + self.period, false);
        true
    }

    /// The frame was shown with vsync, which will time the next. Half a period is still slept, in case
    /// the driver ignores it.
    pub fn leave_to_vsync(&mut self) {
        self.due = self.due.min(self.last_frame + self.period / 2);
    }

    /// The frame went to a Wayland compositor, which will say when it wants the next.
    pub fn leave_to_compositor(&mut self) {
        (self.due, self.awaits_compositor) = (self.last_frame + LONGEST_WAIT_FOR_COMPOSITOR, true);
    }

    pub fn answer_compositor(&mut self, now: Instant) {
        self.due = now.max(self.last_frame + SHORTEST_WAIT_FOR_COMPOSITOR);
    }

    /// Nothing moves, so the next frame can wait.
    pub fn rest(&mut self, pause: Duration) {
        self.due = self.due.max(self.last_frame + pause);
    }

    /// Something happened: ends a rest.
    pub fn wake(&mut self) {
        if !self.awaits_compositor {
            self.due = self.due.min(self.last_frame + self.period);
        }
    }
}

fn period(millihertz: Option<u32>) -> Duration {
    let rate = millihertz.filter(|rate| BELIEVED_MILLIHERTZ.contains(rate)).unwrap_or(USUAL_MILLIHERTZ);
    Duration::from_secs(1000) / rate.min(FASTEST_MILLIHERTZ)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    fn frames_in_a_second(millihertz: Option<u32>) -> usize {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        pacer.follow_monitor(millihertz);
        (0..999).filter(|&elapsed| pacer.start_frame(start + MILLISECOND * elapsed)).count()
    }

    #[test]
    fn frames_follow_the_monitor_although_every_wake_is_late() {
        assert_eq!(frames_in_a_second(Some(75_000)), 75);
        assert_eq!(frames_in_a_second(Some(144_000)), 144);
    }

    #[test]
    fn an_unknown_or_absurd_rate_counts_as_sixty() {
        assert_eq!(frames_in_a_second(None), 60);
        assert_eq!(frames_in_a_second(Some(0)), 60);
    }

    #[test]
    fn a_stall_is_not_followed_by_a_burst() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        assert!(pacer.start_frame(start + MILLISECOND * 500));
        assert!(!pacer.start_frame(start + MILLISECOND * 510));
    }

    #[test]
    fn a_compositor_alone_times_the_frames_whatever_its_rate_and_the_events_between() {
        for between_calls in [7, 17, 25] {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            for elapsed in 0..200 {
                let (now, is_called) = (start + MILLISECOND * elapsed, elapsed % between_calls == 0);
                pacer.wake();
                if is_called && elapsed > 0 {
                    pacer.answer_compositor(now);
                }
                assert_eq!(pacer.start_frame(now), is_called, "at {elapsed} ms");
                if is_called {
                    pacer.leave_to_compositor();
                }
            }
        }
    }

    #[test]
    fn play_goes_on_at_the_usual_rate_while_a_compositor_hides_the_window() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        pacer.leave_to_compositor();
        assert_eq!((0..1049).filter(|&elapsed| pacer.start_frame(start + MILLISECOND * elapsed)).count(), 60);
    }

    #[test]
    fn an_event_ends_a_rest() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        pacer.start_frame(start);
        pacer.rest(MILLISECOND * 250);
        assert!(!pacer.start_frame(start + MILLISECOND * 100));
        pacer.wake();
        assert!(pacer.start_frame(start + MILLISECOND * 100));
    }
}
