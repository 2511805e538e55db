//! Figures that say how a level fits its music.

use serde::Serialize;

use crate::rules::{COLUMN_PIXELS, Level};
use crate::stages::song::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figures {
    pub pickups: usize,
    pub actions_a_second: f64,
    /// Pearson's correlation between each melody note's pitch and the column under its start.
    pub height_follows_pitch: f64,
}

impl Figures {
    pub fn of(level: &Level, melody: &[Tone]) -> Self {
        let sample = |tone: &Tone| {
            let top = level.top_at(level.x_at(tone.at) + COLUMN_PIXELS / 2.0)?;
            Some((f64::from(tone.pitch), f64::from(top)))
        };
        let samples: Vec<_> = melody.iter().filter_map(sample).collect();
        let hundredths = |value: f64| (value * 100.0).round() / 100.0;
        Self {
            pickups: level.pickups.len(),
            actions_a_second: hundredths(level.route.len() as f64 / level.seconds()),
            height_follows_pitch: hundredths(correlation(&samples)),
        }
    }
}

/// 0 where either side never changes.
fn correlation(samples: &[(f64, f64)]) -> f64 {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        samples.iter().map(|(a, b)| of(*a, *b)).sum::<f64>() / samples.len().max(1) as f64
    };
    let (mean_a, mean_b) = (mean(&|a, _| a), mean(&|_, b| b));
    let spread =
        (mean(&|a, _| (a - mean_a) * (a - mean_a)) * mean(&|_, b| (b - mean_b) * (b - mean_b))).sqrt();
    if spread > 0.0 { mean(&|a, b| (a - mean_a) * (b - mean_b)) / spread } else { 0.0 }
}
