use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};

use super::Properties;
use super::tileset::Tilesets;
use super::xml::{Element, quoted};
use crate::{IVec2, Refusal, ivec2};

/// A tile layer, as large as the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub name: String,
    pub properties: Properties,
    size: IVec2,
    numbers: Vec<u32>,
    tilesets: Tilesets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile<'a> {
    pub kind: &'a str,
    /// With its flips.
    number: u32,
}

impl<'a> Tile<'a> {
    pub(super) fn new(number: u32, tilesets: &'a Tilesets) -> Option<Self> {
        Some(Self { kind: tilesets.kind(number)?, number })
    }

    /// Where an arrow that points along `direction` in the tileset points, now that the tile is flipped
    /// or turned.
    pub fn turn(self, direction: IVec2) -> IVec2 {
        let sign = |bit: u32| if self.number >> bit & 1 == 1 { -1 } else { 1 };
        let transposed = if sign(29) < 0 { ivec2(direction.y, direction.x) } else { direction };
        transposed * ivec2(sign(31), sign(30))
    }
}

impl Layer {
    pub(super) fn read(layer: Element, size: IVec2, tilesets: &Tilesets) -> Result<Self, Refusal> {
        let name = layer.word("name");
        let expected = size.element_product() as usize;
        let refuse = |message: &'static str| layer.refuse(message).with("layer", quoted(&name));
        let data = layer.child("data").ok_or_else(|| refuse("map-layer-data"))?;
        // One more than is wanted shows that there are too many, without reading them all.
        let numbers = decode(data, expected + 1)?.ok_or_else(|| refuse("map-layer-data"))?;
        if numbers.len() != expected {
            return Err(refuse("map-layer-length").with("expected", expected));
        }
        let is_unknown =
            |number: &u32| number & !super::tileset::FLIP_BITS != 0 && tilesets.kind(*number).is_none();
        if let Some(index) = numbers.iter().position(is_unknown) {
            return Err(Tilesets::refuse(numbers[index]).on_line(layer.line()).at_cell(cell_of(index, size)));
        }
        Ok(Self { name, properties: Properties::of(layer), size, numbers, tilesets: tilesets.clone() })
    }

    /// `None` where it is empty, and outside the map.
    pub fn get(&self, cell: IVec2) -> Option<Tile<'_>> {
        let is_inside = cell.min_element() >= 0 && cell.cmplt(self.size).all();
        Tile::new(is_inside.then(|| self.numbers[(cell.y * self.size.x + cell.x) as usize])?, &self.tilesets)
    }

    /// Row by row, from the top.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile<'_>)> {
        let numbered = self.numbers.iter().enumerate();
        numbered.filter_map(|(index, number)| {
            Some((cell_of(index, self.size), Tile::new(*number, &self.tilesets)?))
        })
    }
}

fn cell_of(index: usize, size: IVec2) -> IVec2 {
    ivec2(index as i32 % size.x, index as i32 / size.x)
}

/// At most `limit` numbers; `None` if the data is damaged.
fn decode(data: Element, limit: usize) -> Result<Option<Vec<u32>>, Refusal> {
    let packed = || {
        let letters: Vec<_> = data.text().bytes().filter(|letter| !letter.is_ascii_whitespace()).collect();
        base64::prelude::BASE64_STANDARD.decode(letters).ok()
    };
    Ok(match (data.word("encoding").as_str(), data.word("compression").as_str()) {
        ("", _) => data.children().take(limit).map(|tile| tile.number("gid", 0).ok()).collect(),
        ("csv", _) => {
            let words = data.text().split([',', '\n', '\r']).map(str::trim).filter(|word| !word.is_empty());
            words.take(limit).map(|word| word.parse().ok()).collect()
        }
        ("base64", "") => packed().and_then(|bytes| unpack(&bytes[..], limit)),
        ("base64", "zlib") => packed().and_then(|bytes| unpack(ZlibDecoder::new(&bytes[..]), limit)),
        ("base64", "gzip") => packed().and_then(|bytes| unpack(GzDecoder::new(&bytes[..]), limit)),
        (encoding, compression) => {
            return Err(data
                .refuse("map-encoding")
                .with("format", quoted(format!("{encoding} {compression}").trim())));
        }
    })
}

fn unpack(packed: impl Read, limit: usize) -> Option<Vec<u32>> {
    let mut bytes = Vec::new();
    packed.take(4 * limit as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
