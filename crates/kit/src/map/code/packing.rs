//! From a map to its code, and back.

use glam::ivec2;

use super::{letters, outline, tiles};
use crate::map::contents::Map;
use crate::map::legend::Legend;
use crate::map::limits::{LARGEST_FILE_MIB, MOST_TILES, check_size};
use crate::map::plain::{NO_TILES, Plain};
use crate::map::properties::Properties;
use crate::map::xml::Xml;
use crate::request::Refusal;
use crate::source::Source;

/// The code holds what is played of the map, and none of its comments, pictures or paths.
pub fn encode(source: &Source, legend: &Legend) -> Result<String, Refusal> {
    let mut map = Map::as_drawn(source, legend)?;
    if map.properties.text("title").is_none_or(str::is_empty) {
        map.properties.set("title", source.stem());
    }
    let plain = Plain::of(&map, legend)?;
    Ok(letters::sealed(&[outline::pack(&plain.outline), tiles::pack(&plain.layers, plain.size)].concat()))
}

/// The same for any two maps that are played alike, whatever their titles.
pub fn fingerprint(source: &Source, legend: &Legend) -> Result<u64, Refusal> {
    let mut map = Map::as_drawn(source, legend)?;
    map.properties.set("title", "");
    Ok(xxhash_rust::xxh3::xxh3_64(Plain::of(&map, legend)?.write().as_bytes()))
}

/// The map of the code in `text`, as a `.tmx` file that is named after its title. No game has checked it yet.
pub fn decode(text: &str) -> Result<Source, Refusal> {
    let too_large = || Refusal::file("code-too-large");
    let bytes = letters::unsealed(text)?;
    let (outline, packed_tiles) = outline::unpack(&bytes)?;
    let xml = Xml::parse(&outline).map_err(|_| Refusal::file("code-changed"))?;
    let root = xml.root();
    let size = ivec2(root.number("width", 0)?, root.number("height", 0)?);
    let cells = check_size(root, size).map_err(|_| too_large())?.element_product() as usize;
    let count = outline.matches(NO_TILES).count();
    if count.max(1).saturating_mul(cells) > MOST_TILES {
        return Err(too_large());
    }
    let name = Source::name_for(Properties::of(root).text("title").unwrap_or_default(), "tmx");
    let layers = tiles::unpack(packed_tiles, count, size);
    let written = |number: &u32| number.checked_ilog10().unwrap_or(0) as usize + "0,".len();
    if outline.len() + layers.iter().flatten().map(written).sum::<usize>() > LARGEST_FILE_MIB << 20 {
        return Err(too_large());
    }
    Ok(Source::new(name, Plain { outline: outline.clone(), size, layers }.write()))
}
