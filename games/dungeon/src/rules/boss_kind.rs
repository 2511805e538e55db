//! The three bosses' figures, and the patterns that each goes round.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::missile::MissileKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BossKind {
    Glutton,
    Chef,
    Mother,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    /// Runs to the far wall.
    Charge,
    /// Comes down where he stood, and shakes the floor both ways.
    Leap,
    /// Lobs a volley around him.
    Spew,
    /// Brings things down from the roof.
    Rain,
    /// Throws low, high and low: jump, stand, jump.
    Volley,
    Chop,
    /// A fan of souls, aimed at him.
    Souls,
    /// Goes past him and comes back.
    Slipper,
}

impl BossKind {
    pub const ALL: [Self; 3] = [Self::Glutton, Self::Chef, Self::Mother];

    pub fn id(self) -> &'static str {
        ["glutton", "chef", "mother"][self as usize]
    }

    pub fn health(self) -> u16 {
        [900, 1300, 1800][self as usize]
    }

    pub fn bounty(self) -> u32 {
        [150, 300, 500][self as usize]
    }

    pub(super) fn size(self) -> Vec2 {
        [vec2(104.0, 112.0), vec2(60.0, 120.0), vec2(70.0, 170.0)][self as usize]
    }

    pub fn patterns(self) -> &'static [Pattern] {
        use Pattern::*;
        match self {
            Self::Glutton => &[Spew, Leap, Rain, Charge, Leap, Spew, Charge],
            Self::Chef => &[Volley, Spew, Chop, Leap, Rain, Volley, Charge],
            Self::Mother => &[Slipper, Souls, Charge, Rain, Volley, Souls, Slipper, Charge],
        }
    }

    /// What it lobs, rains and throws.
    pub(super) fn missiles(self) -> [MissileKind; 3] {
        use MissileKind::*;
        [[Bile, Rock, Rock], [Soup, Cleaver, Cleaver], [Orb, Tear, Wail]][self as usize]
    }
}
