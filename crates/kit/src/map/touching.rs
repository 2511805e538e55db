//! The tiles of a document by themselves, for a picture that follows a stroke without reading the whole map again.

use std::rc::Rc;

use glam::{IVec2, Vec2, ivec2};

use super::document::Document;
use super::layer::Tile;
use crate::gfx::Rect;

impl Document {
    /// The box of cells in which its tiles differ from those of `earlier`. `None` if anything else differs too.
    pub fn changed_cells(&self, earlier: &Self) -> Option<Rect> {
        let (mut least, mut most) = (IVec2::MAX, IVec2::MIN);
        self.differs_only_in_tiles(earlier).then_some(())?;
        for (layer, old) in self.layers.iter().zip(&earlier.layers) {
            let rows = (0..).zip(layer.rows.iter().zip(&old.rows));
            for (y, (row, old)) in rows.filter(|(_, (row, old))| !Rc::ptr_eq(row, old)) {
                for (x, _) in (0..).zip(row.iter().zip(old.iter())).filter(|(_, (tile, old))| tile != old) {
                    let cell = ivec2(x, y).saturating_add(layer.shift).clamp(IVec2::ZERO, self.size() - 1);
                    (least, most) = (least.min(cell), most.max(cell + 1));
                }
            }
        }
        Some(if least.x < most.x { Rect::between(least, most) } else { Rect::default() })
    }

    /// The game's tiles on these cells, from the bottom layer up.
    pub fn tiles_in(&self, cells: Rect) -> impl Iterator<Item = (IVec2, Tile<'_>)> {
        self.layers.iter().flat_map(move |layer| {
            cells.points().filter_map(|cell| {
                let number = layer.get(cell)?;
                Some((cell, Tile { kind: self.kind_of(number)?, nudge: Vec2::ZERO, number }))
            })
        })
    }
}
