//! Where a moving thing is. Only movement reads its sixteenths; every other rule reads its Cell.

use kit::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};

use crate::stages::{Cell, Direction};

/// Sixteenths in a Cell.
pub const CELL: i32 = 16;
const HALF_CELL: i32 = CELL / 2;
/// A speed's units in one sixteenth.
const SPEED_UNITS: u16 = 4;

/// Sixty-fourths of a Cell a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub u8);

impl Speed {
    /// The turns that it takes to cover `sixteenths`.
    pub fn turns(self, sixteenths: i32) -> u16 {
        (sixteenths.max(0) as u16 * SPEED_UNITS).div_ceil(self.0.max(1).into())
    }

    /// The whole sixteenths of this turn; the rest is left in `carry`.
    pub fn strides(self, carry: &mut u8) -> u16 {
        let total = u16::from(*carry) + u16::from(self.0);
        *carry = (total % SPEED_UNITS) as u8;
        total / SPEED_UNITS
    }
}

/// A centre on the very line between two Cells belongs to the one that it came from, so that no
/// direction is favoured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub cell: Cell,
    /// Sixteenths from the Cell's centre.
    offset: [i8; 2],
    pub carry: u8,
    /// Where it was when the turn began.
    pub was: Cell,
    offset_was: [i8; 2],
}

impl Body {
    pub fn on(cell: Cell) -> Self {
        Self { cell, offset: [0; 2], carry: 0, was: cell, offset_was: [0; 2] }
    }

    pub fn begin_turn(&mut self) {
        (self.was, self.offset_was) = (self.cell, self.offset);
    }

    pub fn offset(&self) -> IVec2 {
        ivec2(self.offset[0].into(), self.offset[1].into())
    }

    /// Sixteenths past the Cell's centre in `direction`; negative before it.
    pub fn along(&self, direction: Direction) -> i32 {
        self.offset().dot(direction.xy())
    }

    /// To which side of the lane along `direction` it stands, and by how many sixteenths.
    pub fn aside(&self, direction: Direction) -> (Direction, i32) {
        let (side, by) = (direction.clockwise(), self.along(direction.clockwise()));
        if by >= 0 { (side, by) } else { (side.reversed(), -by) }
    }

    /// Sixteenths to go in `direction` before the next Cell holds the centre.
    pub fn to_leave(self, direction: Direction) -> i32 {
        HALF_CELL + 1 - self.along(direction)
    }

    pub fn is_centred(&self) -> bool {
        self.offset == [0; 2]
    }

    pub fn centre(&mut self) {
        self.offset = [0; 2];
    }

    /// Moves by one sixteenth.
    pub fn nudge(&mut self, direction: Direction) {
        let mut offset = self.offset() + direction.xy();
        if offset.dot(direction.xy()) > HALF_CELL {
            offset -= direction.xy() * CELL;
            self.cell = self.cell.next(direction);
        }
        self.offset = [offset.x as i8, offset.y as i8];
    }

    pub fn has_moved(&self) -> bool {
        (self.was, self.offset_was) != (self.cell, self.offset)
    }

    /// Whether the two share a Cell, or swapped Cells in this turn.
    pub fn has_met(&self, other: &Self) -> bool {
        self.cell == other.cell || (self.cell, self.was) == (other.was, other.cell)
    }

    /// In Cells, from the start of the last turn at 0 to its end at 1.
    pub fn during(&self, share: f32) -> Vec2 {
        let place = |cell: Cell, [x, y]: [i8; 2]| cell.xy().as_vec2() + Vec2::new(x.into(), y.into()) / 16.0;
        place(self.was, self.offset_was).lerp(place(self.cell, self.offset), share)
    }

    pub fn is_possible(&self) -> bool {
        self.offset().abs().max_element() <= HALF_CELL
    }
}
