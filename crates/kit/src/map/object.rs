use super::tileset::Tilesets;
use super::xml::{Element, quoted};
use super::{Properties, Tile};
use crate::{IVec2, Refusal, Vec2, vec2};

/// An object of any object layer. Positions are in the map's pixels, with the offsets of its layer and
/// groups, and its rotation, already applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub id: u32,
    /// In lower case.
    pub name: String,
    /// Its own type or class, or else its tile's; empty if it has neither.
    pub kind: String,
    pub shape: Shape,
    /// Of its box; for a point or a line, its position.
    pub centre: Vec2,
    /// Of its box, before rotation.
    pub size: Vec2,
    /// Clockwise.
    pub radians: f32,
    /// Whether it is a tile that was flipped left to right.
    pub is_mirrored: bool,
    pub properties: Properties,
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Point,
    Rectangle,
    Ellipse,
    Polyline(Vec<Vec2>),
    Polygon(Vec<Vec2>),
    Tile,
    /// An author's remark, which games pass over.
    Text,
}

impl Object {
    pub(super) fn read(object: Element, offset: Vec2, tilesets: &Tilesets) -> Result<Self, Refusal> {
        if object.attribute("template").is_some() {
            return Err(object.refuse("map-template"));
        }
        let anchor = offset + vec2(object.length("x")?, object.length("y")?);
        let size = vec2(object.length("width")?, object.length("height")?);
        let radians = object.length("rotation")?.to_radians();
        let place = |local: Vec2| anchor + Vec2::from_angle(radians).rotate(local);
        let tile = match object.number("gid", 0)? {
            0 => None,
            number => Some(
                Tile::new(number, tilesets).ok_or_else(|| Tilesets::refuse(number).on_line(object.line()))?,
            ),
        };
        let shape = if tile.is_some() { Shape::Tile } else { read_shape(object, place)? };
        // Tiled holds a tile by its bottom left corner, and anything else by its top left.
        let to_centre = size / 2.0 * vec2(1.0, if tile.is_some() { -1.0 } else { 1.0 });
        let own_kind = Some(object.kind()).filter(|kind| !kind.is_empty());
        Ok(Self {
            id: object.number("id", 0)?,
            name: object.word("name"),
            kind: own_kind.or(tile.map(|tile| tile.kind.to_owned())).unwrap_or_default(),
            shape,
            centre: place(to_centre),
            size,
            radians,
            is_mirrored: tile.is_some_and(|tile| tile.turn(IVec2::X).x < 0),
            properties: Properties::of(object),
            line: object.line(),
        })
    }

    /// A refusal that points at this object.
    pub fn refuse(&self, message: &'static str) -> Refusal {
        Refusal::file(message).on_line(self.line)
    }

    /// For an object whose kind the game does not know.
    pub fn refuse_kind(&self, known: &[&str]) -> Refusal {
        self.refuse("map-unknown-object").with("kind", quoted(&self.kind)).with("known", known.join(", "))
    }
}

fn read_shape(object: Element, place: impl Fn(Vec2) -> Vec2) -> Result<Shape, Refusal> {
    let points = |line: Element| -> Result<Vec<Vec2>, Refusal> {
        let listed = line.attribute("points").unwrap_or_default();
        let numbers = listed.split([',', ' ']).filter(|number| !number.is_empty());
        let numbers: Vec<_> =
            numbers.map(|number| line.length_in("points", number)).collect::<Result<_, _>>()?;
        match numbers.as_chunks() {
            (pairs @ [_, _, ..], []) => Ok(pairs.iter().map(|pair| place(Vec2::from_array(*pair))).collect()),
            _ => Err(line.refuse_value("points", listed)),
        }
    };
    Ok(match object.children().find(|child| !child.is("properties")) {
        Some(shape) if shape.is("point") => Shape::Point,
        Some(shape) if shape.is("ellipse") => Shape::Ellipse,
        Some(shape) if shape.is("polyline") => Shape::Polyline(points(shape)?),
        Some(shape) if shape.is("polygon") => Shape::Polygon(points(shape)?),
        Some(shape) if shape.is("text") => Shape::Text,
        _ => Shape::Rectangle,
    })
}
