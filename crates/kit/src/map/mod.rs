//! Tiled maps, in XML or JSON, as a game turns them into its stages. `docs/maps.md` gives the limits.
//!
//! The `tiled` crate (0.16) is not used. It reads no JSON maps, gives no line numbers, needs a C library
//! for Zstandard, unpacks layers without a limit, and panics on a layer that is too short. It also leaves
//! offsets, alignment and rotation to its caller, and they are much of this module.
//!
//! Names of kinds and properties come out trimmed and in lower case.

mod beside;
mod bounds;
mod data;
mod json;
mod layer;
mod object;
mod properties;
mod reader;
mod remarks;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

use std::borrow::Cow;

pub use bounds::Bounds;
pub use layer::{Layer, Tile};
pub use object::{Object, Shape};
pub use properties::Properties;
pub use remarks::Remarks;

use audio::decode_text;
use glam::{IVec2, Vec2};

use self::reader::Reader;
use self::xml::{Element, Xml, quoted};
use crate::request::{Blame, Refusal};
use crate::source::Source;

pub const EXTENSIONS: &[&str] = &["tmx", "tmj"];

const LARGEST_FILE_MIB: usize = 16;
const LONGEST_SIDE_TILES: i32 = 8192;
const MOST_TILES: usize = 4_000_000;
const MOST_OBJECTS: usize = 50_000;

/// What a game's maps are made of.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    /// A map says whose it is by its property `game`, or else by a tileset named after the game.
    pub game: &'a str,
    /// The text of the game's `.tsx`, each of whose tiles names its kind in `type`. It stands in for the
    /// map's external tileset, so a map works wherever it is moved.
    pub tileset: &'a str,
    /// The kinds that the game knows and its tileset does not have.
    pub object_kinds: &'a [&'a str],
    /// The kind of a line of two points that has no type. Any other object without one is left out.
    pub untyped_line: Option<&'a str>,
    pub bounds: Bounds,
}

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
    has_offsets: bool,
}

impl Map {
    /// Reads a map, and gives it to `build` to be made into a game's stage.
    ///
    /// A map that `build` takes only without its offsets is played so, with a fault in its remarks:
    /// the first release had no offsets, and the maps made for it must open.
    pub fn read<T>(
        source: &Source,
        legend: &Legend,
        build: impl Fn(&Map) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let map = Self::parse(source, legend, true)?;
        build(&map).or_else(|refusal| {
            let refusal =
                Refusal { cell: refusal.cell.map(|cell| cell.saturating_add(map.origin)), ..refusal };
            let Some(Ok(mut unmoved)) = map.has_offsets.then(|| Self::parse(source, legend, false)) else {
                return Err(refusal);
            };
            (unmoved.remarks.fault, unmoved.remarks.is_without_offsets) =
                (Some(refusal.clone().into()), true);
            build(&unmoved).map_err(|_| refusal)
        })
    }

    fn parse(source: &Source, legend: &Legend, applies_offsets: bool) -> Result<Self, Refusal> {
        let name = source.name.to_lowercase();
        let is_named_a_map = name.rsplit_once('.').is_some_and(|(_, ending)| EXTENSIONS.contains(&ending));
        if source.bytes.len() > LARGEST_FILE_MIB << 20 {
            return Err(if is_named_a_map { too_large() } else { Refusal::foreign() });
        }
        let text = decode_text(&source.bytes);
        let is_meant_as_a_map = || is_named_a_map || text.contains("\"tiledversion\"");
        let text = as_xml(&text)
            .map_err(|refusal| if is_meant_as_a_map() { refusal } else { Refusal::foreign() })?;
        let xml = Xml::parse(&text)?;
        let root = xml.root();
        if !root.is("map") {
            return Err(Refusal::foreign());
        }
        check_owner(root, legend.game)?;
        let orientation = root.word("orientation");
        if !["", "orthogonal"].contains(&orientation.as_str()) {
            return Err(root.refuse("map-not-orthogonal").with("orientation", quoted(&orientation)));
        }
        Reader::read(root, source, legend, applies_offsets)
    }

    /// Every tile of every layer with its cell, from the bottom layer up.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile<'_>)> {
        self.layers.iter().flat_map(Layer::tiles)
    }

    /// The cell under a point in the map's pixels.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        (point / self.tile_size.as_vec2()).floor().as_ivec2()
    }
}

fn as_xml(text: &str) -> Result<Cow<'_, str>, Refusal> {
    match text.trim_start().chars().next() {
        Some('<') => Ok(text.into()),
        Some('{') => json::to_xml(text).map(Cow::from),
        Some(_) => Err(Refusal::file("map-not-tiled")),
        None => Err(Refusal::file("map-empty")),
    }
}

fn too_large() -> Refusal {
    Refusal::file("map-too-large").with("limit", LARGEST_FILE_MIB)
}

fn check_size(blamed: Element, size: IVec2) -> Result<IVec2, Refusal> {
    let fits = size.min_element() >= 1 && size.max_element() <= LONGEST_SIDE_TILES;
    if fits { Ok(size) } else { Err(blamed.refuse("map-size").with("limit", LONGEST_SIDE_TILES)) }
}

fn check_owner(root: Element, game: &str) -> Result<(), Refusal> {
    let foreign = |refusal: Refusal| Err(Refusal { blame: Blame::Foreign, ..refusal });
    match Properties::of(root).word("game").filter(|owner| !owner.is_empty()) {
        Some(owner) if owner == game => Ok(()),
        Some(owner) => foreign(Refusal::file("map-other-game").with("game", quoted(&owner))),
        None if tileset::listed(root).any(|entry| tileset::name_of(entry) == game) => Ok(()),
        None => foreign(Refusal::file("map-no-game")),
    }
}
