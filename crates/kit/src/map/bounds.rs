//! Where a map ends.

use std::collections::BTreeSet;

use glam::IVec2;

use super::contents::Map;
use super::legend::Bounds;
use super::remarks::Topic;

impl Map {
    /// Sets an infinite map's size, and moves what it holds so that its top left is cell 0, 0.
    pub(super) fn find_bounds(&mut self, bounds: Bounds) {
        let (origin, size) = match bounds {
            Bounds::Fixed(size) => (IVec2::ZERO, size),
            Bounds::Drawn { sky_rows } => self.drawn_box(sky_rows),
        };
        (self.origin, self.size) = (origin, size);
        for (cell, _) in self.layers.iter_mut().flat_map(|layer| &mut layer.tiles) {
            *cell = cell.saturating_sub(origin);
        }
        let pixels = origin.as_vec2() * self.tile_size.as_vec2();
        self.objects.iter_mut().for_each(|object| object.move_points(|point| point - pixels));
    }

    /// Its top left cell, and its size.
    fn drawn_box(&self, sky_rows: i32) -> (IVec2, IVec2) {
        let tiles = || self.layers.iter().flat_map(|layer| &layer.tiles).map(|(cell, _)| *cell);
        let points = self
            .objects
            .iter()
            .flat_map(|object| object.points().unwrap_or(std::slice::from_ref(&object.centre)));
        let cells = tiles().chain(points.map(|point| self.cell_at(*point)));
        let corners = cells
            .map(|cell| (cell, cell))
            .reduce(|(least, most), (cell, _)| (least.min(cell), most.max(cell)));
        let (least, most) = corners.unwrap_or_default();
        let size = most.saturating_sub(least).saturating_add(IVec2::ONE);
        let roof: BTreeSet<_> = tiles().filter(|cell| cell.y == least.y).map(|cell| cell.x).collect();
        let sky = if roof.len() == size.x as usize { IVec2::ZERO } else { IVec2::Y * sky_rows };
        (least.saturating_sub(sky), size.saturating_add(sky))
    }

    /// Leaves out the tiles that stand past the edge.
    pub(super) fn crop(&mut self) {
        for layer in &mut self.layers {
            let before = layer.tiles.len();
            layer.tiles.retain(|(cell, _)| cell.min_element() >= 0 && cell.cmplt(self.size).all());
            if layer.tiles.len() < before {
                self.remarks.add(Topic::CroppedLayer, &layer.label);
            }
        }
    }
}
