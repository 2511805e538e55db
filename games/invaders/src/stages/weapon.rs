//! The weapons that chains drop.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    /// Also fires into the lane on either side.
    Fan,
    /// Goes through a whole lane, shields and mirrors too.
    Rail,
    /// Leaps from its victim to others of the same kind.
    Arc,
    /// Bursts, and takes the neighbours with it.
    Bomb,
}

impl Weapon {
    pub const ALL: [Self; 4] = [Self::Fan, Self::Rail, Self::Arc, Self::Bomb];

    /// How many shots a capsule holds.
    pub const fn rounds(self) -> u8 {
        match self {
            Weapon::Fan => 14,
            Weapon::Rail => 10,
            Weapon::Arc => 7,
            Weapon::Bomb => 4,
        }
    }

    /// What it does to a part of a boss. A plain shot does 1.
    pub const fn damage(self) -> u8 {
        match self {
            Weapon::Fan | Weapon::Arc => 1,
            Weapon::Rail | Weapon::Bomb => 2,
        }
    }

    /// Its name in the assets.
    pub const fn id(self) -> &'static str {
        match self {
            Weapon::Fan => "fan",
            Weapon::Rail => "rail",
            Weapon::Arc => "arc",
            Weapon::Bomb => "bomb",
        }
    }
}
