//! A player who is out, and rides the border.

use serde::{Deserialize, Serialize};

use super::body::CELL;
use crate::stages::{Cell, Direction, Grid};

const NEAREST_CELLS: i32 = 1;
const FARTHEST_CELLS: i32 = 7;
/// Holding the Bomb button this long aims a Cell further.
const CHARGE_TURNS_A_CELL: u8 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rider {
    /// Sixteenths along the border, clockwise from its top left; now, and a turn ago.
    pub place: u16,
    pub was: u16,
    /// Turns for which the Bomb button has been held.
    pub charge: u8,
    /// Turns until it may throw again.
    pub reload: u8,
}

impl Rider {
    pub fn slots(grid: &Grid) -> i32 {
        2 * (grid.width + grid.height)
    }

    /// The border's Cell with that number, and the way into the Grid from it.
    pub fn slot(grid: &Grid, number: i32) -> (Cell, Direction) {
        let (width, height) = (grid.width, grid.height);
        match number.rem_euclid(Self::slots(grid)) {
            at if at < width => (Cell::new(at, -1), Direction::Down),
            at if at < width + height => (Cell::new(width, at - width), Direction::Left),
            at if at < 2 * width + height => (Cell::new(2 * width + height - 1 - at, height), Direction::Up),
            at => (Cell::new(-1, 2 * (width + height) - 1 - at), Direction::Right),
        }
    }

    pub(super) fn nearest(grid: &Grid, cell: Cell) -> Self {
        let number = (0..Self::slots(grid)).min_by_key(|number| Self::slot(grid, *number).0.distance(cell));
        let place = (number.unwrap_or(0) * CELL) as u16;
        Self { place, was: place, ..Self::default() }
    }

    pub fn number(self) -> i32 {
        (i32::from(self.place) + CELL / 2) / CELL
    }

    /// How many Cells in a Bomb would go now.
    pub fn range(self, grid: &Grid) -> i32 {
        let across = if Self::slot(grid, self.number()).1.is_vertical() { grid.height } else { grid.width };
        (NEAREST_CELLS + i32::from(self.charge / CHARGE_TURNS_A_CELL)).min(FARTHEST_CELLS).min(across)
    }

    pub fn is_at_full_range(self) -> bool {
        i32::from(self.charge / CHARGE_TURNS_A_CELL) >= FARTHEST_CELLS
    }
}
