//! What a run starts from.

use std::collections::BTreeSet;

use kit::{Shared, Twists};
use serde::{Deserialize, Serialize};

use super::deeds::Tally;
use super::gear::Gear;
use super::grade::Feats;
use super::hero::Powers;
use super::level::Level;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub level: Shared<Level>,
    pub gear: Gear,
    pub wallet: u32,
    /// The stage's things that have paid before.
    pub taken: BTreeSet<u32>,
    /// The counts so far, to tell when an achievement is earned.
    pub deeds: Tally,
    /// Whether the run changes the player's progress.
    pub counts: bool,
    /// The name of the player's map that it was read from.
    #[serde(default)]
    pub file: Option<String>,
    #[serde(default)]
    pub journey: Journey,
    /// If it starts in the first boss's arena.
    #[serde(default)]
    pub from_boss: Option<Door>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

/// What he brings back to a boss's door from the way there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Door {
    pub feats: Feats,
    /// With what the stall sold him.
    pub powers: Powers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Journey {
    #[default]
    First,
    /// With other enemies, all of them tough, and quicker bosses.
    Second,
}

impl Journey {
    /// What follows a stage's id, in records and top tens.
    pub fn mark(self) -> &'static str {
        if self == Self::Second { "+" } else { "" }
    }
}

impl Setup {
    /// With nothing but the abilities that the stage needs, and nothing to keep.
    pub fn bare(level: Shared<Level>) -> Self {
        let (taken, deeds, journey) = Default::default();
        let gear = Gear::with(level.needs.iter().map(|ability| ability.item()));
        Self {
            level,
            gear,
            wallet: 0,
            taken,
            deeds,
            counts: false,
            file: None,
            journey,
            from_boss: None,
            twists: Twists::NONE,
        }
    }
}
