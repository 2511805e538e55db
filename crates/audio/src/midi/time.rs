//! From ticks to seconds, beats and bars, through the whole tempo and metre map.

use super::events::{Event, Kind};

const DEFAULT_SECONDS_A_QUARTER: f64 = 0.5;
/// Quicker beats are merged, so that an absurd tempo cannot make billions of them.
const SHORTEST_BEAT_SECONDS: f64 = 0.03;
/// Slack for rounding, when comparing times.
const EPSILON: f64 = 1e-4;

#[derive(Clone, Copy)]
pub enum Division {
    TicksAQuarter(f64),
    TicksASecond(f64),
}

impl Division {
    pub fn from_header(word: u16) -> Option<Self> {
        match word.to_be_bytes() {
            [0, 0] | [0x80..=0xff, 0] => None,
            [0..0x80, _] => Some(Self::TicksAQuarter(word.into())),
            [negated_frames, ticks] => {
                let frames = negated_frames.wrapping_neg();
                let frames_a_second = if frames == 29 { 30_000.0 / 1001.0 } else { frames.into() };
                Some(Self::TicksASecond(frames_a_second * f64::from(ticks)))
            }
        }
    }
}

/// A stretch at one tempo, with its start in three units.
#[derive(Clone, Copy)]
struct Stretch {
    tick: u64,
    second: f64,
    quarter: f64,
    seconds_a_quarter: f64,
}

#[derive(Clone, Copy)]
struct Metre {
    from_quarter: f64,
    beats: u8,
    quarters_a_beat: f64,
}

impl Metre {
    fn new(from_quarter: f64, count: u8, unit_power: u8) -> Self {
        let is_compound = unit_power >= 3 && count > 3 && count.is_multiple_of(3);
        let group = if is_compound { 3 } else { 1 };
        Self {
            from_quarter,
            beats: count / group,
            quarters_a_beat: f64::from(4 * group) / f64::from(1 << unit_power),
        }
    }
}

pub struct Clock {
    division: Division,
    stretches: Vec<Stretch>,
    metres: Vec<Metre>,
}

impl Clock {
    pub fn new(division: Division, events: &[Event]) -> Self {
        let first =
            Stretch { tick: 0, second: 0.0, quarter: 0.0, seconds_a_quarter: DEFAULT_SECONDS_A_QUARTER };
        let mut clock = Self { division, stretches: vec![first], metres: vec![Metre::new(0.0, 4, 2)] };
        for event in events {
            match event.kind {
                Kind::Tempo { microseconds_a_quarter } => {
                    let seconds_a_quarter = f64::from(microseconds_a_quarter) / 1e6;
                    clock.stretches.push(Stretch { seconds_a_quarter, ..clock.at(event.tick) });
                }
                Kind::Metre { count, unit_power } => {
                    clock.metres.push(Metre::new(clock.at(event.tick).quarter, count, unit_power));
                }
                Kind::Channel(..) | Kind::Port(_) | Kind::Reset(_) => {}
            }
        }
        clock
    }

    pub fn seconds(&self, tick: u64) -> f64 {
        self.at(tick).second
    }

    fn at(&self, tick: u64) -> Stretch {
        let from = self.stretches[self.stretches.partition_point(|stretch| stretch.tick <= tick) - 1];
        let ticks = (tick - from.tick) as f64;
        let quarters = match self.division {
            Division::TicksAQuarter(rate) => ticks / rate,
            Division::TicksASecond(rate) => ticks / rate / from.seconds_a_quarter,
        };
        let second = from.second + quarters * from.seconds_a_quarter;
        Stretch { tick, second, quarter: from.quarter + quarters, ..from }
    }

    fn second_of_quarter(&self, quarter: f64) -> f64 {
        let from = self.stretches[self.stretches.partition_point(|stretch| stretch.quarter <= quarter) - 1];
        from.second + (quarter - from.quarter) * from.seconds_a_quarter
    }

    /// The times of beats and bars, up to the first bar line at or after `end`. A new metre starts a bar.
    pub fn beats_and_bars(&self, end: f64) -> (Vec<f64>, Vec<f64>) {
        let (mut beats, mut bars) = (Vec::new(), Vec::new());
        let (mut quarter, mut beat_in_bar) = (0.0, 0);
        let mut metre = self.metres[0];
        let mut coming = self.metres.iter().peekable();
        loop {
            while let Some(next) = coming.next_if(|next| next.from_quarter <= quarter + EPSILON) {
                (metre, beat_in_bar) = (*next, 0);
            }
            let second = self.second_of_quarter(quarter);
            beats.push(second);
            if beat_in_bar == 0 {
                bars.push(second);
                if second >= end - EPSILON && bars.len() > 1 {
                    return (beats, bars);
                }
            }
            let to_next_metre = coming.peek().map_or(f64::MAX, |next| next.from_quarter - quarter);
            let mut step = metre.quarters_a_beat.min(to_next_metre);
            while self.second_of_quarter(quarter + step) - second < SHORTEST_BEAT_SECONDS {
                step *= 2.0;
            }
            quarter += step;
            beat_in_bar = (beat_in_bar + 1) % metre.beats;
        }
    }
}
