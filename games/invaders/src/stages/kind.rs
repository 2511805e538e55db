//! The kinds of enemy: the table of who may fire, how hard, and for how many points.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Weak,
    Medium,
    Strong,
    /// Fires diagonally; its shots bounce off the side walls.
    Ricochet,
    /// Aims at the ship.
    Lancer,
    /// Its shots weave from side to side.
    Moth,
}

/// What an enemy looks at before it fires.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// Anyone's.
    pub shots_in_lane: usize,
    pub ally_below: bool,
    /// Whether an enemy of the same kind has a shot anywhere on the field.
    pub kin_has_shot: bool,
}

impl Kind {
    /// In the order in which the player meets them.
    pub const ALL: [Self; 6] =
        [Self::Weak, Self::Medium, Self::Strong, Self::Ricochet, Self::Lancer, Self::Moth];

    pub fn may_fire(self, outlook: Outlook) -> bool {
        match self {
            Kind::Weak => outlook.shots_in_lane == 0 && !outlook.ally_below,
            Kind::Medium | Kind::Ricochet => outlook.shots_in_lane == 0,
            Kind::Strong | Kind::Moth => outlook.shots_in_lane <= 1,
            Kind::Lancer => !outlook.kin_has_shot,
        }
    }

    /// What its shot does to an obstacle.
    pub const fn damage(self) -> u8 {
        match self {
            Kind::Weak | Kind::Ricochet | Kind::Moth => 1,
            Kind::Medium | Kind::Strong => 2,
            Kind::Lancer => 3,
        }
    }

    pub const fn points(self) -> u32 {
        match self {
            Kind::Weak => 10,
            Kind::Medium => 20,
            Kind::Ricochet | Kind::Moth => 30,
            Kind::Strong => 40,
            Kind::Lancer => 50,
        }
    }

    /// Its name in the assets.
    pub const fn id(self) -> &'static str {
        match self {
            Kind::Weak => "weak",
            Kind::Medium => "medium",
            Kind::Strong => "strong",
            Kind::Ricochet => "ricochet",
            Kind::Lancer => "lancer",
            Kind::Moth => "moth",
        }
    }

    /// The kind that a letter in a wave's rows stands for.
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'w' => Some(Kind::Weak),
            'm' => Some(Kind::Medium),
            's' => Some(Kind::Strong),
            'R' => Some(Kind::Ricochet),
            'L' => Some(Kind::Lancer),
            'M' => Some(Kind::Moth),
            _ => None,
        }
    }
}
