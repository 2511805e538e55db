//! How large a map may be.

use glam::IVec2;

use super::xml::Element;
use crate::request::Refusal;

pub(super) const LARGEST_FILE_MIB: usize = 16;
const LONGEST_SIDE_TILES: i32 = 8192;
pub(super) const MOST_TILES: usize = 4_000_000;
pub(super) const MOST_OBJECTS: usize = 50_000;

pub(super) fn too_large() -> Refusal {
    Refusal::file("map-too-large").with("limit", LARGEST_FILE_MIB)
}

pub(super) fn check_size(blamed: Element, size: IVec2) -> Result<IVec2, Refusal> {
    let fits = size.min_element() >= 1 && size.max_element() <= LONGEST_SIDE_TILES;
    if fits { Ok(size) } else { Err(blamed.refuse("map-size").with("limit", LONGEST_SIDE_TILES)) }
}
