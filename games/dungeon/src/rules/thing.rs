//! What a map places on its ground.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use super::boss_kind::BossKind;
use super::enemy::Species;
use super::gear::Ability;
use super::money::Money;
use super::props::Breakable;

/// What a sign teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Move,
    Jump,
    Fire,
    Special,
    Dodge,
    Drop,
    Swap,
    Swim,
    Fork,
    Clue,
    Opening,
    Lid,
    Dripper,
    Priest,
    Mimic,
    Doll,
    Windup,
}

impl Lesson {
    /// With their ids, in the order of the variants.
    pub const ALL: [(Self, &str); 17] = [
        (Self::Move, "move"),
        (Self::Jump, "jump"),
        (Self::Fire, "fire"),
        (Self::Special, "special"),
        (Self::Dodge, "dodge"),
        (Self::Drop, "drop"),
        (Self::Swap, "swap"),
        (Self::Swim, "swim"),
        (Self::Fork, "fork"),
        (Self::Clue, "clue"),
        (Self::Opening, "opening"),
        (Self::Lid, "lid"),
        (Self::Dripper, "dripper"),
        (Self::Priest, "priest"),
        (Self::Mimic, "mimic"),
        (Self::Doll, "doll"),
        (Self::Windup, "windup"),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Start,
    Exit,
    Shop,
    Note,
    Sign(Lesson),
    /// A large piece of scenery, which tells the stages of an area apart.
    Landmark,
    Health,
    Money(Money),
    Breakable(Breakable),
    Cache(Ability),
    Enemy(Species),
    Boss(BossKind),
    /// Opens a secret stage.
    Key,
    /// A chalk mark near a secret.
    Clue,
}

impl Thing {
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Cache(_) | Self::Note | Self::Key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub thing: Thing,
    /// The middle of the foot of its cell.
    pub at: Vec2,
}
