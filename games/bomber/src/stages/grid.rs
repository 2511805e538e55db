//! The Grid: a Tile for each Cell.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::tile::{Block, Floor, Tile};

/// Cells, inside the border.
pub const SIDES: RangeInclusive<i32> = 5..=63;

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

    pub fn count(&self, is_counted: impl Fn(&Tile) -> bool) -> usize {
        self.tiles.iter().filter(|tile| is_counted(tile)).count()
    }

    /// The Cells whose Tiles are wanted, in reading order.
    pub fn find(&self, is_wanted: impl Fn(Tile) -> bool) -> impl Iterator<Item = Cell> {
        self.cells().zip(&self.tiles).filter(move |(_, tile)| is_wanted(**tile)).map(|(cell, _)| cell)
    }

    pub fn middle(&self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// What leaves by one side comes in by the other.
    pub fn wrapped(&self, cell: Cell) -> Cell {
        Cell::new(i32::from(cell.x).rem_euclid(self.width), i32::from(cell.y).rem_euclid(self.height))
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
