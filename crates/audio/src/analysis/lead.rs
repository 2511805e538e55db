//! The leading line: the path through the strongest pitches that leaps least.

use super::curve::best_path;
use super::spectrum::{Glance, LEAD_PITCHES};

/// For a move of each number of semitones, in glances at full salience.
const LEAP_COSTS: [f32; 6] = [0.0, 0.5, 0.55, 0.75, 0.85, 1.3];

/// Its pitch at each glance.
pub fn line(glances: &[Glance]) -> Vec<u8> {
    let salience = |glance: usize, pitch: usize| f32::from(glances[glance].salience[pitch]) / 255.0;
    let path = best_path(glances.len(), LEAD_PITCHES.len(), &LEAP_COSTS, salience);
    path.into_iter().map(|pitch| (LEAD_PITCHES.start + pitch) as u8).collect()
}
