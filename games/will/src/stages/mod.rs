//! The one generator that makes a level from a song, and the story's levels.
//!
//! `phrases` finds the bars that sound alike; `rhythm` picks the notes to act on in each, and `route` gives
//! them their moves; `ground` lays columns and minions along the `contour` of the melody; `proof` plays it
//! all through the rules; `pickups` strings notes on the path.

mod arrangement;
mod contour;
mod figure;
mod ground;
mod layers;
mod measure;
mod phrases;
mod pickups;
mod plan;
mod proof;
mod recorded_plan;
mod rhythm;
mod route;
pub mod song;
mod story;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use kit::Refusal;

pub use arrangement::Arrangement;
pub use measure::Figures;

use self::figure::Build;
use self::plan::Material;
use crate::rules::Level;

/// Each round of repairs makes the faulty figures plainer, or harmless.
const MOST_REPAIRS: usize = 12;

impl Level {
    /// Gives only a level that has been proved.
    pub fn generate(Material { excerpt, melody, plan }: &Material) -> Result<Self, Refusal> {
        let beats = excerpt.beats.iter().map(|beat| beat.at).collect();
        let mut level = Self::bare(Arc::new(excerpt.score.clone()), beats);
        level.stretches = plan.passages.iter().map(plan::Passage::stretch).collect();
        (level.calls, level.hushes) = (plan.calls.clone(), plan.hushes);
        let contour = contour::Contour::new(&level, melody);
        level.route = route::choose(&level, &excerpt.beats, &contour, plan);
        level.allowed_slips = plan.allowed_slips;
        let mut builds = vec![Build::Suited; level.route.len()];
        for _ in 0..MOST_REPAIRS {
            ground::lay(&mut level, &builds, &contour, plan);
            match proof::prove(&level, &builds, plan.style.margin_ticks) {
                Ok(path) => {
                    level.pickups = pickups::string(&level, &contour, &path);
                    return Ok(level);
                }
                Err(faulty) => faulty.into_iter().for_each(|index| builds[index] = builds[index].plainer()),
            }
        }
        Err(Refusal::file("song-unplayable"))
    }
}
