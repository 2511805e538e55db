//! All that a run of Classic holds.

use serde::{Deserialize, Serialize};

use super::formation::Formation;
use super::powers::Powers;
use crate::rules::field::Field;
use crate::rules::setup::ClassicSetup;
use crate::stages::Wave;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classic {
    pub setup: ClassicSetup,
    pub field: Field,
    pub wave: Wave,
    /// Two players share them.
    pub powers: Powers,
    pub formation: Formation,
    pub(super) ticks_to_volley: u32,
}

impl Classic {
    pub fn new(setup: &ClassicSetup, seed: u64) -> Self {
        let (wave, mut field) = (Wave::numbered(setup.first_wave), Field::new(setup.players, seed));
        let formation = Formation::new(wave.rows(), &mut field.rng);
        Self { setup: *setup, field, wave, powers: Powers::new(), formation, ticks_to_volley: 0 }
    }

    pub fn is_possible(&self) -> bool {
        self.field.is_possible(self.setup.players)
            && self.wave.is_possible()
            && self.powers.is_possible()
            && self.formation.is_possible()
    }
}
