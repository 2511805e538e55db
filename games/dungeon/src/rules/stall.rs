//! The shop inside a stage. Its wares stand in a row: he walks up to one and buys it.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::level::Region;

const FIRST_WARE_PIXELS: f32 = 96.0;
pub(super) const WARE_SPACING: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Heal,
    Armour,
    Rapid,
    Spread,
    Magnet,
}

impl Ware {
    pub const ALL: [Self; 5] = [Self::Heal, Self::Armour, Self::Rapid, Self::Spread, Self::Magnet];

    pub fn id(self) -> &'static str {
        ["heal", "armour", "rapid", "spread", "magnet"][self as usize]
    }

    /// Each area adds the cellar's price.
    pub fn price(self, region: Region) -> u32 {
        [15, 25, 30, 35, 10][self as usize] * (1 + region as u32)
    }

    /// Its foot, to the right of the stall at `stall`.
    pub fn place(self, stall: Vec2) -> Vec2 {
        stall + vec2(FIRST_WARE_PIXELS + WARE_SPACING * f32::from(self as u8), 0.0)
    }
}

/// One wallet serves both shops.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub brought: u32,
    pub earned: u32,
    pub spent: u32,
    /// The stage's things that paid in this run.
    pub taken: Vec<u32>,
}

impl Purse {
    pub fn money(&self) -> u32 {
        self.brought.saturating_add(self.earned).saturating_sub(self.spent)
    }
}
