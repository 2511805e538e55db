//! From a map to its code, and back.

use glam::ivec2;

use super::coder::Coder;
use super::shorthand::{Shorthand, Summary};
use super::tiles::{METHODS, Method};
use super::{letters, outline, tiles};
use crate::map::contents::Map;
use crate::map::legend::Legend;
use crate::map::limits::{LARGEST_FILE_MIB, MOST_TILES, check_size};
use crate::map::plain::{NO_TILES, Plain};
use crate::map::properties::Properties;
use crate::map::xml::{Element, Xml};
use crate::request::Refusal;
use crate::source::Source;

/// Set in the first byte, beside the game's mark, if the outline is deflated XML and not a summary.
const IS_LONG: u8 = 0x80;

/// The code holds what is played of the map, and none of its comments, pictures or paths.
pub fn encode(source: &Source, legend: &Legend, shorthand: &Shorthand) -> Result<String, Refusal> {
    let mut map = Map::as_drawn(source, legend)?;
    if map.properties.text("title").is_none_or(str::is_empty) {
        map.properties.set("title", source.stem());
    }
    let plain = Plain::of(&map, legend)?;
    let (mut start, mut coder) = (vec![shorthand.mark], Coder::writing());
    let summary = Summary::of(&plain.outline, shorthand);
    if summary.is_none_or(|summary| summary.pass(shorthand, &mut coder) != plain.outline) {
        start = [vec![shorthand.mark | IS_LONG], outline::pack(&plain.outline, shorthand.words)].concat();
        coder = Coder::writing();
    }
    let homes = homes(Xml::parse(&plain.outline)?.root(), plain.layers.len(), shorthand);
    let packings = METHODS.map(|method| {
        let mut coder = coder.clone();
        tiles::pass(&mut plain.layers.clone(), plain.size, &homes, method, &mut coder);
        coder.finish()
    });
    start.extend(packings.into_iter().min_by_key(Vec::len).unwrap_or_default());
    Ok(letters::sealed(&start))
}

/// The same for any two maps that are played alike, whatever their titles.
pub fn fingerprint(source: &Source, legend: &Legend) -> Result<u64, Refusal> {
    let mut map = Map::as_drawn(source, legend)?;
    map.properties.set("title", "");
    Ok(xxhash_rust::xxh3::xxh3_64(Plain::of(&map, legend)?.write().as_bytes()))
}

/// The map of the code in `text`, as a `.tmx` file that is named after its title. No game has checked it yet.
pub fn decode(text: &str, shorthands: &[&Shorthand]) -> Result<Source, Refusal> {
    let too_large = || Refusal::file("code-too-large");
    let bytes = letters::unsealed(text)?;
    let (first, bytes) = bytes.split_first().ok_or_else(|| Refusal::file("code-changed"))?;
    let shorthand = shorthands.iter().find(|shorthand| shorthand.mark == first & !IS_LONG);
    let shorthand = shorthand.ok_or_else(|| Refusal::file("code-newer"))?;
    let (outline, mut coder) = if first & IS_LONG == 0 {
        let mut coder = Coder::reading(bytes);
        (Summary::default().pass(shorthand, &mut coder), coder)
    } else {
        outline::unpack(bytes, shorthand.words).map(|(outline, rest)| (outline, Coder::reading(rest)))?
    };
    let xml = Xml::parse(&outline).map_err(|_| Refusal::file("code-changed"))?;
    let root = xml.root();
    let size = ivec2(root.number("width", 0)?, root.number("height", 0)?);
    let cells = check_size(root, size).map_err(|_| too_large())?.element_product() as usize;
    let count = outline.matches(NO_TILES).count();
    if count.max(1).saturating_mul(cells) > MOST_TILES {
        return Err(too_large());
    }
    let name = Source::name_for(Properties::of(root).text("title").unwrap_or_default(), "tmx");
    let mut layers = vec![vec![0; cells]; count];
    tiles::pass(&mut layers, size, &homes(root, count, shorthand), Method::Guessed, &mut coder);
    let written = |number: &u32| number.checked_ilog10().unwrap_or(0) as usize + "0,".len();
    if outline.len() + layers.iter().flatten().map(written).sum::<usize>() > LARGEST_FILE_MIB << 20 {
        return Err(too_large());
    }
    Ok(Source::new(name, Plain { outline: outline.clone(), size, layers }.write()))
}

/// The number of each tile whose usual layer is among the map's first `count`, with that layer's place.
fn homes(root: Element, count: usize, shorthand: &Shorthand) -> Vec<(u32, usize)> {
    let layers = root.children().filter(|child| child.is("layer")).take(count);
    let names: Vec<_> = layers.map(|layer| layer.word("name")).collect();
    let home = |(number, digit): (u32, char)| {
        let usual = shorthand.layers.get(digit.to_digit(10)? as usize)?;
        Some((number, names.iter().position(|name| name == usual)?))
    };
    (1..).zip(shorthand.homes.chars()).filter_map(home).collect()
}
