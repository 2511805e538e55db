//! The Monsters, and their traits.

use serde::{Deserialize, Serialize};

use super::body::{Body, CELL, Speed};
use crate::stages::{Cell, Direction, Grid, Kind, MOST_MONSTERS};

pub const ROLL_SPEED: Speed = Speed(10);
pub const FIREFLY_STRENGTH: u8 = 2;
const HOP_SPEED: Speed = Speed(4);
const CRAB_SIDEWAYS_SPEED: Speed = Speed(4);
pub(super) const DIZZY_TURNS: u16 = 110;
/// Between one special act and the next. A full anteater eats nothing, which is when to bomb it.
pub(super) const RECOVERY_TURNS: u16 = 330;

pub struct Traits {
    pub speed: Speed,
    pub health: u8,
    pub points: u32,
    /// Cells within which it makes for a Character; 0 if it never does.
    pub(super) hunts_within: i32,
    /// How often it turns where it could go straight on.
    pub(super) turn_percent: u32,
}

impl Kind {
    pub const fn traits(self) -> Traits {
        let (speed, health, points, hunts_within, turn_percent) = match self {
            Self::Snail => (2, 1, 100, 0, 10),
            Self::Crab => (2, 2, 300, 0, 25),
            Self::Wasp => (3, 1, 400, 4, 40),
            Self::Ghost => (2, 1, 500, 5, 30),
            Self::Firefly => (3, 1, 500, 0, 45),
            Self::Armadillo => (2, 2, 800, 0, 25),
            Self::Frog => (2, 1, 300, 4, 60),
            Self::Anteater => (3, 1, 600, 0, 30),
            Self::Ant => (4, 1, 200, 0, 8),
            Self::Piranha => (2, 1, 400, 6, 30),
            Self::Bat => (3, 1, 500, 5, 50),
            Self::Beetle => (2, 1, 800, 3, 20),
            Self::Mask => (3, 1, 600, 6, 30),
            Self::Cactus => (1, 2, 700, 0, 40),
            Self::Tumbleweed => (3, 1, 400, 0, 15),
            Self::Cloud => (2, 1, 900, 0, 50),
        };
        Traits { speed: Speed(speed), health, points, hunts_within, turn_percent }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Walking,
    Resting,
    /// It shows what it is about to do: a firefly glows, an armadillo curls up, a frog crouches.
    Warning,
    Rolling,
    /// In the air, where it neither hurts nor is hurt.
    Hopping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    /// No two on the Field share one.
    pub id: u8,
    pub kind: Kind,
    pub body: Body,
    pub facing: Direction,
    pub health: u8,
    pub grace: u16,
    pub act: Act,
    /// Left of a rest or a warning; for a dead one, since it died.
    pub turns: u16,
    /// Turns until its next special act.
    pub recovery: u16,
    /// Where a frog's hop begins and ends.
    pub hop: [Cell; 2],
}

impl Monster {
    pub(super) fn begin(&mut self, act: Act, turns: u16) {
        (self.act, self.turns) = (act, turns);
    }

    pub fn is_harmful(&self) -> bool {
        self.health > 0 && self.act != Act::Hopping
    }

    pub fn speed(&self) -> Speed {
        match self.act {
            Act::Rolling => ROLL_SPEED,
            Act::Hopping => HOP_SPEED,
            _ if self.kind == Kind::Crab && !self.facing.is_vertical() => CRAB_SIDEWAYS_SPEED,
            _ => self.kind.traits().speed,
        }
    }

    /// Turns until a frog that crouches or hops comes down.
    pub fn turns_to_land(&self) -> u16 {
        let left = self.body.cell.distance(self.hop[1]) * CELL - self.body.along(self.facing);
        HOP_SPEED.turns(left) + if self.act == Act::Warning { self.turns } else { 0 }
    }

    pub(super) fn is_possible(&self, grid: &Grid) -> bool {
        usize::from(self.id) < MOST_MONSTERS
            && self.turns <= DIZZY_TURNS
            && self.hop.iter().all(|cell| grid.contains(*cell))
    }
}
