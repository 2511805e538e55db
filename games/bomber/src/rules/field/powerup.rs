//! Powerups, and the Powers that they add up to.

use serde::{Deserialize, Serialize};

use super::body::Speed;
use crate::stages::{FIRST_STRENGTH, Powerup};

/// A sixteenth of a Cell a turn; each Powerup adds a sixty-fourth.
const WALKING_SPEED: u8 = 4;
const MOST_SPEED_ITEMS: u8 = 4;
const MOST_BOMBS: u8 = 8;
const MOST_STRENGTH: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Curse {
    Slow,
    Rush,
    Reversed,
    /// Lays every Bomb that it can.
    Hiccups,
    /// Lays none.
    Dud,
    /// Its Bombs have strength 1.
    Feeble,
}

impl Curse {
    pub const ALL: [Self; 6] =
        [Self::Slow, Self::Rush, Self::Reversed, Self::Hiccups, Self::Dud, Self::Feeble];

    pub const fn id(self) -> &'static str {
        ["slow", "rush", "reversed", "hiccups", "dud", "feeble"][self as usize]
    }
}

/// It takes a hit for its rider, and has a trick on the second button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mount {
    /// Sprints.
    Ema,
    /// Leaps over a Cell.
    Goat,
    /// Hides in its shell.
    Jabuti,
}

impl Mount {
    pub const fn powerup(self) -> Powerup {
        [Powerup::Ema, Powerup::Goat, Powerup::Jabuti][self as usize]
    }
}

/// The most of each counted Powerup that a Character may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cap {
    pub speed: u8,
    pub bombs: u8,
    pub strength: u8,
}

impl Cap {
    pub const FULL: Self = Self::new(MOST_SPEED_ITEMS, MOST_BOMBS, MOST_STRENGTH);

    pub const fn new(speed: u8, bombs: u8, strength: u8) -> Self {
        Self { speed, bombs, strength }
    }

    pub fn limit(self, powers: Powers) -> Powers {
        Powers {
            speed: powers.speed.min(self.speed),
            bombs: powers.bombs.min(self.bombs.max(1)),
            strength: powers.strength.min(self.strength.max(1)),
            ..powers
        }
    }
}

impl Default for Cap {
    fn default() -> Self {
        Self::FULL
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Powers {
    /// Speed Powerups taken.
    pub speed: u8,
    pub bombs: u8,
    pub strength: u8,
    pub kick: bool,
    pub block_pass: bool,
    pub remote: bool,
    pub bomb_pass: bool,
    pub shield: bool,
    pub pierce: bool,
    pub punch: bool,
    pub glove: bool,
    pub line: bool,
    pub mount: Option<Mount>,
}

impl Default for Powers {
    fn default() -> Self {
        Self {
            speed: 0,
            bombs: 1,
            strength: FIRST_STRENGTH,
            kick: false,
            block_pass: false,
            remote: false,
            bomb_pass: false,
            shield: false,
            pierce: false,
            punch: false,
            glove: false,
            line: false,
            mount: None,
        }
    }
}

impl Powers {
    pub fn walking_speed(&self) -> Speed {
        Speed(WALKING_SPEED + self.speed)
    }

    /// Kick and Bomb pass both answer walking into a Bomb, so each replaces the other. So do the glove and
    /// the line, which both answer a second press.
    pub fn with(mut self, powerup: Powerup) -> Self {
        match powerup {
            Powerup::Speed => self.speed = (self.speed + 1).min(MOST_SPEED_ITEMS),
            Powerup::Bombs => self.bombs = (self.bombs + 1).min(MOST_BOMBS),
            Powerup::Strength => self.strength = (self.strength + 1).min(MOST_STRENGTH),
            Powerup::Kick => (self.kick, self.bomb_pass) = (true, false),
            Powerup::BombPass => (self.kick, self.bomb_pass) = (false, true),
            Powerup::BlockPass => self.block_pass = true,
            Powerup::Remote => self.remote = true,
            Powerup::Shield => self.shield = true,
            Powerup::Pierce => self.pierce = true,
            Powerup::Punch => self.punch = true,
            Powerup::Glove => (self.glove, self.line) = (true, false),
            Powerup::Line => (self.glove, self.line) = (false, true),
            Powerup::Ema => self.mount = Some(Mount::Ema),
            Powerup::Goat => self.mount = Some(Mount::Goat),
            Powerup::Jabuti => self.mount = Some(Mount::Jabuti),
            Powerup::Curse => {}
        }
        self
    }

    /// How much of it is held, as a player counts.
    pub fn level(&self, powerup: Powerup) -> u8 {
        match powerup {
            Powerup::Speed => self.speed + 1,
            Powerup::Bombs => self.bombs,
            Powerup::Strength => self.strength,
            Powerup::Curse => 0,
            other => u8::from(self.with(other) == *self),
        }
    }

    /// The counted Powerups are kept, and the rest are lost.
    pub fn after_death(self) -> Self {
        Self { speed: self.speed, bombs: self.bombs, strength: self.strength, ..Self::default() }
    }

    /// The more of each. Between Kick and Bomb pass, its own stays; the glove outranks the line.
    pub fn joined(self, other: Self) -> Self {
        Self {
            speed: self.speed.max(other.speed),
            bombs: self.bombs.max(other.bombs),
            strength: self.strength.max(other.strength),
            kick: self.kick || other.kick && !self.bomb_pass,
            block_pass: self.block_pass || other.block_pass,
            remote: self.remote || other.remote,
            bomb_pass: self.bomb_pass || other.bomb_pass && !self.kick,
            shield: self.shield || other.shield,
            pierce: self.pierce || other.pierce,
            punch: self.punch || other.punch,
            glove: self.glove || other.glove,
            line: (self.line || other.line) && !self.glove && !other.glove,
            mount: self.mount.max(other.mount),
        }
    }

    pub fn is_possible(&self) -> bool {
        self.speed <= MOST_SPEED_ITEMS
            && (1..=MOST_BOMBS).contains(&self.bombs)
            && (1..=MOST_STRENGTH).contains(&self.strength)
    }
}
