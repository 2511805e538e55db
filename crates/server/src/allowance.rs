//! Rates, kept by the generic cell rate algorithm.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub a_second: f64,
    /// How much may come at once after a rest.
    pub burst: f64,
}

impl Rate {
    pub fn times(self, factor: usize) -> Self {
        Self { a_second: self.a_second * factor as f64, burst: self.burst * factor as f64 }
    }

    fn time_for(self, amount: f64) -> Duration {
        Duration::from_secs_f64(amount / self.a_second)
    }
}

/// What has been spent of a rate.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    whole_again_at: Option<Instant>,
}

impl Allowance {
    /// How long until `amount` more is within the rate.
    pub fn wait_for(self, amount: f64, rate: Rate, now: Instant) -> Duration {
        (self.owed(now) + rate.time_for(amount)).saturating_sub(rate.time_for(rate.burst))
    }

    pub fn spend(&mut self, amount: f64, rate: Rate, now: Instant) {
        self.whole_again_at = Some(now + self.owed(now) + rate.time_for(amount));
    }

    pub fn is_whole(self, now: Instant) -> bool {
        self.owed(now).is_zero()
    }

    fn owed(self, now: Instant) -> Duration {
        self.whole_again_at.map_or(Duration::ZERO, |at| at.saturating_duration_since(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_once_and_then_only_the_rate() {
        let (rate, start) = (Rate { a_second: 2.0, burst: 10.0 }, Instant::now());
        let mut allowance = Allowance::default();
        let mut take_all_at = |seconds| {
            let now = start + Duration::from_secs(seconds);
            let mut taken = 0;
            while allowance.wait_for(1.0, rate, now).is_zero() {
                allowance.spend(1.0, rate, now);
                taken += 1;
            }
            taken
        };
        assert_eq!([0, 0, 1, 4, 1000].map(&mut take_all_at), [10, 0, 2, 6, 10]);
    }
}
