use glam::{IVec2, Vec2, ivec2};

use super::properties::Properties;
use super::tileset::{Tileset, Tilesets};

/// A tile layer, with its offset and those of its groups already applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub properties: Properties,
    pub(super) label: String,
    /// Each tile's cell and number, row by row.
    pub(super) tiles: Vec<(IVec2, u32)>,
    /// In pixels; `None` if offsets are left out.
    pub(super) offset: Option<Vec2>,
    pub(super) cell_size: Vec2,
    pub(super) tilesets: Tilesets,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile<'a> {
    pub kind: &'a str,
    /// The pixels by which Tiled shows it aside from its cell, which is the nearest one.
    pub nudge: Vec2,
    /// With its flips.
    pub(super) number: u32,
}

impl Tile<'_> {
    /// Where an arrow that points along `direction` in the tileset points, now that the tile is flipped
    /// or turned.
    pub fn turn(self, direction: IVec2) -> IVec2 {
        flip(self.number, direction)
    }
}

pub(super) fn flip(number: u32, direction: IVec2) -> IVec2 {
    let sign = |bit: u32| if number >> bit & 1 == 1 { -1 } else { 1 };
    let transposed = if sign(29) < 0 { ivec2(direction.y, direction.x) } else { direction };
    transposed * ivec2(sign(31), sign(30))
}

impl Layer {
    /// Row by row, from the top.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile<'_>)> {
        self.tiles.iter().filter_map(|&(cell, number)| {
            let (tileset, kind) = self.tilesets.find(number).ok()?;
            Some((cell, Tile { kind: kind?, nudge: self.shift(tileset).1, number }))
        })
    }

    /// How far a tileset's tiles are moved: in whole cells, and the pixels that are left.
    pub(super) fn shift(&self, tileset: &Tileset) -> (IVec2, Vec2) {
        let pixels = self.offset.map_or(Vec2::ZERO, |offset| offset + tileset.offset);
        if pixels == Vec2::ZERO {
            return (IVec2::ZERO, Vec2::ZERO);
        }
        let cells = (pixels / self.cell_size + 0.5).floor();
        (cells.as_ivec2(), pixels - cells * self.cell_size)
    }
}
