//! Arcade: thirty stages of squads, chains, weapons and bosses.

mod attacks;
mod boss;
mod boss_fight;
mod capsule;
mod chain;
mod course;
mod enemy;
mod fleet;
mod game;
mod hazards;
mod hits;
mod kills;
mod paths;
mod rock;
mod scoring;
mod squad;
mod step;
mod tally;
#[cfg(test)]
mod tests;
mod upgrade;
mod weapons;

pub use boss::{Boss, Part, Slam};
pub use chain::{Chain, LINKS_IN_A_SET, Prize, SETS_TO_A_FEVER};
pub use course::{CHOICES, COLLAPSE_TICKS, Offer};
pub use enemy::{Act, Enemy, TRACTOR_HALF_WIDTH};
pub use game::Arcade;
pub use hazards::black_hole_pull;
pub use rock::{Rock, RockKind};
pub use tally::{Mark, Measure};
pub use upgrade::Upgrade;
