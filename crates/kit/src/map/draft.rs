//! Reads a tile layer into a map that is not yet whole.

use glam::{IVec2, Vec2, ivec2};

use super::contents::Map;
use super::data;
use super::layer::Layer;
use super::limits::{MOST_TILES, check_size};
use super::properties::Properties;
use super::remarks::Topic;
use super::tileset::{FLIP_BITS, Tilesets};
use super::xml::{Element, quoted};
use crate::request::Refusal;

/// A map that is being read, and what its next layer needs to know.
pub(super) struct Draft {
    pub map: Map,
    pub tilesets: Tilesets,
    pub is_infinite: bool,
    /// Whether tiles are moved by their layers, groups and tilesets.
    pub applies_offsets: bool,
    /// Empty cells too.
    pub tiles_read: usize,
}

impl Layer {
    pub(super) fn read(element: Element, offset: Vec2, draft: &mut Draft) -> Result<Self, Refusal> {
        let mut layer = Self {
            properties: Properties::of(element),
            label: element.label(),
            tiles: Vec::new(),
            offset: draft.applies_offsets.then_some(offset),
            cell_size: draft.map.tile_size.as_vec2(),
            tilesets: draft.tilesets.clone(),
        };
        let data = element.child("data").ok_or_else(|| layer.refuse(element, "map-layer-data"))?;
        let is_blank = data.children().next().is_none() && data.text().trim().is_empty();
        if data.child("chunk").is_some() || is_blank && draft.is_infinite {
            for chunk in data.children().filter(|child| child.is("chunk")) {
                let size = check_size(chunk, ivec2(chunk.number("width", 0)?, chunk.number("height", 0)?))?;
                let numbers = layer.decode(chunk, data, chunk, size, draft)?;
                layer.add(chunk, &numbers, chunk.lengths("x", "y")?.as_ivec2(), size.x, draft)?;
            }
        } else {
            let size = check_size(element, draft.map.size)?;
            let numbers = layer.decode(element, data, data, size, draft)?;
            layer.add(element, &numbers, IVec2::ZERO, size.x, draft)?;
        }
        layer.tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
        Ok(layer)
    }

    fn refuse(&self, blamed: Element, message: &'static str) -> Refusal {
        blamed.refuse(message).with("layer", quoted(&self.label))
    }

    fn decode(
        &self,
        blamed: Element,
        data: Element,
        piece: Element,
        size: IVec2,
        draft: &mut Draft,
    ) -> Result<Vec<u32>, Refusal> {
        let expected = size.element_product() as usize;
        draft.tiles_read += expected;
        if draft.tiles_read > MOST_TILES {
            return Err(blamed.refuse("map-too-many-tiles").with("limit", MOST_TILES));
        }
        // One more than is wanted shows that there are too many, without reading them all.
        match data::decode(data, piece, expected + 1)? {
            Some(numbers) if numbers.len() == expected => Ok(numbers),
            Some(_) if !piece.is("chunk") => {
                Err(self.refuse(blamed, "map-layer-length").with("expected", expected))
            }
            _ => Err(self.refuse(blamed, "map-layer-data")),
        }
    }

    /// Adds rows of `width` tiles, from `corner` on.
    fn add(
        &mut self,
        blamed: Element,
        numbers: &[u32],
        corner: IVec2,
        width: i32,
        draft: &mut Draft,
    ) -> Result<(), Refusal> {
        for (index, &number) in (0..).zip(numbers).filter(|(_, number)| **number & !FLIP_BITS != 0) {
            let cell = corner + ivec2(index % width, index / width);
            match self
                .tilesets
                .find(number)
                .map_err(|refusal| refusal.on_line(blamed.line()).at_cell(cell))?
            {
                (tileset, Some(_)) => {
                    let (cells, nudge) = self.shift(tileset);
                    draft.map.has_offsets |= cells != IVec2::ZERO || nudge != Vec2::ZERO;
                    self.tiles.push((cell + cells, number));
                }
                (tileset, None) => draft.map.remarks.add(Topic::OtherTileset, &tileset.label),
            }
        }
        Ok(())
    }
}
