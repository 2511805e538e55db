//! A map written again with only what is played: finite, with one tileset, and with no groups or templates.

use glam::{IVec2, Vec2, vec2};

use super::contents::Map;
use super::legend::Legend;
use super::node::{Node, rounded};
use super::object::{Object, Shape};
use super::properties::Properties;
use super::tileset::{FLIP_BITS, Tileset};
use crate::request::Refusal;

pub(super) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
/// What stands in an outline for each layer's tiles.
pub(super) const NO_TILES: &str = "<data/>";

pub(super) struct Plain {
    /// The map's XML, with [`NO_TILES`] in each layer.
    pub outline: String,
    pub size: IVec2,
    /// Each layer's numbers, row by row.
    pub layers: Vec<Vec<u32>>,
}

impl Plain {
    pub fn of(map: &Map, legend: &Legend) -> Result<Self, Refusal> {
        let tileset = Tileset::of_game(legend)?;
        let mut properties = map.properties.clone();
        properties.set("game", legend.game);
        let mut root = root(legend.game, map.size, map.tile_size, &properties);
        let mut layers: Vec<Vec<u32>> = Vec::new();
        for layer in &map.layers {
            let Some((_, first)) = layer.tiles().next() else { continue };
            let mut numbers = vec![0; map.size.element_product() as usize];
            for (cell, tile) in layer.tiles() {
                let unknown = || Refusal::file("map-tile-not-ours").with("kind", tile.kind).at_cell(cell);
                let id = tileset.id_of(tile.kind).ok_or_else(unknown)?;
                numbers[(cell.y * map.size.x + cell.x) as usize] = (id + 1) | tile.number & FLIP_BITS;
            }
            let mut node = layer_node(&layer.label, map.size);
            if first.nudge != Vec2::ZERO {
                node = node.with("offsetx", rounded(first.nudge.x)).with("offsety", rounded(first.nudge.y));
            }
            add_properties(&mut node, &layer.properties);
            node.add(Node::new("data"));
            // The editor adds a layer where two pieces share a cell, and it outlasts them.
            let is_bare = layer.properties == Properties::default();
            let namesake = layers.last_mut().filter(|_| is_bare && root.nodes().next_back() == Some(&node));
            match namesake
                .filter(|below| below.iter().zip(&numbers).all(|(below, above)| *below.min(above) == 0))
            {
                Some(below) => below.iter_mut().zip(numbers).for_each(|(below, above)| *below |= above),
                None => {
                    root.add(node);
                    layers.push(numbers);
                }
            }
        }
        if !map.objects.is_empty() {
            let group = Node::new("objectgroup").with("name", "objects");
            root.add(
                map.objects.iter().map(|object| object_node(object, &tileset)).fold(group, Node::holding),
            );
        }
        let mut outline = String::new();
        root.write(Some(0), &mut outline);
        Ok(Self { outline, size: map.size, layers })
    }

    /// The whole file.
    pub fn write(&self) -> String {
        let mut text = DECLARATION.to_owned();
        let mut layers = self.layers.iter();
        for part in self.outline.split(NO_TILES) {
            text += part;
            if let Some(numbers) = layers.next() {
                text +=
                    &format!("<data encoding=\"csv\">{}</data>", csv(numbers.chunks(self.size.x as usize)));
            }
        }
        text + "\n"
    }
}

pub(super) fn csv<'a>(rows: impl Iterator<Item = &'a [u32]>) -> String {
    let mut text = String::new();
    for row in rows {
        text.push('\n');
        for number in row {
            match char::from_digit(*number, 10) {
                Some(digit) => text.push(digit),
                None => text += &number.to_string(),
            }
            text.push(',');
        }
    }
    text.pop();
    text + "\n"
}

pub(super) fn root(game: &str, size: IVec2, tile_size: IVec2, properties: &Properties) -> Node {
    let mut root = Node::new("map").with("version", "1.8").with("orientation", "orthogonal");
    root = root.with("width", size.x).with("height", size.y);
    root = root.with("tilewidth", tile_size.x).with("tileheight", tile_size.y);
    add_properties(&mut root, properties);
    root.holding(Node::new("tileset").with("firstgid", 1).with("source", format!("{game}.tsx")))
}

pub(super) fn layer_node(name: &str, size: IVec2) -> Node {
    Node::new("layer").with("name", name).with("width", size.x).with("height", size.y)
}

pub(super) fn points_text(points: impl Iterator<Item = Vec2>) -> String {
    points.map(|point| format!("{},{}", rounded(point.x), rounded(point.y))).collect::<Vec<_>>().join(" ")
}

fn add_properties(owner: &mut Node, properties: &Properties) {
    let listed =
        properties.all().map(|(name, value)| Node::new("property").with("name", name).with("value", value));
    let node = listed.fold(Node::new("properties"), Node::holding);
    if !node.children.is_empty() {
        owner.add(node);
    }
}

fn object_node(object: &Object, tileset: &Tileset) -> Node {
    let mut node = Node::new("object");
    if !object.name.is_empty() {
        node.set("name", &object.name);
    }
    node.set("type", &object.kind);
    let tile = object.flips.zip(tileset.id_of(&object.kind));
    tile.into_iter().for_each(|(flips, id)| node.set("gid", (id + 1) | flips));
    // A line's points are turned already.
    let (size, radians) =
        if object.points().is_some() { (Vec2::ZERO, 0.0) } else { (object.size, object.radians) };
    let to_centre = size * if tile.is_some() { vec2(0.5, -0.5) } else { Vec2::splat(0.5) };
    let corner = object.centre - Vec2::from_angle(radians).rotate(to_centre);
    node = node.with("x", rounded(corner.x)).with("y", rounded(corner.y));
    if size != Vec2::ZERO {
        node = node.with("width", rounded(size.x)).with("height", rounded(size.y));
    }
    if radians != 0.0 {
        node.set("rotation", rounded(radians.to_degrees()));
    }
    add_properties(&mut node, &object.properties);
    let line = |name: &str, points: &[Vec2]| {
        Node::new(name).with("points", points_text(points.iter().map(|point| *point - corner)))
    };
    match &object.shape {
        Shape::Point => node.holding(Node::new("point")),
        Shape::Ellipse => node.holding(Node::new("ellipse")),
        Shape::Polyline(points) => node.holding(line("polyline", points)),
        Shape::Polygon(points) => node.holding(line("polygon", points)),
        Shape::Rectangle | Shape::Tile => node,
    }
}
