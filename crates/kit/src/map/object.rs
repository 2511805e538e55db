use glam::{IVec2, Vec2, ivec2};

use super::layer::flip;
use super::properties::Properties;
use super::tileset::{BOTTOM_LEFT, FLIP_BITS, Tileset, Tilesets};
use super::xml::{Element, quoted};
use crate::request::Refusal;

/// An object of any object layer. Positions are in the map's pixels, with the offsets of its layer and
/// groups, its alignment and its rotation already applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// In lower case.
    pub name: String,
    /// Its own type or class, or else its template's, or else its tile's.
    pub kind: String,
    pub shape: Shape,
    /// Of its box; for a point or a line, its position.
    pub centre: Vec2,
    /// Of its box, before rotation.
    pub size: Vec2,
    pub properties: Properties,
    pub line: u32,
    /// Clockwise.
    pub(super) radians: f32,
    /// If it is a tile.
    pub(super) flips: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    Point,
    #[default]
    Rectangle,
    Ellipse,
    Polyline(Vec<Vec2>),
    Polygon(Vec<Vec2>),
    Tile,
}

impl Object {
    /// Where an arrow that points along `direction` in the tileset points, to the nearest quarter turn,
    /// now that the object is flipped and rotated. Only a tile has an arrow to turn.
    pub fn turn(&self, direction: IVec2) -> IVec2 {
        let Some(flips) = self.flips else { return direction };
        (0..self.quarter_turns()).fold(flip(flips, direction), |way, _| ivec2(-way.y, way.x))
    }

    /// Its box's width and height as it is shown, to the nearest quarter turn.
    pub fn turned_size(&self) -> Vec2 {
        if self.quarter_turns() % 2 == 1 { Vec2::new(self.size.y, self.size.x) } else { self.size }
    }

    fn quarter_turns(&self) -> i32 {
        ((self.radians / std::f32::consts::FRAC_PI_2).round() as i32).rem_euclid(4)
    }

    /// Those of a polyline or a polygon.
    pub fn points(&self) -> Option<&[Vec2]> {
        match &self.shape {
            Shape::Polyline(points) | Shape::Polygon(points) => Some(points),
            _ => None,
        }
    }

    /// A refusal that points at this object.
    pub fn refuse(&self, message: &'static str) -> Refusal {
        Refusal::file(message).on_line(self.line)
    }

    /// For an object whose kind the game does not know.
    pub fn refuse_kind(&self, known: &[&str]) -> Refusal {
        self.refuse("map-unknown-object").with("kind", quoted(&self.kind)).with("known", known.join(", "))
    }

    pub(super) fn move_points(&mut self, to: impl Fn(Vec2) -> Vec2) {
        self.centre = to(self.centre);
        if let Shape::Polyline(points) | Shape::Polygon(points) = &mut self.shape {
            points.iter_mut().for_each(|point| *point = to(*point));
        }
    }
}

/// An object as a map or a template writes it, before it has a place.
#[derive(Clone, Default)]
pub(super) struct Sketch {
    pub name: String,
    pub kind: String,
    pub is_hidden: bool,
    pub is_text: bool,
    pub tile: Option<SketchedTile>,
    shape: Shape,
    size: Vec2,
    degrees: f32,
    properties: Properties,
}

#[derive(Clone)]
pub(super) struct SketchedTile {
    pub tileset: Tileset,
    number: u32,
    kind: String,
}

impl Sketch {
    /// What `object` says takes the place of what its template, `self`, says.
    pub fn overridden_by(mut self, object: Element, tilesets: &Tilesets) -> Result<Self, Refusal> {
        let name = object.attribute("name").unwrap_or_default().to_owned();
        for (field, own) in [(&mut self.name, name), (&mut self.kind, object.kind())] {
            if !own.is_empty() {
                *field = own;
            }
        }
        self.is_hidden = object.flag("visible").map_or(self.is_hidden, |is_visible| !is_visible);
        let size = object.lengths("width", "height")?;
        if size != Vec2::ZERO {
            self.size = size;
        }
        if object.attribute("rotation").is_some() {
            self.degrees = object.length("rotation")?;
        }
        if let number @ 1.. = object.number("gid", 0u32)? {
            let (tileset, kind) = tilesets.find(number).map_err(|refusal| refusal.on_line(object.line()))?;
            let kind = kind.unwrap_or_default().to_owned();
            self.tile = Some(SketchedTile { tileset: tileset.clone(), number, kind });
        }
        if let Some(shape) = object.children().find(|child| !child.is("properties")) {
            (self.shape, self.is_text) = (read_shape(shape)?, shape.is("text"));
        }
        let template = std::mem::replace(&mut self.properties, Properties::of(object));
        self.properties.inherit(&template, object.line());
        Ok(self)
    }

    /// The object, held at `position`. Without `applies_offsets` its tileset does not move it.
    pub fn place(self, position: Vec2, line: u32, applies_offsets: bool) -> Object {
        let (mut size, mut anchor, mut aside) = (self.size, Vec2::ZERO, Vec2::ZERO);
        match &self.tile {
            Some(SketchedTile { tileset, .. }) if applies_offsets => {
                size = Vec2::select(size.cmpeq(Vec2::ZERO), tileset.tile_size, size);
                (anchor, aside) = (tileset.anchor, tileset.offset * size / tileset.tile_size);
            }
            Some(_) => anchor = BOTTOM_LEFT,
            None => {}
        }
        let radians = self.degrees.to_radians();
        let mut object = Object {
            name: self.name.to_lowercase(),
            shape: if self.tile.is_some() { Shape::Tile } else { self.shape },
            flips: self.tile.as_ref().map(|tile| tile.number & FLIP_BITS),
            kind: self.tile.filter(|_| self.kind.is_empty()).map_or(self.kind, |tile| tile.kind),
            centre: size * (0.5 - anchor) + aside,
            size,
            radians,
            properties: self.properties,
            line,
        };
        object.move_points(|local| position + Vec2::from_angle(radians).rotate(local));
        object
    }
}

fn read_shape(shape: Element) -> Result<Shape, Refusal> {
    let points = || -> Result<Vec<Vec2>, Refusal> {
        let listed = shape.attribute("points").unwrap_or_default();
        let numbers = listed.split([',', ' ']).filter(|number| !number.is_empty());
        let numbers: Vec<_> =
            numbers.map(|number| shape.length_in("points", number)).collect::<Result<_, _>>()?;
        match numbers.as_chunks() {
            (pairs @ [_, _, ..], []) => Ok(pairs.iter().copied().map(Vec2::from_array).collect()),
            _ => Err(shape.refuse_value("points", listed)),
        }
    };
    Ok(match () {
        _ if shape.is("point") => Shape::Point,
        _ if shape.is("ellipse") => Shape::Ellipse,
        _ if shape.is("polyline") => Shape::Polyline(points()?),
        _ if shape.is("polygon") => Shape::Polygon(points()?),
        _ => Shape::Rectangle,
    })
}
