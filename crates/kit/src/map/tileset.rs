//! From the numbers in a map to the kinds of tile that they stand for.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::xml::{Element, Xml};
use crate::Refusal;

/// The high bits of a tile's number say how it is flipped.
pub(super) const FLIP_BITS: u32 = 0xf000_0000;

/// Each kind by the number that the map uses for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tilesets(Rc<BTreeMap<u32, String>>);

impl Tilesets {
    pub fn read(map: Element, game: &str, our_tileset: &str) -> Result<Self, Refusal> {
        let ours = kinds_in(Xml::parse(our_tileset)?.root())?;
        let listed: Vec<_> = map.children().filter(|child| child.is("tileset")).collect();
        let mut starts = Vec::new();
        for tileset in &listed {
            starts.push((tileset.number("firstgid", 1u32)?, *tileset));
        }
        starts.sort_by_key(|(first, _)| *first);
        let mut kinds = BTreeMap::new();
        for (first, tileset) in starts {
            let own = kinds_in(tileset)?;
            let is_ours = own.is_empty() && (listed.len() == 1 || name_of(tileset) == game);
            // A tileset's numbers end where the next one's begin.
            kinds.split_off(&first);
            let numbered = if is_ours { &ours } else { &own }.iter();
            kinds.extend(numbered.map(|(id, kind)| (first.saturating_add(*id), kind.clone())));
        }
        Ok(Self(Rc::new(kinds)))
    }

    pub fn kind(&self, number: u32) -> Option<&str> {
        self.0.get(&(number & !FLIP_BITS)).map(String::as_str)
    }

    pub fn refuse(number: u32) -> Refusal {
        Refusal::file("map-unknown-tile").with("tile", number & !FLIP_BITS)
    }
}

/// An embedded tileset's name, or an external one's file name without its extension.
pub(super) fn name_of(tileset: Element) -> String {
    let source = tileset.word("source");
    let file = source.rsplit(['/', '\\']).next().unwrap_or_default();
    if file.is_empty() { tileset.word("name") } else { file.trim_end_matches(".tsx").to_owned() }
}

fn kinds_in(tileset: Element) -> Result<Vec<(u32, String)>, Refusal> {
    let named = tileset.children().filter(|child| child.is("tile") && !child.kind().is_empty());
    named.map(|tile| Ok((tile.number("id", 0)?, tile.kind()))).collect()
}
