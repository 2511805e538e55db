//! The one generator that makes a level from a song, and the story's levels.
//!
//! `route` picks the beats to act on; `ground` gives each a figure and lays the columns along the
//! `contour` of the melody; `pickups` strings notes on the path; `proof` plays it all through the rules.

mod contour;
mod ground;
mod measure;
mod pickups;
mod plan;
mod proof;
mod route;
pub mod song;
mod story;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use kit::Refusal;

pub use measure::Figures;
pub use plan::{Difficulty, Plan};

use self::song::{Excerpt, Tone};
use crate::rules::Level;

/// Each round of repairs makes the faulty figures plainer, or takes them out.
const MOST_REPAIRS: usize = 24;

impl Level {
    /// Gives only a level that has been proved.
    pub fn generate(excerpt: Excerpt, melody: &[Tone], plan: &Plan) -> Result<Self, Refusal> {
        let Excerpt { score, beats, delay, .. } = excerpt;
        let mut level = Self::bare(Arc::new(score), beats.iter().map(|beat| beat.at).collect());
        level.stretches = plan.passages.iter().map(|passage| passage.stretch(&level, delay)).collect();
        level.calls.clone_from(&plan.calls);
        let contour = contour::Contour::new(&level, melody);
        let mut steps = route::choose(&level, &beats, &contour, plan);
        for _ in 0..MOST_REPAIRS {
            ground::lay(&mut level, &steps, &contour, plan);
            match proof::prove(&mut level, &contour, plan.is_lenient) {
                Ok(()) => return Ok(level),
                Err(faulty_beats) => route::make_plainer(&mut steps, &faulty_beats),
            }
        }
        Err(Refusal::file("song-unplayable"))
    }
}
