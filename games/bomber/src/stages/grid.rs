//! The Grid: its Cells, and what rests on each.

use std::ops::RangeInclusive;

use kit::{Button, IVec2, ivec2};
use serde::{Deserialize, Serialize};

use super::kinds::Powerup;
use crate::controls::{DOWN, LEFT, RIGHT, UP};

/// Cells, inside the border.
pub const SIDES: RangeInclusive<i32> = 5..=63;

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

    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }
}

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
}

impl Block {
    pub const fn is_hard(self) -> bool {
        matches!(self, Self::Hard | Self::Fallen)
    }

    pub const fn is_soft(self) -> bool {
        matches!(self, Self::Soft | Self::Crumbling)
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
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Tile {
    pub const HARD: Self = Self { block: Block::Hard, floor: Floor::Plain, powerup: None };

    /// The Powerup that a player can see here.
    pub fn exposed(self) -> Option<Powerup> {
        self.powerup.filter(|_| self.block == Block::None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn empty(width: i32, height: i32) -> Self {
        Self { width, height, tiles: vec![Tile::default(); (width * height) as usize] }
    }

    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x.into()) && (0..self.height).contains(&cell.y.into())
    }

    /// The place in reading order of a Cell inside the Grid.
    pub fn index(&self, cell: Cell) -> usize {
        (i32::from(cell.y) * self.width + i32::from(cell.x)) as usize
    }

    /// In reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// The border is made of Hard Blocks.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self.tiles[self.index(cell)] } else { Tile::HARD }
    }

    pub fn block(&self, cell: Cell) -> Block {
        self.tile(cell).block
    }

    /// `cell` must be inside the Grid.
    pub fn tile_mut(&mut self, cell: Cell) -> &mut Tile {
        let index = self.index(cell);
        &mut self.tiles[index]
    }

    pub fn tunnels(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.cells().filter(|cell| self.tile(*cell).floor == Floor::Tunnel)
    }

    /// Where the tunnel at `cell` comes out, unless that end is blocked.
    pub fn tunnel_exit(&self, cell: Cell) -> Option<Cell> {
        if self.tile(cell).floor != Floor::Tunnel {
            return None;
        }
        let (_, exit) = self.tunnels().zip(self.tunnels().rev()).find(|(mouth, _)| *mouth == cell)?;
        (exit != cell && self.block(exit) == Block::None).then_some(exit)
    }

    pub fn is_possible(&self) -> bool {
        SIDES.contains(&self.width)
            && SIDES.contains(&self.height)
            && self.tiles.len() == (self.width * self.height) as usize
    }
}
