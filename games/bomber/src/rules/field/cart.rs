//! A mine cart, and the way that rails take it.

use serde::{Deserialize, Serialize};

use super::body::{Body, Speed};
use crate::stages::{Block, Cell, Direction, Floor, Grid};

pub const CART_SPEED: Speed = Speed(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cart {
    pub body: Body,
    pub heading: Direction,
}

/// It goes straight over points, and turns at them once they are switched. At the end of the line it turns back.
pub fn way_on(grid: &Grid, cell: Cell, heading: Direction, is_switched: bool) -> Option<Direction> {
    let (right, left) = (heading.clockwise(), heading.clockwise().reversed());
    let ways = if is_switched { [left, right, heading] } else { [heading, right, left] };
    ways.into_iter().chain([heading.reversed()]).find(|way| {
        let tile = grid.tile(cell.next(*way));
        tile.floor == Floor::Rail && !tile.block.is_lasting() && tile.block != Block::Barricade
    })
}
