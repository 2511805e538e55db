//! What is due to happen on a Cell.

use serde::{Deserialize, Serialize};

use super::explosion::Explosion;
use crate::stages::{Cell, Kind};

/// From a step on a cracked floor to its fall, and from then until it is back.
pub const CRACK_TURNS: u16 = 70;
pub const FALLEN_FLOOR_TURNS: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Due {
    Blast(Explosion),
    /// A cracked floor falls, and rises again.
    Fall,
    Rise,
    Grass,
    Keg,
    Hatch(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub cell: Cell,
    /// Left.
    pub turns: u16,
    pub due: Due,
}

impl Timer {
    pub fn blast(explosion: Explosion, turns: u16) -> Self {
        Self { cell: explosion.cell, turns, due: Due::Blast(explosion) }
    }
}
