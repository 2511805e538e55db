//! An Explosion, and the Rubble that it leaves.

use serde::{Deserialize, Serialize};

use super::bomb::Bomb;
use crate::stages::{Cell, Direction, Grid, Powerup};

pub const FLAME_TURNS: u16 = 30;

/// A cross of flame, whose arms grow by a Cell a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explosion {
    pub cell: Cell,
    /// `None` if a Monster or a Boss's trick caused it: such a one spares Monsters and Bosses.
    pub owner: Option<u8>,
    pub strength: u8,
    pub pierces: bool,
    pub age: u16,
    /// Cells, by [`Direction`].
    pub arms: [u8; 4],
    pub is_stopped: [bool; 4],
    pub(super) is_tampered: bool,
    /// A bit for each Character and Monster that it has hit.
    pub(super) victims: u64,
}

impl Explosion {
    pub fn wild(cell: Cell, strength: u8) -> Self {
        Self {
            cell,
            owner: None,
            strength,
            pierces: false,
            age: 0,
            arms: [0; 4],
            is_stopped: [false; 4],
            is_tampered: false,
            victims: 0,
        }
    }

    pub(super) fn of(bomb: &Bomb) -> Self {
        let Bomb { pierces, is_tampered, .. } = *bomb;
        Self { owner: Some(bomb.owner), pierces, is_tampered, ..Self::wild(bomb.body.cell, bomb.strength) }
    }

    pub(super) fn is_possible(&self, grid: &Grid) -> bool {
        Direction::ALL
            .into_iter()
            .all(|way| grid.contains(self.cell.toward(way, self.arms[way as usize].into())))
    }

    pub fn covers(&self, cell: Cell) -> bool {
        let [right, down, left, up] = self.arms.map(i32::from);
        let to = cell.xy() - self.cell.xy();
        to.y == 0 && (-left..=right).contains(&to.x) || to.x == 0 && (-up..=down).contains(&to.y)
    }
}

/// A crumbling Soft Block, or the place where a Monster died: what it leaves shows after the flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rubble {
    pub cell: Cell,
    pub age: u16,
    pub(super) prize: Option<Powerup>,
}
