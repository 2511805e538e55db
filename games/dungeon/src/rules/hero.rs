//! Duckgore, his health and his power-ups.

use kit::{Vec2, ticks};
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::gear::{Gear, Item};

pub const GRACE_TICKS: u32 = ticks(1.5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    pub before: Vec2,
    pub health: u8,
    /// Ticks in which nothing hurts him.
    pub grace: u32,
    pub powers: Powers,
    /// Where a pit puts him back.
    pub(super) safe_ground: Vec2,
}

/// Power-ups, which last the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers {
    pub rapid: bool,
    pub spread: bool,
    pub magnet: bool,
    /// Takes one blow.
    pub armour: bool,
}

impl Powers {
    pub(super) fn add(&mut self, other: Self) {
        (self.rapid, self.spread) = (self.rapid || other.rapid, self.spread || other.spread);
        (self.magnet, self.armour) = (self.magnet || other.magnet, self.armour || other.armour);
    }
}

impl Hero {
    pub fn new(at: Vec2, gear: &Gear) -> Self {
        let [rapid, spread, magnet, armour] =
            [Item::Rapid, Item::Spread, Item::Magnet, Item::Armour].map(|item| gear.has(item));
        Self {
            body: Body::standing_at(at),
            before: at,
            health: gear.max_health(),
            grace: 0,
            powers: Powers { rapid, spread, magnet, armour },
            safe_ground: at,
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.body.area().centre()
    }
}
