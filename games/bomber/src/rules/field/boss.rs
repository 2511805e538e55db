//! Bosses: Characters with hit points and a trick, which leaves them winded.

use serde::{Deserialize, Serialize};

use crate::stages::{Cell, World};

pub const STRIKE_STRENGTH: u8 = 1;
/// A lobbed Bomb has burnt most of its fuse in the air.
pub const LOBBED_FUSE_TURNS: u16 = 55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trick {
    None,
    /// Turns left.
    Windup(u16),
    Charging,
    /// Turns left.
    Winded(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boss {
    pub world: World,
    pub health: u8,
    pub trick: Trick,
    /// Turns until it may play its trick again.
    pub recovery: u16,
}

impl Boss {
    pub const fn full_health(self) -> u8 {
        [3, 4, 5, 6][self.world as usize]
    }

    /// Whether it can walk and lay Bombs.
    pub fn is_free(self) -> bool {
        self.trick == Trick::None
    }

    /// Whether any is left. A hit brings it to its senses.
    pub(super) fn lose_health(&mut self) -> bool {
        (self.health, self.trick) = (self.health.saturating_sub(1), Trick::None);
        self.health > 0
    }
}

/// Something on its way down to a marked Cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub cell: Cell,
    pub turns: u16,
    /// A Bomb, or else a crystal that bursts.
    pub is_bomb: bool,
}
