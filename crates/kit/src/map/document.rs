//! A map that is being edited. It keeps all that its file holds, understood or not, and writes it back.

use std::rc::Rc;

use audio::decode_text;
use glam::{IVec2, Vec2, vec2};

use super::beside::Beside;
use super::contents::Map;
use super::data;
use super::legend::Legend;
use super::marker::Marker;
use super::node::{Child, Node, rounded};
use super::plain::{self, DECLARATION, Plain, layer_node};
use super::properties::Properties;
use super::tile_rows::TileRows;
use super::tileset::{FLIP_BITS, Recogniser, Tilesets};
use super::xml::{Element, Xml};
use crate::request::Refusal;
use crate::source::Source;

/// It clones cheaply, since a clone shares whatever neither has changed.
#[derive(Clone, Debug)]
pub struct Document {
    /// The map's element, less its tiles and objects, among the comments around it.
    outline: Rc<Vec<Child>>,
    /// In the file's order, as are the markers.
    pub(crate) layers: Vec<TileRows>,
    pub(crate) markers: Rc<Vec<Marker>>,
    size: IVec2,
    tile_size: IVec2,
    tilesets: Tilesets,
    /// Without its bytes. It finds the files beside the map.
    file: Source,
    is_conversion: bool,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.differs_only_in_tiles(other) && self.layers == other.layers
    }
}

impl Document {
    /// It need not be playable. A map in JSON, or an infinite one, [is converted](Document::is_conversion).
    pub fn read(source: &Source, legend: &Legend) -> Result<Self, Refusal> {
        let map = Map::as_drawn(source, legend)?;
        let text = decode_text(&source.bytes);
        let xml = Xml::parse(&text).ok().filter(|xml| is_finite(xml.root()));
        let Some(xml) = xml else {
            return Ok(Self { is_conversion: true, ..Self::of_map(&map, &source.name, legend)? });
        };
        let (root, mut file) = (xml.root(), source.clone());
        file.bytes = Vec::new();
        let top = root.node().document().root().children();
        let mut outline: Vec<_> = top.filter_map(|child| Child::of(child, false)).collect();
        let mut document = Self {
            outline: Rc::default(),
            layers: Vec::new(),
            markers: Rc::default(),
            size: map.size,
            tile_size: map.tile_size,
            tilesets: Recogniser::new(root, legend)?.tilesets(root, "", &mut Beside::new(source))?,
            file,
            is_conversion: false,
        };
        document.take_layers(root, Vec2::ZERO, &mut 0)?;
        for_each_layer(root_of(&mut outline), &mut |layer| {
            layer.children.retain(|child| !matches!(child, Child::Node(node) if node.is("object")));
            layer.child_mut("data").into_iter().for_each(|data| data.children.clear());
        });
        Ok(Self { outline: Rc::new(outline), ..document })
    }

    /// With only what is played of `map`.
    pub fn of_map(map: &Map, name: &str, legend: &Legend) -> Result<Self, Refusal> {
        Self::read(&Source::new(name, Plain::of(map, legend)?.write()), legend)
    }

    /// With these empty layers.
    pub fn blank(legend: &Legend, size: IVec2, tile_size: IVec2, layers: &[&str]) -> Result<Self, Refusal> {
        let mut properties = Properties::default();
        properties.set("game", legend.game);
        let mut text = String::new();
        plain::root(legend.game, size, tile_size, &properties).write(Some(0), &mut text);
        let mut document = Self::read(&Source::new("blank.tmx", text), legend)?;
        layers.iter().for_each(|name| _ = document.add_layer(name));
        Ok(document)
    }

