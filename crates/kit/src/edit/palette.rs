//! The pieces that a game's stages are made of, and the settings that they have.

use glam::{BVec2, IVec2};

/// The endings of pieces that are each other's mirror image, with whether a flip across or down swaps them.
const OPPOSITES: [([&str; 2], BVec2); 3] = [
    (["-left", "-right"], BVec2::new(true, false)),
    (["-up", "-down"], BVec2::new(false, true)),
    (["-rising", "-falling"], BVec2::TRUE),
];

pub struct Palette {
    /// At most 8.
    pub groups: Vec<Group>,
    /// The names of the tile layers, from the lowest.
    pub layers: &'static [&'static str],
    pub settings: &'static [Setting],
    /// `None` if a map has one size.
    pub sizes: Option<Sizes>,
}

pub struct Group {
    pub id: &'static str,
    /// At most 20. The first stands for the group.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// A tile's kind, or an object's.
    pub id: &'static str,
    pub form: Form,
    /// Its place among the palette's layers. The eraser takes the highest first.
    pub layer: usize,
    /// Bits of the game's choosing. Two pieces that share one cannot share a cell.
    pub space: u8,
    /// In cells. A tile is held by its top left, and a part by its middle.
    pub size: IVec2,
    /// Whether placing it takes it from where it was.
    pub is_single: bool,
    /// What can be set once it is placed and selected. At most 9.
    pub dials: &'static [Dial],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Tile,
    /// An object in the middle of a cell: its kind, and the XML of its properties and shape.
    Part(&'static str, &'static str),
    /// A line between the tops of two cells, dragged out. A click makes one that goes this far.
    Line(IVec2),
    /// A rectangle, dragged out. This is its least size.
    Area(IVec2),
    /// A circle, dragged out. This is its least width.
    Circle(i32),
}

/// A property of the map, or of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: &'static str,
    /// With `|` between them.
    pub values: &'static str,
    /// What a map without it has.
    pub usual: &'static str,
}

/// Something to set about a piece. Its label is the message `dial-ID`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    /// Of an object, or of the layer that holds a tile.
    Property(Setting),
    /// A property in degrees, clockwise from straight up, with its usual value. A flip mirrors it.
    Heading(&'static str, &'static str),
    /// An object's name, out of these, which have `|` between them.
    Name(&'static str),
    /// An object's place along an axis, by less than a cell.
    Shift(usize),
    Rotation,
}

/// In cells.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub least: IVec2,
    pub most: IVec2,
    pub step: IVec2,
    pub grows_upwards: bool,
}

impl Group {
    pub fn new(id: &'static str, pieces: impl IntoIterator<Item = Vec<Piece>>) -> Self {
        Self { id, pieces: pieces.into_iter().flatten().collect() }
    }
}

impl Piece {
    pub const fn tile(id: &'static str, layer: usize, space: u8) -> Self {
        Self { id, form: Form::Tile, layer, space, size: IVec2::ONE, is_single: false, dials: &[] }
    }

    /// Pieces like this one, with these ids, which have spaces between them.
    pub fn named(self, ids: &'static str) -> Vec<Self> {
        ids.split_whitespace().map(|id| Self { id, ..self }).collect()
    }

    pub const fn single(self) -> Self {
        Self { is_single: true, ..self }
    }

    pub const fn with_dials(self, dials: &'static [Dial]) -> Self {
        Self { dials, ..self }
    }

    /// What a map calls it.
    pub fn kind(&self) -> &'static str {
        if let Form::Part(kind, _) = self.form { kind } else { self.id }
    }

    /// Whether one drag makes one of it.
    pub fn is_stretched(&self) -> bool {
        matches!(self.form, Form::Line(_) | Form::Area(_) | Form::Circle(_))
    }
}

impl Palette {
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.groups.iter().flat_map(|group| &group.pieces)
    }

    /// By its id, or by what a map calls it.
    pub fn piece(&self, name: &str) -> Option<Piece> {
        self.pieces().find(|piece| piece.id == name || piece.kind() == name).copied()
    }

    /// The piece that looks as `piece` does in a mirror.
    pub fn mirrored(&self, piece: Piece, axes: BVec2) -> Piece {
        let opposite = |([one, other], swaps): &([&str; 2], BVec2)| {
            let is_swapped = (axes.x && swaps.x) != (axes.y && swaps.y);
            let renamed = |from: &str, to: &str| Some(format!("{}{to}", piece.id.strip_suffix(from)?));
            self.piece(&renamed(one, other).or_else(|| renamed(other, one)).filter(|_| is_swapped)?)
        };
        OPPOSITES.iter().find_map(opposite).unwrap_or(piece)
    }
}
