//! Putting a palette's pieces on a map, finding them, and taking them off. Whatever is not in the palette stays.

use std::rc::Rc;

use glam::{BVec2, IVec2, Vec2, ivec2, vec2};

use super::palette::{Form, Palette, Piece};
use crate::gfx::Rect;
use crate::map::{Document, Marker};

/// No tile of a palette is wider, in cells.
const WIDEST_TILE: i32 = 2;
/// Those of a tile's number that flip it across and down, and all that flip or turn it.
const FLIP_BITS: [u32; 2] = [1 << 31, 1 << 30];
const TURNED: u32 = 0xe000_0000;

/// A piece on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub piece: Piece,
    /// The cells that it covers.
    pub area: Rect,
    pub(super) place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Layer(usize),
    Marker(usize),
}

/// What is done with the pieces of a selection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carry {
    /// In cells.
    pub by: IVec2,
    pub flip: BVec2,
    pub is_copy: bool,
    /// The one kind that is taken, if not all are.
    pub only: Option<&'static str>,
}

impl Piece {
    /// The cells that it covers when it is put on `cell`.
    pub fn area_at(&self, cell: IVec2) -> Rect {
        let corner = if self.form == Form::Tile { cell } else { cell - self.size / 2 };
        Rect::between(corner, corner + self.size)
    }
}

impl Found {
    /// The cells that it covers now that its dials have been turned.
    pub fn area_in(&self, document: &Document) -> Rect {
        match self.place {
            Place::Marker(index) => cells_of(&document.markers[index], self.piece, document),
            Place::Layer(_) => self.area,
        }
    }
}

impl Palette {
    /// The pieces that touch `area`, from the lowest.
    pub fn find(&self, document: &Document, area: Rect) -> Vec<Found> {
        let mut found = Vec::new();
        let reach = Rect { x: area.x - WIDEST_TILE + 1, w: area.w + WIDEST_TILE - 1, ..area };
        for (index, layer) in document.layers.iter().enumerate() {
            for cell in reach.points() {
                let kind = layer.get(cell).and_then(|number| document.kind_of(number));
                let piece = kind.and_then(|kind| self.piece(kind));
                found.extend(piece.map(|piece| Found {
                    piece,
                    area: piece.area_at(cell),
                    place: Place::Layer(index),
                }));
            }
        }
        for (index, marker) in document.markers.iter().enumerate() {
            let Some(piece) = self.piece(&marker.kind) else { continue };
            found.push(Found { piece, area: cells_of(marker, piece, document), place: Place::Marker(index) });
        }
        found.retain(|found| !found.area.intersection(area).is_empty());
        found.sort_by_key(|found| found.piece.layer);
        found
    }

    /// The highest piece on a cell. A rectangle or a circle is found by its edge, and a line near itself.
    pub fn top(&self, document: &Document, cell: IVec2) -> Option<Found> {
        let tile = document.tile_size().as_vec2();
        let is_hollow = |found: &Found| match (found.piece.form, found.place) {
            (Form::Area(_), _) => found.area.inset(1).contains(cell),
            (Form::Circle(_), _) => {
                let radius = found.area.w as f32 / 2.0;
                (((cell - found.area.corner()).as_vec2() + 0.5 - radius).length() - radius).abs() > 1.0
            }
            (Form::Line(_), Place::Marker(index)) => {
                !document.markers[index].passes((cell.as_vec2() + 0.5) * tile, tile.max_element())
            }
            _ => false,
        };
        self.find(document, Rect::between(cell, cell + 1)).into_iter().rfind(|found| !is_hollow(found))
    }

    /// Puts a piece in place of those that it clashes with. A single one leaves its old place in `room`.
    pub fn put(&self, document: &mut Document, piece: Piece, cell: IVec2, room: Rect) {
        let area = piece.area_at(cell);
        let is_there = |found: &Found| found.piece == piece && found.area == area && piece.id == piece.kind();
        if self.find(document, area).iter().any(is_there) {
            return;
        }
        if piece.is_single {
            let mut others = self.find(document, room);
            others.retain(|found| found.piece.kind() == piece.kind());
            remove(document, others);
        }
        self.make_room(document, piece, area);
        let middle = (cell.as_vec2() + 0.5) * document.tile_size().as_vec2();
        match (piece.form, document.number_of(piece.id)) {
            (Form::Part(kind, inside), _) => document.add_object(kind, middle, Vec2::ZERO, inside),
            (_, Some(number)) => self.put_tile(document, piece, cell, number, None),
            // A tileset from an earlier release may lack it, and an object of its kind does as well.
            (_, None) => {
                let middle = middle + ((piece.size - 1) * document.tile_size()).as_vec2() / 2.0;
                document.add_object(piece.id, middle, Vec2::ZERO, "<point/>")
            }
        }
    }

    /// Puts a line, a rectangle or a circle, dragged from one cell to another.
    pub fn stretch(&self, document: &mut Document, piece: Piece, [from, to]: [IVec2; 2]) {
        let (tile, last) = (document.tile_size().as_vec2(), document.size() - 1);
        match piece.form {
            Form::Line(usual) => {
                let to = if from == to { (from + usual).min(last) } else { to };
                let way = (to - from).as_vec2() * tile;
                let shape = format!("<polyline points=\"0,0 {},{}\"/>", way.x, way.y);
                document.add_object(piece.id, (from.as_vec2() + vec2(0.5, 0.0)) * tile, Vec2::ZERO, &shape);
            }
            Form::Area(least) => {
                let size = ((to - from).abs() + 1).max(least);
                let corner = from.min(to).min(document.size() - size).max(IVec2::ZERO);
                document.add_object(piece.id, corner.as_vec2() * tile, size.as_vec2() * tile, "");
            }
            Form::Circle(least) => {
                let size = IVec2::splat(((to - from).abs().max_element() + 1).max(least));
                let corner = IVec2::select(to.cmplt(from), from - size + 1, from);
                document.add_object(piece.id, corner.as_vec2() * tile, size.as_vec2() * tile, "<ellipse/>");
            }
            Form::Tile | Form::Part(..) => {}
        }
    }