    /// Whether it holds only what is played of its file, which must then not be written over.
    pub fn is_conversion(&self) -> bool {
        self.is_conversion
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// In pixels.
    pub fn tile_size(&self) -> IVec2 {
        self.tile_size
    }

    /// Its file as it would be written now, under `name`.
    pub fn source(&self, name: &str) -> Source {
        let mut outline = Vec::clone(&self.outline);
        let (mut layers, mut group) = (self.layers.iter(), 0);
        let mut markers = Vec::from_iter(self.markers.iter());
        markers.sort_by_key(|marker| marker.group);
        let mut markers = markers.into_iter().peekable();
        for_each_layer(root_of(&mut outline), &mut |node| {
            if node.is("objectgroup") {
                while let Some(marker) = markers.next_if(|marker| marker.group == group) {
                    node.add(marker.node.clone());
                }
                group += 1;
            } else if let Some((data, layer)) = node.child_mut("data").zip(layers.next()) {
                layer.write(data);
            }
        });
        let mut text = DECLARATION.to_owned();
        for child in &outline {
            child.write(Some(0), &mut text);
            text.push('\n');
        }
        let mut source = self.file.clone();
        (source.name, source.bytes, source.path) = (name.to_owned(), text.into_bytes(), None);
        source
    }

    /// One of the map's own. `name` is in lower case.
    pub fn property(&self, name: &str) -> Option<&str> {
        self.root()?.property(name)
    }

    /// An empty value removes it.
    pub fn set_property(&mut self, name: &str, value: &str) {
        if self.property(name).unwrap_or_default() != value {
            self.root_mut().set_property(name, value);
        }
    }

    /// Each object's kind, its name, and its middle in the map's pixels.
    pub fn objects(&self) -> impl Iterator<Item = (&str, &str, Vec2)> {
        self.markers.iter().map(|marker| (marker.kind.as_str(), marker.name(), marker.centre()))
    }

    pub(crate) fn layer_property(&self, layer: usize, name: &str) -> Option<&str> {
        tile_layers(self.root()?).get(layer)?.property(name)
    }

    pub(crate) fn set_layer_property(&mut self, layer: usize, name: &str, value: &str) {
        self.layers[layer].is_plain = false;
        at_tile_layer(self.root_mut(), &mut { layer }, &mut |parent, place| {
            if let Child::Node(node) = &mut parent.children[place] {
                node.set_property(name, value);
            }
        });
    }

    /// Gives the place of a layer that holds only the tiles on these cells. If `layer` has more, that is a new one
    /// like it, right above it.
    pub(crate) fn set_apart(&mut self, layer: usize, cells: &[IVec2]) -> usize {
        let old = &mut self.layers[layer];
        if old.rows.iter().flat_map(|row| row.iter()).filter(|tile| **tile != 0).count() == cells.len() {
            return layer;
        }
        let mut new = TileRows { rows: TileRows::empty("", self.size).rows, ..old.clone() };
        for cell in cells {
            new.set(*cell, old.get(*cell).unwrap_or(0));
            old.set(*cell, 0);
        }
        self.layers.insert(layer + 1, new);
        let node = self.root().and_then(|root| tile_layers(root).get(layer).copied()).cloned();
        let node = self.numbered(node.unwrap_or_default(), "nextlayerid");
        at_tile_layer(self.root_mut(), &mut { layer }, &mut |parent, place| {
            parent.children.insert(place + 1, Child::Node(node.clone()))
        });
        layer + 1
    }

    pub(super) fn differs_only_in_tiles(&self, other: &Self) -> bool {
        self.outline == other.outline
            && (Rc::ptr_eq(&self.markers, &other.markers) || self.markers == other.markers)
    }

    /// It grows and shrinks at its right, and at its top or else its foot. The first layer's edges are
    /// drawn out over the new cells. Objects past the new edge stay.
    pub fn resize(&mut self, size: IVec2, is_at_top: bool) {
        let drop = if is_at_top { size.y - self.size.y } else { 0 };
        for (index, layer) in self.layers.iter_mut().enumerate() {
            layer.resize(size, drop, index == 0);
        }
        let by = Vec2::Y * (drop * self.tile_size.y) as f32;
        Rc::make_mut(&mut self.markers).iter_mut().for_each(|marker| marker.shift(by));
        let set_size = |node: &mut Node| {
            node.set("width", size.x);
            node.set("height", size.y);
        };
        set_size(self.root_mut());
        for_each_layer(self.root_mut(), &mut |node| {
            if node.is("layer") {
                set_size(node);
            }
        });
        self.size = size;
    }

    /// `None` for an empty cell, and for a tile that the game does not know.
    pub(crate) fn kind_of(&self, number: u32) -> Option<&str> {
        self.tilesets.find(Some(number).filter(|number| number & !FLIP_BITS != 0)?).ok()?.1
    }

    /// `None` if the map's tilesets lack it.
    pub(crate) fn number_of(&self, kind: &str) -> Option<u32> {
        self.tilesets.number_of(kind)
    }

    /// Gives its place among the layers.
    pub(crate) fn add_layer(&mut self, name: &str) -> usize {
        // Tiled packs all of a map's layers as it found the last.
        let packing = self.root().and_then(|root| tile_layers(root).pop()?.child("data")).cloned();
        let node = layer_node(name, self.size).holding(packing.unwrap_or_else(|| Node::new("data")));
        let node = self.numbered(node, "nextlayerid");
        self.root_mut().add(node);
        self.layers.push(TileRows::empty(name, self.size));
        self.layers.len() - 1
    }

    /// An object of `kind` over a box of the map's pixels. `inside` is the XML of its properties and shape.
    pub(crate) fn add_object(&mut self, kind: &str, at: Vec2, size: Vec2, inside: &str) {
        let Ok(mut node) =
            Xml::parse(&format!("<object>{inside}</object>")).map(|xml| Node::of(xml.root().node()))
        else {
            return debug_assert!(false, "{kind} is not well-formed");
        };
        node = node.with("type", kind).with("x", rounded(at.x)).with("y", rounded(at.y));
        if size != Vec2::ZERO {
            node = node.with("width", rounded(size.x)).with("height", rounded(size.y));
        }
        let group = self.plain_group();
        self.add_marker(Marker { kind: kind.to_owned(), node, group, offset: Vec2::ZERO }, true);
    }

    /// One that `is_new` gets an id of its own.
    pub(crate) fn add_marker(&mut self, mut marker: Marker, is_new: bool) {
        if is_new {
            marker.node = self.numbered(marker.node, "nextobjectid");
        }
        Rc::make_mut(&mut self.markers).push(marker);
    }

    /// The place of an object layer with no offset, which is made if there is none.
    fn plain_group(&mut self) -> usize {
        let (mut count, mut found) = (0, None);
        for top in self.root_mut().nodes_mut() {
            if top.is("objectgroup") {
                let is_plain = top.length("offsetx") == 0.0 && top.length("offsety") == 0.0;
                found = found.or(is_plain.then_some(count));
                count += 1;
            } else if top.is("group") {
                for_each_layer(top, &mut |inner| count += usize::from(inner.is("objectgroup")));
            }
        }
        found.unwrap_or_else(|| {
            let node = self.numbered(Node::new("objectgroup").with("name", "objects"), "nextlayerid");
            self.root_mut().add(node);
            count
        })
    }

    /// With the next id, if the map keeps count. Tiled numbers whatever has none.
    fn numbered(&mut self, mut node: Node, counter: &str) -> Node {
        node.unset("id");
        // Tiled's export can leave the count behind the ids.
        let taken = self.markers.iter().filter_map(|marker| marker.node.get("id")?.parse::<u32>().ok());
        let least = taken.max().filter(|_| node.is("object")).map_or(0, |id| id.saturating_add(1));
        let root = self.root_mut();
        if let Some(id) = root.get(counter).and_then(|id| id.parse::<u32>().ok()).map(|id| id.max(least)) {
            root.set(counter, id.saturating_add(1));
            node.attributes.insert(0, ("id".to_owned(), id.to_string()));
        }
        node
    }

    fn root(&self) -> Option<&Node> {
        self.outline.iter().find_map(|child| if let Child::Node(root) = child { Some(root) } else { None })
    }

    fn root_mut(&mut self) -> &mut Node {
        root_of(Rc::make_mut(&mut self.outline).as_mut_slice())
    }

    fn take_layers(&mut self, parent: Element, offset: Vec2, groups: &mut usize) -> Result<(), Refusal> {
        for child in parent.children() {
            let offset = offset + child.lengths("offsetx", "offsety")?;
            if child.is("group") {
                self.take_layers(child, offset, groups)?;
            } else if let Some(data) = child.child("data").filter(|_| child.is("layer")) {
                let numbers =
                    data::decode(data, data, self.size.element_product() as usize)?.unwrap_or_default();
                self.layers.push(TileRows {
                    name: child.word("name"),
                    is_plain: offset == Vec2::ZERO && child.child("properties").is_none(),
                    shift: (offset / vec2(self.tile_size.x as f32, self.tile_size.y as f32) + 0.5)
                        .floor()
                        .as_ivec2(),
                    rows: numbers.chunks(self.size.x as usize).map(|row| Rc::new(row.to_vec())).collect(),
                });
            } else if child.is("objectgroup") {
                for object in child.children().filter(|object| object.is("object")) {
                    let of_tile = self.kind_of(object.number("gid", 0)?).unwrap_or_default().to_owned();
                    let kind = Some(object.kind()).filter(|kind| !kind.is_empty()).unwrap_or(of_tile);
                    let marker = Marker { kind, node: Node::of(object.node()), group: *groups, offset };
                    self.add_marker(marker, false);
                }
                *groups += 1;
            }
        }
        Ok(())
    }
}

fn is_finite(map: Element) -> bool {
    map.flag("infinite") != Some(true)
        && !map.node().descendants().any(|node| node.tag_name().name().eq_ignore_ascii_case("chunk"))
}

fn tile_layers(parent: &Node) -> Vec<&Node> {
    let inside = |node| if Node::is(node, "group") { tile_layers(node) } else { vec![node] };
    parent.nodes().flat_map(inside).filter(|node| node.is("layer")).collect()
}

/// Visits the parent of the tile layer that has so many `before` it, with its place among the children.
fn at_tile_layer(parent: &mut Node, before: &mut usize, visit: &mut dyn FnMut(&mut Node, usize)) -> bool {
    for place in 0..parent.children.len() {
        let Child::Node(node) = &mut parent.children[place] else { continue };
        if node.is("group") && at_tile_layer(node, before, visit) {
            return true;
        } else if node.is("layer") && *before == 0 {
            visit(parent, place);
            return true;
        }
        *before -= usize::from(node.is("layer"));
    }
    false
}

fn root_of(outline: &mut [Child]) -> &mut Node {
    let mut nodes =
        outline.iter_mut().filter_map(|child| if let Child::Node(root) = child { Some(root) } else { None });
    nodes.next().expect("well-formed XML has an element")
}

/// Of tiles and of objects, in the file's order.
fn for_each_layer(parent: &mut Node, visit: &mut dyn FnMut(&mut Node)) {
    for node in parent.nodes_mut() {
        if node.is("group") {
            for_each_layer(node, visit);
        } else if node.is("layer") || node.is("objectgroup") {
            visit(node);
        }
    }
}
