//! The blunderbuss and its shots.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use super::gear::Ammo;

pub const FULL_ROUNDS: u8 = 10;
pub const BEAM_TICKS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gun {
    pub rounds: u8,
    /// Ticks spent empty.
    pub reloading: u32,
    pub ticks_since_shot: u8,
    pub(super) rest: u8,
}

impl Gun {
    pub const LOADED: Self = Self { rounds: FULL_ROUNDS, reloading: 0, ticks_since_shot: u8::MAX, rest: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub ammo: Ammo,
    pub at: Vec2,
    /// For a beam, from its start to its end.
    pub velocity: Vec2,
    pub damage: u16,
    pub age: u8,
}
