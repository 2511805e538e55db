//! A Bomb in the air: punched, thrown or sprung. Its fuse waits until it lands.

use serde::{Deserialize, Serialize};

use super::bomb::Bomb;
use crate::stages::{Cell, Direction};

/// Of a punch and of a throw.
pub const TOSS_CELLS: i32 = 3;
const TURNS_A_CELL: u16 = 5;
const HANG_TURNS: u16 = 9;
/// Whoever it lands beside has at least this long.
pub const LEAST_LANDED_FUSE_TURNS: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flight {
    pub bomb: Bomb,
    /// It may lie outside the Grid.
    pub from: Cell,
    pub to: Cell,
    /// The way that it bounces on, if it cannot land.
    pub way: Direction,
    pub age: u16,
    pub bounces: u8,
}

impl Flight {
    pub const BOUNCE_TURNS: u16 = HANG_TURNS + TURNS_A_CELL;

    pub fn turns(&self) -> u16 {
        HANG_TURNS + TURNS_A_CELL * self.from.distance(self.to).min(u8::MAX.into()) as u16
    }
}
