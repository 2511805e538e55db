//! Tiled maps, in XML or JSON, as a game turns them into its stages. `docs/maps.md` gives the limits.
//!
//! The `tiled` crate (0.16) is not used. It reads no JSON maps, gives no line numbers, needs a C library
//! for Zstandard, unpacks layers without a limit, and panics on a layer that is too short. It also leaves
//! offsets, alignment and rotation to its caller, and they are much of this module.
//!
//! Names of kinds and properties come out trimmed and in lower case.

mod beside;
mod bounds;
mod contents;
mod data;
mod draft;
mod json;
mod layer;
mod legend;
mod limits;
mod object;
mod properties;
mod reader;
mod remarks;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

use audio::decode_text;

use self::json::as_xml;
use self::limits::{LARGEST_FILE_MIB, too_large};
use self::reader::Reader;
use self::xml::{Element, Xml, quoted};
use crate::request::{Blame, Refusal};
use crate::source::Source;

pub use contents::Map;
pub use layer::{Layer, Tile};
pub use legend::{Bounds, Legend};
pub use object::{Object, Shape};
pub use properties::Properties;
pub use remarks::Remarks;

pub const EXTENSIONS: &[&str] = &["tmx", "tmj"];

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
}

/// The line and the text of each `row` element in another program's map, whose XML has this `root`.
pub fn read_rows(source: &Source, root: &str, row: &str) -> Result<Vec<(u32, String)>, Refusal> {
    if source.bytes.len() > LARGEST_FILE_MIB << 20 {
        return Err(Refusal::foreign());
    }
    let text = decode_text(&source.bytes);
    if !text.trim_start().starts_with('<') {
        return Err(Refusal::foreign());
    }
    let xml = Xml::parse(&text)?;
    if !xml.root().is(root) {
        return Err(Refusal::foreign());
    }
    let rows = xml.root().children().filter(|child| child.is(row));
    Ok(rows.map(|row| (row.line(), row.text().to_owned())).collect())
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
