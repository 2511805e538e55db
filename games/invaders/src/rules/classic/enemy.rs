//! An enemy in the formation.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::rules::geometry::{LANE_WIDTH, ROW_HEIGHT};
use crate::stages::Kind;

/// A living enemy, by its place in the formation. Rows count downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub column: u8,
    pub row: u8,
}

impl Enemy {
    /// From the formation's origin to its centre.
    pub fn offset(self) -> Vec2 {
        vec2(f32::from(self.column) * LANE_WIDTH, f32::from(self.row) * ROW_HEIGHT)
    }
}
