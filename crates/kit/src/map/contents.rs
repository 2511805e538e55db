//! A map once it is read: its size, layers and objects.

use glam::{IVec2, Vec2};

use super::layer::{Layer, Tile};
use super::object::Object;
use super::properties::Properties;
use super::remarks::Remarks;

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// In tiles.
    pub size: IVec2,
    /// In pixels.
    pub tile_size: IVec2,
    /// What Tiled calls our cell 0, 0. Only an infinite map has another.
    pub origin: IVec2,
    pub properties: Properties,
    /// From the bottom one up, out of their groups. Hidden layers count: hiding is an aid to editing.
    pub layers: Vec<Layer>,
    /// Without text, and what [`Map::remarks`] names as left out.
    pub objects: Vec<Object>,
    pub remarks: Remarks,
    /// Whether anything may stand elsewhere without offsets and alignment.
    pub(super) has_offsets: bool,
}

impl Map {
    /// Every tile of every layer with its cell, from the bottom layer up.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile<'_>)> {
        self.layers.iter().flat_map(Layer::tiles)
    }

    /// The cell under a point in the map's pixels.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        (point / self.tile_size.as_vec2()).floor().as_ivec2()
    }
}
