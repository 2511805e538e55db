//! Tells a device that plays well from one that has gaps in its sound, or is lost.

use std::sync::mpsc::Receiver;
use std::thread;
use std::time::Duration;

/// Some devices go quiet with no error. One that asks for nothing this long is taken for lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const LONGEST_RECOVERY: Duration = Duration::from_millis(600);
/// Two gaps within this time mean a busy machine. One alone may be a resize, or another program starting.
const BUSY_SECONDS: f64 = 30.0;

#[derive(Debug, PartialEq, Eq)]
pub enum Health {
    Well,
    HadGap,
    Lost,
}

/// Watches a device for a while. An error alone is no loss: after an underrun PulseAudio gives the
/// same I/O error as when it dies, and plays on. `was_asked` tells of requests since its last call.
pub fn watch(errors: &Receiver<()>, mut was_asked: impl FnMut() -> bool) -> Health {
    let has_failed = errors.recv_timeout(LONGEST_SILENCE).is_ok();
    if has_failed {
        was_asked();
        thread::sleep(LONGEST_RECOVERY);
        // One gap can be reported more than once.
        errors.try_iter().for_each(drop);
    }
    match (was_asked(), has_failed) {
        (false, _) => Health::Lost,
        (true, true) => Health::HadGap,
        (true, false) => Health::Well,
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Remedy {
    None,
    /// With longer blocks.
    Reopen,
    GiveUp,
}

/// How a device has fared so far.
#[derive(Default)]
pub struct History {
    last_gap_seconds: Option<f64>,
    is_reopened: bool,
    was_just_lost: bool,
}

impl History {
    pub fn add(&mut self, health: Health, seconds: f64) -> Remedy {
        let was_just_lost = std::mem::replace(&mut self.was_just_lost, health == Health::Lost);
        let remedy = match health {
            Health::Well => Remedy::None,
            Health::HadGap => match self.last_gap_seconds.replace(seconds) {
                Some(last) if seconds - last < BUSY_SECONDS && !self.is_reopened => Remedy::Reopen,
                _ => Remedy::None,
            },
            Health::Lost if was_just_lost => Remedy::GiveUp,
            // A starved stream looks the same as one whose device is gone, but only its device opens again.
            Health::Lost => Remedy::Reopen,
        };
        self.is_reopened |= remedy == Remedy::Reopen;
        remedy
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn after_an_error_a_device_is_lost_only_if_it_asks_for_no_more() {
        for (plays_on, health) in [(true, Health::HadGap), (false, Health::Lost)] {
            let (report_error, errors) = mpsc::channel();
            (0..2).for_each(|_| report_error.send(()).unwrap());
            let mut asked_before_and_after = [true, plays_on].into_iter();
            assert_eq!(watch(&errors, || asked_before_and_after.next().unwrap()), health);
            assert!(errors.try_recv().is_err());
        }
    }

    #[test]
    fn gaps_that_come_close_together_lengthen_the_blocks_once() {
        let mut history = History::default();
        let remedies = [1.0, 100.0, 110.0, 111.0].map(|seconds| history.add(Health::HadGap, seconds));
        assert_eq!(remedies, [Remedy::None, Remedy::None, Remedy::Reopen, Remedy::None]);
    }

    #[test]
    fn a_silent_device_is_given_up_only_if_reopening_does_not_help() {
        let mut history = History::default();
        let remedies =
            [Health::Lost, Health::Well, Health::Lost, Health::Lost].map(|now| history.add(now, 0.0));
        assert_eq!(remedies, [Remedy::Reopen, Remedy::None, Remedy::Reopen, Remedy::GiveUp]);
    }
}
