//! Whom the players escort.

use serde::{Deserialize, Serialize};

use super::body::Body;
use crate::stages::{Cell, Direction};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Friend {
    pub body: Body,
    pub facing: Direction,
    /// The Cells that she has yet to reach, the next one last.
    pub ahead: Vec<Cell>,
    pub hearts: u8,
    pub grace: u16,
}

impl Friend {
    pub const HEARTS: u8 = 5;
    /// She walks only while a player is within this many Cells.
    pub const COMPANY_CELLS: i32 = 3;

    pub(super) fn on(path: &[Cell]) -> Option<Self> {
        let (first, rest) = path.split_first()?;
        let ahead = rest.iter().rev().copied().collect();
        Some(Self { body: Body::on(*first), facing: Direction::Right, ahead, hearts: Self::HEARTS, grace: 0 })
    }
}
