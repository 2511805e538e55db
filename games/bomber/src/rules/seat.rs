//! A seat: who holds it, and what it has won.

use serde::{Deserialize, Serialize};

use super::brain::Brain;
use super::setup::Animal;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub animal: Animal,
    pub team: u8,
    /// `None` for a person.
    pub brain: Option<Brain>,
    pub wins: u8,
    pub knockouts: u16,
    /// Whether the person has yet walked, laid a Bomb and used a remote: each key is shown until then.
    pub has_walked: bool,
    pub has_laid: bool,
    pub has_detonated: bool,
}

impl Seat {
    pub(super) fn new(animal: Animal, team: u8, brain: Option<Brain>) -> Self {
        Self {
            animal,
            team,
            brain,
            wins: 0,
            knockouts: 0,
            has_walked: false,
            has_laid: false,
            has_detonated: false,
        }
    }
}
