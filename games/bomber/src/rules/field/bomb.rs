//! A Bomb, its fuse and its speeds.

use serde::{Deserialize, Serialize};

use super::body::{Body, Speed};
use crate::stages::{Cell, Direction};

pub const FUSE_TURNS: u16 = 150;
/// From a flame's touch to the Bomb's own Explosion.
pub const CHAIN_TURNS: u16 = 5;
pub const KICKED_SPEED: Speed = Speed(8);
/// A conveyor's.
pub const CARRIED_SPEED: Speed = Speed(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    pub body: Body,
    pub owner: u8,
    pub strength: u8,
    pub pierces: bool,
    /// While it is, the fuse does not burn.
    pub is_remote: bool,
    /// Turns left.
    pub fuse: u16,
    pub age: u16,
    pub heading: Option<Direction>,
    /// Whether a Kick moves it, and not a conveyor.
    pub is_kicked: bool,
    /// Whether anyone but its owner kicked it or set it off.
    pub is_tampered: bool,
}

impl Bomb {
    /// As it lies after a flight.
    pub(super) fn put_on(self, cell: Cell) -> Self {
        Self { body: Body::on(cell), heading: None, is_kicked: false, ..self }
    }

    pub fn speed(&self) -> Speed {
        if self.is_kicked { KICKED_SPEED } else { CARRIED_SPEED }
    }
}
