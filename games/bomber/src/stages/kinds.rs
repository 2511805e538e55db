//! The Monsters and Powerups that a map can name.

use kit::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Snail,
    Crab,
    Wasp,
    Ghost,
    Firefly,
    Armadillo,
    Frog,
    Anteater,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Snail,
        Self::Crab,
        Self::Wasp,
        Self::Ghost,
        Self::Firefly,
        Self::Armadillo,
        Self::Frog,
        Self::Anteater,
    ];

    pub const fn id(self) -> &'static str {
        ["snail", "crab", "wasp", "ghost", "firefly", "armadillo", "frog", "anteater"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Powerup {
    Speed,
    Bombs,
    Strength,
    Kick,
    BlockPass,
    Remote,
    BombPass,
    Shield,
    Pierce,
    Curse,
}

impl Powerup {
    /// Each with its id, and its share of all that are dealt. The curse is last.
    const TABLE: [(Self, &str, u32); 10] = [
        (Self::Speed, "speed", 18),
        (Self::Bombs, "bombs", 26),
        (Self::Strength, "strength", 26),
        (Self::Kick, "kick", 10),
        (Self::BlockPass, "block-pass", 3),
        (Self::Remote, "remote", 2),
        (Self::BombPass, "bomb-pass", 2),
        (Self::Shield, "shield", 4),
        (Self::Pierce, "pierce", 3),
        (Self::Curse, "curse", 6),
    ];

    pub fn all() -> [Self; 10] {
        Self::TABLE.map(|(powerup, ..)| powerup)
    }

    pub const fn id(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    pub fn draw(rng: &mut Rng, has_curses: bool) -> Self {
        let table = &Self::TABLE[..Self::TABLE.len() - usize::from(!has_curses)];
        let mut roll = rng.below(table.iter().map(|(.., share)| share).sum());
        for (powerup, _, share) in table {
            if roll < *share {
                return *powerup;
            }
            roll -= share;
        }
        Self::Speed
    }
}
