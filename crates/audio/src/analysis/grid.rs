//! A song's beats and bar lines, and the changes that a player can make to them.

use serde::{Deserialize, Serialize};

const FEWEST_BEATS: usize = 8;
const USUAL_BEATS_A_BAR: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// For each beat, the milliseconds since the one before or since the first sample, and whether it starts a bar.
    steps: Vec<(u32, bool)>,
}

impl Grid {
    /// From each beat's second, and whether it starts a bar. Those that do not come later than the last are dropped.
    pub fn new(beats: impl IntoIterator<Item = (f64, bool)>) -> Self {
        let (mut steps, mut last) = (Vec::new(), None);
        for (at, starts_bar) in beats.into_iter().filter(|(at, _)| *at >= 0.0) {
            let ms = (at * 1000.0).round() as u32;
            if last < Some(ms) {
                steps.push((ms - last.replace(ms).unwrap_or(0), starts_bar));
            }
        }
        Self { steps }
    }

    pub fn beats(&self) -> impl Iterator<Item = (f64, bool)> {
        self.steps.iter().scan(0, |ms, (step, starts_bar)| {
            *ms += u64::from(*step);
            Some((*ms as f64 / 1000.0, *starts_bar))
        })
    }

    pub fn times(&self) -> Vec<f64> {
        self.beats().map(|(at, _)| at).collect()
    }

    /// Whether there are beats enough for a level, and each comes after the last.
    pub fn is_usable(&self) -> bool {
        self.steps.len() >= FEWEST_BEATS && self.steps[1..].iter().all(|(step, _)| *step > 0)
    }

    /// The usual length of a beat.
    pub fn beat_seconds(&self) -> f64 {
        let mut steps: Vec<_> = self.steps.iter().skip(1).map(|(step, _)| f64::from(*step)).collect();
        steps.sort_by(f64::total_cmp);
        let median = steps.get(steps.len() / 2).copied().unwrap_or(500.0);
        // Steps of whole milliseconds fall on both sides of the true length.
        steps.retain(|step| (step - median).abs() <= 0.02 * median);
        if steps.is_empty() { 0.5 } else { steps.iter().sum::<f64>() / steps.len() as f64 / 1000.0 }
    }

    pub fn bpm(&self) -> f64 {
        60.0 / self.beat_seconds()
    }

    /// Every other beat, the first bar line among them.
    pub fn halved(&self) -> Self {
        let first_bar = self.steps.iter().position(|(_, starts_bar)| *starts_bar).unwrap_or(0);
        self.with_times(self.times().into_iter().skip(first_bar % 2).step_by(2))
    }

    pub fn doubled(&self) -> Self {
        let times = self.times();
        let both = times.windows(2).flat_map(|pair| [pair[0], pair[0].midpoint(pair[1])]);
        self.with_times(both.chain(times.last().copied()))
    }

    /// Each beat moved half-way to the next.
    pub fn off_beat(&self) -> Self {
        let beats: Vec<_> = self.beats().collect();
        Self::new(beats.windows(2).map(|pair| (pair[0].0.midpoint(pair[1].0), pair[0].1)))
    }

    pub fn shifted(&self, seconds: f64) -> Self {
        Self::new(self.beats().map(|(at, starts_bar)| (at + seconds, starts_bar)))
    }

    /// Other beats, barred at this grid's bar lines where they leave a bar of three or four, or else in fours.
    pub(super) fn with_times(&self, times: impl IntoIterator<Item = f64>) -> Self {
        const NEAR_SECONDS: f64 = 0.1;
        let lines: Vec<_> = self.beats().filter(|(_, starts_bar)| *starts_bar).map(|(at, _)| at).collect();
        let (mut in_bar, mut has_met_a_line) = (0, false);
        Self::new(times.into_iter().map(|at| {
            let line = lines.get(lines.partition_point(|line| *line < at - NEAR_SECONDS));
            let is_on_a_line = line.is_some_and(|line| *line < at + NEAR_SECONDS);
            let starts_bar = in_bar == USUAL_BEATS_A_BAR || is_on_a_line && (in_bar >= 3 || !has_met_a_line);
            (in_bar, has_met_a_line) =
                (if starts_bar { 1 } else { in_bar + 1 }, has_met_a_line || is_on_a_line);
            (at, starts_bar)
        }))
    }
}
