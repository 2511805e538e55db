//! A Cell's place, and the four directions.

use kit::{Button, IVec2, ivec2};
use serde::{Deserialize, Serialize};

use crate::controls::{DOWN, LEFT, RIGHT, UP};

/// Counted from the top left, inside the border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x: x as i16, y: y as i16 }
    }

    pub fn xy(self) -> IVec2 {
        ivec2(self.x.into(), self.y.into())
    }

    pub fn toward(self, direction: Direction, cells: i32) -> Self {
        let to = self.xy() + direction.xy() * cells;
        Self::new(to.x, to.y)
    }

    pub fn next(self, direction: Direction) -> Self {
        self.toward(direction, 1)
    }

    pub fn around(self) -> [Self; 4] {
        Direction::ALL.map(|way| self.next(way))
    }

    /// In steps along the lanes, were nothing in the way.
    pub fn distance(self, other: Self) -> i32 {
        (self.xy() - other.xy()).abs().element_sum()
    }

    /// The way to another Cell of the same row or column.
    pub fn way_to(self, other: Self) -> Option<Direction> {
        let way = (other.xy() - self.xy()).signum();
        Direction::ALL.into_iter().find(|direction| direction.xy() == way)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub const fn xy(self) -> IVec2 {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y][self as usize]
    }

    pub const fn button(self) -> Button {
        [RIGHT, DOWN, LEFT, UP][self as usize]
    }

    pub const fn id(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// After a mirror that rises to the right, like `/`, or falls.
    pub const fn mirrored(self, is_rising: bool) -> Self {
        if self.is_vertical() == is_rising { self.clockwise() } else { self.clockwise().reversed() }
    }

    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }
}
