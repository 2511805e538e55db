//! What a map says besides its Tiles: its goal, and its weather.

use serde::{Deserialize, Serialize};

use super::cell::Direction;

/// How a stage is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Beat the Boss, or with none every Monster.
    #[default]
    Clear,
    /// Take every key, and go to the exit.
    Exit,
    /// The same, ahead of a collapse that takes this many turns for each column.
    Escape(u16),
    /// Free every duckling.
    Rescue,
    /// Destroy every idol.
    Smash,
    /// The same, with only this many Bombs in all.
    Puzzle(u8),
    /// Have every beacon lit at once, with this many Bombs at a time.
    Beacons(u8),
    /// See the friend to the end of her path.
    Escort,
    /// For this many seconds.
    Survive(u16),
}

impl Goal {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Exit => "exit",
            Self::Escape(_) => "escape",
            Self::Rescue => "rescue",
            Self::Smash => "smash",
            Self::Puzzle(_) => "puzzle",
            Self::Beacons(_) => "beacons",
            Self::Escort => "escort",
            Self::Survive(_) => "survive",
        }
    }

    /// Whether it is played with lent Powers, so that its answer is the same for everyone.
    pub const fn is_riddle(self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Beacons(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wind {
    Steady(Direction),
    /// A quarter turn at a time.
    Turning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weather {
    pub wind: Option<Wind>,
    pub is_dark: bool,
    /// One cannon after another fires by itself, this many seconds apart; 0 if none does.
    pub cannon_seconds: u8,
}