    pub fn remove(&self, document: &mut Document, found: Vec<Found>) {
        remove(document, found);
    }

    /// The pieces whose middle lies in `area`, and the rectangles and lines that lie wholly in it.
    pub fn select(&self, document: &Document, area: Rect) -> Vec<Found> {
        let mut found = self.find(document, area);
        found.retain(|found| match found.piece.is_stretched() {
            true => found.area.intersection(area) == found.area,
            false => area.contains(found.area.corner() + (found.area.size() - 1) / 2),
        });
        found
    }

    /// Moves, copies or flips what is selected by `area`. What would leave the map is lost.
    pub fn carry(&self, document: &mut Document, area: Rect, carry: Carry) {
        let (before, mut selected) = (document.clone(), self.select(document, area));
        selected.retain(|found| carry.only.is_none_or(|kind| found.piece.kind() == kind));
        if carry.is_copy {
            selected.retain(|found| !found.piece.is_single);
        } else {
            remove(document, selected.clone());
        }
        let landing = |found: &Found| {
            let opposite = 2 * area.corner() + area.size() - found.area.corner() - found.area.size();
            let corner = IVec2::select(carry.flip, opposite, found.area.corner()) + carry.by;
            Rect::between(corner, corner + found.area.size())
        };
        selected.iter().for_each(|found| self.make_room(document, found.piece, landing(found)));
        for found in &selected {
            let mirrored = self.mirrored(found.piece, carry.flip);
            match found.place {
                Place::Layer(layer) => {
                    let number = before.layers[layer].get(found.area.corner()).unwrap_or(0);
                    let flips = [carry.flip.x, carry.flip.y].into_iter().zip(FLIP_BITS);
                    let number = match number & TURNED {
                        0 => before.number_of(mirrored.id).unwrap_or(number),
                        _ => flips.fold(number, |number, (is_flipped, bit)| {
                            number ^ if is_flipped { bit } else { 0 }
                        }),
                    };
                    self.put_tile(document, found.piece, landing(found).corner(), number, Some(layer));
                }
                Place::Marker(index) => {
                    let (mut marker, tile) = (before.markers[index].clone(), before.tile_size());
                    let opposite =
                        ((2 * area.corner() + area.size()) * tile).as_vec2() - 2.0 * marker.centre();
                    marker.flip(carry.flip);
                    found.piece.dials.iter().for_each(|dial| dial.flip(&mut marker, carry.flip));
                    marker
                        .shift(Vec2::select(carry.flip, opposite, Vec2::ZERO) + (carry.by * tile).as_vec2());
                    if mirrored.kind() != marker.kind {
                        marker.set_kind(mirrored.kind());
                    }
                    document.add_marker(marker, carry.is_copy);
                }
            }
        }
    }

    fn make_room(&self, document: &mut Document, piece: Piece, area: Rect) {
        let mut clashing = self.find(document, area);
        clashing.retain(|found| found.piece.space & piece.space != 0);
        remove(document, clashing);
    }

    /// On the `wanted` layer or the piece's own, or on another where the cell is taken there.
    fn put_tile(
        &self,
        document: &mut Document,
        piece: Piece,
        cell: IVec2,
        number: u32,
        wanted: Option<usize>,
    ) {
        if !Rect::between(IVec2::ZERO, document.size()).contains(cell) {
            return;
        }
        // The game's own tiles that are not in its palette do nothing, as a bare floor does.
        let is_free = |layer: &usize| match document.layers[*layer].get(cell) {
            Some(0) => true,
            old => old.and_then(|old| document.kind_of(old)).is_some_and(|kind| self.piece(kind).is_none()),
        };
        let name = self.layers[piece.layer];
        let is_its_own =
            |layer: &usize| document.layers[*layer].is_plain && document.layers[*layer].name == name;
        let free = wanted.into_iter().chain((0..document.layers.len()).filter(is_its_own)).find(is_free);
        let layer = free.unwrap_or_else(|| document.add_layer(name));
        document.layers[layer].set(cell, number);
    }
}

fn remove(document: &mut Document, mut found: Vec<Found>) {
    // The last marker goes first, so that the others keep their places.
    found.sort_by_key(|found| found.place);
    for found in found.into_iter().rev() {
        match found.place {
            Place::Layer(layer) => document.layers[layer].set(found.area.corner(), 0),
            Place::Marker(index) => _ = Rc::make_mut(&mut document.markers).remove(index),
        }
    }
}

fn cells_of(marker: &Marker, piece: Piece, document: &Document) -> Rect {
    /// Keeps sums of cells far from overflow.
    const FARTHEST_CELLS: f32 = 1e6;
    let tile = document.tile_size().as_vec2();
    let cell = |point: Vec2| (point / tile).clamp(Vec2::splat(-FARTHEST_CELLS), Vec2::splat(FARTHEST_CELLS));
    let [least, most] = marker.corners().map(cell);
    match piece.form {
        Form::Area(_) | Form::Circle(_) => Rect::between(least.round().as_ivec2(), most.round().as_ivec2()),
        Form::Line(_) => Rect::between(least.floor().as_ivec2(), most.floor().as_ivec2() + 1),
        Form::Part(..) => piece.area_at(least.midpoint(most).floor().as_ivec2()),
        Form::Tile => piece.area_at(least.midpoint(most).floor().as_ivec2() - ivec2(piece.size.x / 2, 0)),
    }
}
