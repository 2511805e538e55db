//! All that a run of Classic holds.

use serde::{Deserialize, Serialize};

use super::formation::Formation;
use super::powers::Powers;
use crate::rules::field::Field;
use crate::rules::setup::{ClassicSetup, Goal, Players};
use crate::stages::{OwnWave, Wave};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classic {
    pub setup: ClassicSetup,
    pub field: Field,
    pub wave: Wave,
    /// Two players share them.
    pub powers: Powers,
    pub formation: Formation,
    pub(super) ticks_to_volley: u32,
    /// The player's formation, which stands in for the wave's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<OwnWave>,
}

impl Classic {
    pub fn new(setup: &ClassicSetup, seed: u64) -> Self {
        let (wave, mut field) = (Wave::numbered(setup.first_wave), Field::new(setup.players, seed));
        let formation = Formation::new(wave.rows(), &mut field.rng);
        Self { setup: *setup, field, wave, powers: Powers::new(), formation, ticks_to_volley: 0, own: None }
    }

    pub fn on_own(own: &OwnWave, players: Players, seed: u64) -> Self {
        let mut game = Self::new(&ClassicSetup { first_wave: own.model, goal: Goal::OneWave, players }, seed);
        let rows: Vec<_> = own.rows.iter().map(String::as_str).collect();
        Self { formation: Formation::new(&rows, &mut game.field.rng), own: Some(own.clone()), ..game }
    }

    pub fn is_possible(&self) -> bool {
        self.field.is_possible(self.setup.players)
            && self.wave.is_possible()
            && self.powers.is_possible()
            && self.formation.is_possible()
    }
}
