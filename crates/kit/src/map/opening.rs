//! From a file to a map: whose it is, and in which format.

use audio::decode_text;

use super::contents::Map;
use super::json::as_xml;
use super::legend::Legend;
use super::limits::{LARGEST_FILE_MIB, too_large};
use super::properties::Properties;
use super::reader::Reader;
use super::tileset;
use super::xml::{Element, Xml, quoted};
use crate::request::{Blame, Refusal};
use crate::source::Source;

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
            let placed = |fault: Refusal| Refusal {
                cell: fault.cell.map(|cell| cell.saturating_add(map.origin)),
                ..fault
            };
            let refusal =
                placed(Refusal { others: refusal.others.into_iter().map(placed).collect(), ..refusal });
            let Some(Ok(mut unmoved)) = map.has_offsets.then(|| Self::parse(source, legend, false)) else {
                return Err(refusal);
            };
            (unmoved.remarks.fault, unmoved.remarks.is_without_offsets) =
                (Some(refusal.clone().into()), true);
            build(&unmoved).map_err(|_| refusal)
        })
    }

    /// Reads a map with its offsets, whether or not a game would take it.
    pub fn as_drawn(source: &Source, legend: &Legend) -> Result<Self, Refusal> {
        Self::parse(source, legend, true)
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
