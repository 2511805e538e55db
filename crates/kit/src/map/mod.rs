//! Tiled maps (`.tmx`), as a game turns them into its stages. `docs/maps.md` gives the limits.
//!
//! The `tiled` crate is not used: it gives no line numbers, and panics or grows without bound on files
//! that players can make. Guarding against that takes a whole reading of the file, which is this one.
//!
//! Names of kinds, layers and properties come out trimmed and in lower case.

mod layer;
mod object;
mod properties;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

pub use layer::{Layer, Tile};
pub use object::{Object, Shape};
pub use properties::Properties;

use self::tileset::Tilesets;
use self::xml::{Element, Xml};
use crate::{Blame, IVec2, Refusal, Source, Vec2, decode_text, ivec2, vec2};

const LARGEST_FILE_MIB: usize = 16;
const LONGEST_SIDE_TILES: i32 = 8192;
const MOST_TILES: usize = 4_000_000;
const MOST_OBJECTS: usize = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// In tiles.
    pub size: IVec2,
    /// In pixels.
    pub tile_size: IVec2,
    pub properties: Properties,
    /// From the bottom one up, out of their groups. Hidden layers count: hiding is an aid to editing.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

impl Map {
    /// Reads a map for `game`, whose own `.tsx` is `tileset`. That stands in for the map's external
    /// tileset, so a map works wherever it is moved. Each of its tiles names its kind in `type`.
    ///
    /// A map says whose it is by its property `game`, or else by a tileset named after the game.
    pub fn read(source: &Source, game: &str, tileset: &str) -> Result<Self, Refusal> {
        let name = source.name.to_lowercase();
        let is_named_a_map = name.ends_with(".tmx");
        if source.bytes.len() > LARGEST_FILE_MIB << 20 {
            let too_large = Refusal::file("map-too-large").with("limit", LARGEST_FILE_MIB);
            return Err(if is_named_a_map { too_large } else { Refusal::foreign() });
        }
        let text = decode_text(&source.bytes);
        if is_named_a_map && text.trim().is_empty() {
            return Err(Refusal::file("map-empty"));
        }
        if !text.trim_start().starts_with('<') {
            let is_a_map = is_named_a_map || name.ends_with(".tmj") || text.contains("\"tiledversion\"");
            return Err(if is_a_map { Refusal::file("map-not-tmx") } else { Refusal::foreign() });
        }
        let xml = Xml::parse(&text)?;
        let root = xml.root();
        if !root.is("map") {
            return Err(Refusal::foreign());
        }
        let properties = Properties::of(root);
        check_owner(root, &properties, game)?;
        check_form(root)?;

        let size = ivec2(root.number("width", 0)?, root.number("height", 0)?);
        if size.min_element() < 1 || size.max_element() > LONGEST_SIDE_TILES {
            return Err(root.refuse("map-size").with("limit", LONGEST_SIDE_TILES));
        }
        let side =
            |name: &str| root.number(name, std::num::NonZeroU16::MIN).map(|side| i32::from(side.get()));
        let tile_size = ivec2(side("tilewidth")?, side("tileheight")?);
        let mut map = Self { size, tile_size, properties, layers: Vec::new(), objects: Vec::new() };
        map.add_layers(root, Vec2::ZERO, &Tilesets::read(root, game, tileset)?)?;
        Ok(map)
    }

    /// Every tile of every layer with its cell, from the bottom layer up.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile<'_>)> {
        self.layers.iter().flat_map(Layer::tiles)
    }

    /// The cell under a point in the map's pixels.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        (point / self.tile_size.as_vec2()).floor().as_ivec2()
    }

    fn add_layers(&mut self, group: Element, offset: Vec2, tilesets: &Tilesets) -> Result<(), Refusal> {
        for child in group.children() {
            let offset = offset + vec2(child.length("offsetx")?, child.length("offsety")?);
            if child.is("group") {
                self.add_layers(child, offset, tilesets)?;
            } else if child.is("layer") {
                if (self.layers.len() + 1) * self.size.element_product() as usize > MOST_TILES {
                    return Err(child.refuse("map-too-many-tiles").with("limit", MOST_TILES));
                }
                self.layers.push(Layer::read(child, self.size, tilesets)?);
            } else if child.is("objectgroup") {
                for object in child.children().filter(|object| object.is("object")) {
                    if self.objects.len() == MOST_OBJECTS {
                        return Err(object.refuse("map-too-many-objects").with("limit", MOST_OBJECTS));
                    }
                    self.objects.push(Object::read(object, offset, tilesets)?);
                }
            }
        }
        Ok(())
    }
}

fn check_owner(root: Element, properties: &Properties, game: &str) -> Result<(), Refusal> {
    let foreign = |refusal: Refusal| Err(Refusal { blame: Blame::Foreign, ..refusal });
    match properties.word("game") {
        Some(owner) if owner == game => Ok(()),
        Some(owner) => foreign(Refusal::file("map-other-game").with("game", owner)),
        None if root.children().any(|child| child.is("tileset") && tileset::name_of(child) == game) => Ok(()),
        None => foreign(Refusal::file("map-no-game")),
    }
}

fn check_form(root: Element) -> Result<(), Refusal> {
    let orientation = root.word("orientation");
    if !["", "orthogonal"].contains(&orientation.as_str()) {
        return Err(root.refuse("map-not-orthogonal").with("orientation", orientation));
    }
    if root.number("infinite", 0)? == 0 { Ok(()) } else { Err(root.refuse("map-infinite")) }
}
