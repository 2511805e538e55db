//! Tiled maps, in XML or JSON, as a game turns them into its stages. `docs/maps.md` gives the limits.
//!
//! The `tiled` crate (0.16) is not used. It reads no JSON maps, gives no line numbers, needs a C library
//! for Zstandard, unpacks layers without a limit, and panics on a layer that is too short. It also leaves
//! offsets, alignment and rotation to its caller, and they are much of this module.
//!
//! Names of kinds and properties come out trimmed and in lower case.

mod beside;
mod bounds;
mod code;
mod contents;
mod data;
mod document;
mod draft;
mod json;
mod layer;
mod legend;
mod limits;
mod marker;
mod node;
mod object;
mod opening;
mod plain;
mod properties;
mod reader;
mod remarks;
#[cfg(test)]
mod tests;
mod tile_rows;
mod tileset;
mod touching;
mod xml;

pub use code::{Shorthand, decode, encode, fingerprint, holds_code, sealed, unsealed};
pub use contents::Map;
pub use document::Document;
pub use layer::{Layer, Tile};
pub use legend::{Bounds, Legend};
pub(crate) use marker::Marker;
pub use object::{Object, Shape};
pub use opening::{EXTENSIONS, read_rows};
pub use properties::Properties;
pub use remarks::Remarks;
