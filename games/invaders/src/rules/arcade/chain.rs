//! The chain: four of a kind make a set, and each set in a row raises the multiplier.

use serde::{Deserialize, Serialize};

use crate::stages::Kind;

pub const LINKS_IN_A_SET: u8 = 4;
pub const SETS_TO_A_FEVER: u32 = 5;
const MOST_MULTIPLIER: u32 = 8;
const FEVER_MULTIPLIER: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// What the set in hand must go on with, if anything.
    pub kind: Option<Kind>,
    /// Of the set in hand.
    pub links: u8,
    /// Made since the chain last broke.
    pub sets: u32,
    /// Ticks of fever that are left. The chain neither grows nor breaks in them.
    pub fever: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Weapon,
    Fever,
}

impl Prize {
    /// What so many sets in a row earn.
    pub const fn for_sets(sets: u32) -> Option<Self> {
        match sets % SETS_TO_A_FEVER {
            0 => Some(Prize::Fever),
            1 | 3 => Some(Prize::Weapon),
            _ => None,
        }
    }
}

impl Chain {
    pub fn multiplier(self) -> u32 {
        (1 + self.sets.min(MOST_MULTIPLIER - 1)) * if self.fever > 0 { FEVER_MULTIPLIER } else { 1 }
    }

    pub fn takes(self, kind: Kind) -> bool {
        self.fever > 0 || self.kind.is_none_or(|wanted| wanted == kind)
    }

    /// `None` goes with any kind. Says whether the set is made.
    pub fn link(&mut self, kind: Option<Kind>) -> bool {
        (self.kind, self.links) = (kind.or(self.kind), self.links + 1);
        let is_made = self.links >= LINKS_IN_A_SET;
        if is_made {
            *self = Self { sets: self.sets.saturating_add(1), ..Self::default() };
        }
        is_made
    }

    pub(super) fn fall_back_to(&mut self, sets: u32) {
        *self = Self { sets, ..Self::default() };
    }

    pub(super) const fn is_possible(self) -> bool {
        self.links < LINKS_IN_A_SET
    }
}
