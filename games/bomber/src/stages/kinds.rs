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
    Ant,
    Piranha,
    Bat,
    Beetle,
    Mask,
    Cactus,
    Tumbleweed,
    Cloud,
}

impl Kind {
    const TABLE: [(Self, &str); 16] = [
        (Self::Snail, "snail"),
        (Self::Crab, "crab"),
        (Self::Wasp, "wasp"),
        (Self::Ghost, "ghost"),
        (Self::Firefly, "firefly"),
        (Self::Armadillo, "armadillo"),
        (Self::Frog, "frog"),
        (Self::Anteater, "anteater"),
        (Self::Ant, "ant"),
        (Self::Piranha, "piranha"),
        (Self::Bat, "bat"),
        (Self::Beetle, "beetle"),
        (Self::Mask, "mask"),
        (Self::Cactus, "cactus"),
        (Self::Tumbleweed, "tumbleweed"),
        (Self::Cloud, "cloud"),
    ];

    /// Those that can be let loose on any floor, the mildest first.
    pub const ROAMERS: [Self; 14] = [
        Self::Snail,
        Self::Frog,
        Self::Crab,
        Self::Wasp,
        Self::Ghost,
        Self::Ant,
        Self::Anteater,
        Self::Bat,
        Self::Firefly,
        Self::Cactus,
        Self::Tumbleweed,
        Self::Armadillo,
        Self::Beetle,
        Self::Cloud,
    ];

    pub fn all() -> [Self; 16] {
        Self::TABLE.map(|(kind, _)| kind)
    }

    pub const fn id(self) -> &'static str {
        Self::TABLE[self as usize].1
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
    Punch,
    Glove,
    Line,
    Ema,
    Goat,
    Jabuti,
}

/// Walking through crates would undo every stage that is a journey.
const NO_WORLD: usize = usize::MAX;

impl Powerup {
    /// Each with its id, its share of all that are dealt, and the first world of the campaign that deals it.
    const TABLE: [(Self, &str, u32, usize); 16] = [
        (Self::Speed, "speed", 15, 0),
        (Self::Bombs, "bombs", 22, 0),
        (Self::Strength, "strength", 22, 0),
        (Self::Kick, "kick", 8, 0),
        (Self::BlockPass, "block-pass", 2, NO_WORLD),
        (Self::Remote, "remote", 2, 5),
        (Self::BombPass, "bomb-pass", 2, 3),
        (Self::Shield, "shield", 2, 0),
        (Self::Pierce, "pierce", 2, 4),
        (Self::Curse, "curse", 5, 1),
        (Self::Punch, "punch", 5, 1),
        (Self::Glove, "glove", 4, 3),
        (Self::Line, "line", 3, 2),
        (Self::Ema, "ema", 2, 1),
        (Self::Goat, "goat", 2, 2),
        (Self::Jabuti, "jabuti", 2, 3),
    ];

    pub fn all() -> [Self; 16] {
        Self::TABLE.map(|(powerup, ..)| powerup)
    }

    pub const fn id(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    /// From 0.
    pub const fn first_world(self) -> usize {
        Self::TABLE[self as usize].3
    }

    /// `None` if all are banned.
    pub fn draw(rng: &mut Rng, banned: PowerupSet) -> Option<Self> {
        let table = || Self::TABLE.into_iter().filter(|(powerup, ..)| !banned.contains(*powerup));
        let mut roll = rng.below(table().map(|(_, _, share, _)| share).sum::<u32>().max(1));
        table().find_map(|(powerup, _, share, _)| {
            let is_it = roll < share;
            roll = roll.saturating_sub(share);
            is_it.then_some(powerup)
        })
    }
}

/// A bit for each Powerup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PowerupSet(u16);

impl PowerupSet {
    pub const EMPTY: Self = Self(0);

    pub fn of(is_member: impl Fn(Powerup) -> bool) -> Self {
        Powerup::all().into_iter().filter(|powerup| is_member(*powerup)).fold(Self::EMPTY, Self::toggled)
    }

    pub const fn contains(self, powerup: Powerup) -> bool {
        self.0 >> powerup as u16 & 1 == 1
    }

    pub const fn toggled(self, powerup: Powerup) -> Self {
        Self(self.0 ^ 1 << powerup as u16)
    }
}
