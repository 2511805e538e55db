//! What rests on one Cell.

use serde::{Deserialize, Serialize};

use super::cell::Direction;
use super::kinds::Powerup;

/// Looks of scenery in each world.
pub const PROPS: u8 = 4;

/// What keeps a Character out of a Cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    #[default]
    None,
    Hard,
    Soft,
    /// A Soft Block that an Explosion has reached. It blocks the way until the flame is gone.
    Crumbling,
    /// A Hard Block that sudden death dropped.
    Fallen,
    /// Water or a drop: flames cross it, and Bombs sink in it.
    Pit,
    /// A Hard Block that looks like a piece of the world's scenery.
    Prop(u8),
    /// It looks like a Hard Block, and crumbles.
    Hollow,
    /// A flame fires it.
    Cannon(Direction),
    /// Turns a flame. It holds whether it rises to the right.
    Mirror(bool),
    /// How often it was thrown. Each throw changes the points, and the first lowers the nearest barricade.
    Lever(u8),
    Barricade,
    /// Whether it is lit.
    Beacon(bool),
    /// A flame makes it explode.
    Keg,
    /// A stage's target.
    Idol,
}

impl Block {
    /// Whether a flame stops before it.
    pub const fn is_hard(self) -> bool {
        matches!(self, Self::Hard | Self::Fallen | Self::Prop(_) | Self::Barricade)
    }

    pub const fn is_soft(self) -> bool {
        matches!(self, Self::Soft | Self::Crumbling)
    }

    /// Whether a flame goes through, as through an empty Cell.
    pub const fn is_low(self) -> bool {
        matches!(self, Self::None | Self::Pit)
    }

    /// Whether it is sure to be there for as long as the stage lasts.
    pub const fn is_lasting(self) -> bool {
        matches!(
            self,
            Self::Hard
                | Self::Fallen
                | Self::Prop(_)
                | Self::Cannon(_)
                | Self::Mirror(_)
                | Self::Lever(_)
                | Self::Beacon(_)
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    #[default]
    Plain,
    /// A Character slides on until it is steered or stopped.
    Ice,
    /// Carries Characters and Bombs.
    Conveyor(Direction),
    /// Leads to the tunnel that is as far from the last in reading order as this one is from the first.
    Tunnel,
    /// Hides what is in it, and passes fire on to the grass beside it.
    Grass,
    /// Burnt grass, which grows again.
    Ash,
    /// The tide floods it.
    Shore,
    Rail,
    /// A step or a flame makes it fall, and it comes back.
    Crack,
    /// Sends a Bomb sliding, as a Kick does.
    Arrow(Direction),
    /// Throws a Bomb to some other Cell.
    Spring,
    /// Monsters come out of it.
    Nest,
    Exit,
    /// Where a barricade has sunk.
    Slots,
}

impl Floor {
    pub const fn moves_bombs(self) -> bool {
        matches!(self, Self::Conveyor(_) | Self::Arrow(_) | Self::Spring)
    }
}

/// What is picked up for a goal's sake. No flame burns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Treasure {
    Key,
    /// In a Soft Block, which then looks like a cage.
    Duckling,
    Secret,
    Crown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tile {
    #[serde(skip_serializing_if = "is_default")]
    pub block: Block,
    #[serde(skip_serializing_if = "is_default")]
    pub floor: Floor,
    /// Hidden while there is a Block.
    #[serde(skip_serializing_if = "is_default")]
    pub powerup: Option<Powerup>,
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: Option<Treasure>,
    /// The seat whose flame last touched it, in a battle of paint.
    #[serde(skip_serializing_if = "is_default")]
    pub paint: Option<u8>,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Tile {
    pub const HARD: Self =
        Self { block: Block::Hard, floor: Floor::Plain, powerup: None, treasure: None, paint: None };

    /// The Powerup that a player can see here.
    pub fn exposed(self) -> Option<Powerup> {
        self.powerup.filter(|_| self.block == Block::None)
    }
}
