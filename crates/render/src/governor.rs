//! Lowers the resolution while frames run late, and tries the higher one again now and then.

/// The heights that the picture can drop to, in lines.
const STEPS: [i32; 5] = [2160, 1440, 1080, 720, 540];
/// A frame that comes this long after the last has missed a tick.
const LATE_SECONDS: f64 = 0.024;
/// Frames are judged in rounds of this long, and a round is bad when this share of them is late.
const ROUND_SECONDS: f64 = 1.0;
const LATE_SHARE: f64 = 0.2;
/// One hitch, or one drag of the window, changes nothing.
const BAD_ROUNDS_TO_DROP: u32 = 2;
/// It doubles each time that the higher resolution proves too slow.
const FIRST_GOOD_ROUNDS_TO_RISE: u32 = 30;
/// If the lowest resolution's frames take more than this share of the highest's time, drawing is not what is slow:
/// the screen may be a 30 Hz one.
const USELESS_GAIN: f64 = 0.85;

#[derive(Clone, Debug)]
pub struct Governor {
    most_lines: i32,
    lines: i32,
    round: Round,
    /// In a row: good ones if it is positive, bad ones if it is negative.
    rounds: i32,
    good_rounds_to_rise: u32,
    /// The mean time of a frame when the highest resolution was left.
    seconds_at_most: f64,
    has_given_up: bool,
}

#[derive(Clone, Debug, Default)]
struct Round {
    seconds: f64,
    frames: u32,
    late: u32,
}

impl Governor {
    pub fn new(most_lines: i32) -> Self {
        Self {
            most_lines,
            lines: most_lines,
            round: Round::default(),
            rounds: 0,
            good_rounds_to_rise: FIRST_GOOD_ROUNDS_TO_RISE,
            seconds_at_most: 0.0,
            has_given_up: false,
        }
    }

    pub fn most_lines(&self) -> i32 {
        self.most_lines
    }

    /// The most that the picture should have now.
    pub fn lines(&self) -> i32 {
        self.lines
    }

    /// Takes the time from the last frame to this one.
    pub fn add_frame(&mut self, seconds: f64) {
        self.round.seconds += seconds;
        self.round.frames += 1;
        self.round.late += u32::from(seconds > LATE_SECONDS);
        if self.round.seconds < ROUND_SECONDS || self.has_given_up {
            return;
        }
        let Round { seconds, frames, late } = std::mem::take(&mut self.round);
        let is_bad = f64::from(late) > LATE_SHARE * f64::from(frames);
        self.rounds = if is_bad { self.rounds.min(0) - 1 } else { self.rounds.max(0).saturating_add(1) };
        if is_bad && self.rounds.unsigned_abs() >= BAD_ROUNDS_TO_DROP {
            self.drop(seconds / f64::from(frames));
        } else if !is_bad
            && self.rounds.unsigned_abs() >= self.good_rounds_to_rise
            && self.lines < self.most_lines
        {
            let higher = STEPS.into_iter().rfind(|step| *step > self.lines);
            (self.lines, self.rounds) = (higher.map_or(self.most_lines, |step| step.min(self.most_lines)), 0);
            self.good_rounds_to_rise = self.good_rounds_to_rise.saturating_mul(2);
        }
    }

    fn drop(&mut self, mean_seconds: f64) {
        self.rounds = 0;
        if self.lines == self.most_lines {
            self.seconds_at_most = mean_seconds;
        }
        match STEPS.into_iter().find(|step| *step < self.lines) {
            Some(lower) => self.lines = lower,
            None if mean_seconds > USELESS_GAIN * self.seconds_at_most => {
                (self.lines, self.has_given_up) = (self.most_lines, true);
            }
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ON_TIME: f64 = 1.0 / 60.0;

    /// The lines of each frame, on a machine whose frames take what `cost` says for so many lines.
    fn play(governor: &mut Governor, seconds: f64, cost: impl Fn(i32) -> f64) -> Vec<i32> {
        let (mut passed, mut lines) = (0.0, Vec::new());
        while passed < seconds {
            let frame = cost(governor.lines());
            lines.push(governor.lines());
            governor.add_frame(frame);
            passed += frame;
        }
        lines
    }

    #[test]
    fn it_drops_until_frames_are_on_time_and_seldom_tries_again() {
        let mut governor = Governor::new(2160);
        let cost = |lines| if lines > 1080 { 2.0 * ON_TIME } else { ON_TIME };
        assert_eq!(play(&mut governor, 6.0, cost).last(), Some(&1080));
        let later = play(&mut governor, 600.0, cost);
        assert!(later.iter().all(|lines| *lines >= 1080));
        assert!(later.iter().filter(|lines| **lines > 1080).count() < later.len() / 100);
    }

    #[test]
    fn it_comes_back_when_the_machine_is_free_again() {
        let mut governor = Governor::new(810);
        assert_eq!(play(&mut governor, 3.0, |_| 0.05).last(), Some(&720));
        assert_eq!(play(&mut governor, 40.0, |_| ON_TIME).last(), Some(&810));
    }

    #[test]
    fn one_hitch_changes_nothing() {
        let mut governor = Governor::new(1080);
        governor.add_frame(1.5);
        assert!(play(&mut governor, 5.0, |_| ON_TIME).iter().all(|lines| *lines == 1080));
    }

    #[test]
    fn a_30_hertz_screen_keeps_its_resolution() {
        let mut governor = Governor::new(2160);
        play(&mut governor, 15.0, |_| 1.0 / 30.0);
        assert!(play(&mut governor, 60.0, |_| 1.0 / 30.0).iter().all(|lines| *lines == 2160));
    }
}
