//! Putting the piece in hand on the map and taking pieces off: inside the rooms, and in the mirror too.

use kit::edit::{Form, Palette, Piece};
use kit::map::Document;
use kit::{BVec2, IVec2, Rect};

pub(crate) struct Painter {
    pub palette: Palette,
    pub piece: Piece,
    /// Whether what is done is done again across the room's middle, and down it.
    pub symmetry: BVec2,
    /// The cells that can be edited.
    pub rooms: Vec<Rect>,
}

/// The box of cells that has these two at its corners.
pub(super) fn spanned(one: IVec2, other: IVec2) -> Rect {
    Rect::between(one.min(other), one.max(other) + 1)
}

impl Painter {
    pub fn room_at(&self, cell: IVec2) -> Option<Rect> {
        self.rooms.iter().copied().find(|room| room.contains(cell))
    }

    /// The box around all the rooms.
    pub fn bounds(&self) -> Rect {
        let least = self.rooms.iter().map(|room| room.corner()).reduce(IVec2::min);
        let most = self.rooms.iter().map(|room| room.corner() + room.size()).reduce(IVec2::max);
        Rect::between(least.unwrap_or_default(), most.unwrap_or(IVec2::ONE))
    }

    /// The nearest cell to `cell` at which the piece lies wholly in its room.
    pub fn fitted(&self, cell: IVec2) -> IVec2 {
        let (Some(room), area) = (self.room_at(cell), self.piece.area_at(cell)) else { return cell };
        let corner = area.corner().min(room.corner() + room.size() - area.size()).max(room.corner());
        cell + corner - area.corner()
    }

    /// The pieces that putting ours on `cell` puts, each with its cell.
    pub fn placings(&self, cell: IVec2) -> Vec<(Piece, IVec2)> {
        let area = self.piece.area_at(cell);
        let Some(room) = self.room_at(cell).filter(|room| room.intersection(area) == area) else {
            return Vec::new();
        };
        let is_mirrored = !self.piece.is_single && !self.piece.is_stretched();
        let images = self.images(area, room).into_iter().take(if is_mirrored { usize::MAX } else { 1 });
        images
            .map(|(axes, image)| {
                (self.palette.mirrored(self.piece, axes), cell + image.corner() - area.corner())
            })
            .collect()
    }

    pub fn put(&self, document: &mut Document, cell: IVec2) {
        for (piece, cell) in self.placings(cell) {
            self.palette.put(document, piece, cell, self.room_at(cell).unwrap_or_default());
        }
    }

    /// Takes the highest piece off the cell, and off its images.
    pub fn erase(&self, document: &mut Document, cell: IVec2) {
        let Some(room) = self.room_at(cell) else { return };
        for (_, image) in self.images(spanned(cell, cell), room) {
            let top = self.palette.top(document, image.corner());
            self.palette.remove(document, Vec::from_iter(top));
        }
    }

    pub fn erase_all(&self, document: &mut Document, area: Rect) {
        for room in self.rooms.iter().filter(|room| !room.intersection(area).is_empty()) {
            for axes in self.axes() {
                let found = self.palette.select(document, image(room.intersection(area), *room, axes));
                self.palette.remove(document, found);
            }
        }
    }

    /// The cell nearest to `cell` at which the piece lines up with one on `first`.
    pub fn in_step(&self, cell: IVec2, first: IVec2) -> IVec2 {
        let size = self.piece.size;
        let held_by = if self.piece.form == Form::Tile { IVec2::ZERO } else { size / 2 };
        first + (cell - first + held_by).div_euclid(size) * size
    }

    pub fn put_all(&self, document: &mut Document, area: Rect, first: IVec2) {
        area.points()
            .filter(|cell| self.in_step(*cell, first) == *cell)
            .for_each(|cell| self.put(document, cell));
    }

    /// Fills the cells that are joined to `first`, and show the same piece as it does.
    pub fn fill(&self, document: &mut Document, first: IVec2) {
        let Some(room) = self.room_at(first) else { return };
        let shown = |cell: IVec2| self.palette.top(document, cell).map(|found| found.piece.id);
        let index = |cell: IVec2| ((cell.y - room.y) * room.w + cell.x - room.x) as usize;
        let (old, mut is_joined, mut pending) =
            (shown(first), vec![false; (room.w * room.h) as usize], vec![first]);
        while let Some(cell) = pending.pop() {
            if room.contains(cell) && !is_joined[index(cell)] && shown(cell) == old {
                is_joined[index(cell)] = true;
                pending.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
            }
        }
        let fits = |cell: &IVec2| {
            self.piece.area_at(*cell).points().all(|part| room.contains(part) && is_joined[index(part)])
        };
        room.points()
            .filter(|cell| self.in_step(*cell, first) == *cell)
            .filter(fits)
            .for_each(|cell| self.put(document, cell));
    }

    /// No flip, and then those of the symmetry.
    fn axes(&self) -> impl Iterator<Item = BVec2> {
        let all = [BVec2::FALSE, BVec2::new(true, false), BVec2::new(false, true), BVec2::TRUE];
        all.into_iter().filter(|axes| *axes & self.symmetry == *axes)
    }

    /// `area`, and those of its images that do not overlap it or one another.
    fn images(&self, area: Rect, room: Rect) -> Vec<(BVec2, Rect)> {
        let mut images: Vec<(BVec2, Rect)> = Vec::new();
        for axes in self.axes() {
            let image = image(area, room, axes);
            if images.iter().all(|(_, earlier)| earlier.intersection(image).is_empty()) {
                images.push((axes, image));
            }
        }
        images
    }
}

fn image(area: Rect, room: Rect, axes: BVec2) -> Rect {
    let opposite = 2 * room.corner() + room.size() - area.corner() - area.size();
    let corner = IVec2::select(axes, opposite, area.corner());
    Rect::between(corner, corner + area.size())
}
