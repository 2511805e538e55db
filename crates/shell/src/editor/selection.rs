//! Selected pieces. They float: wherever they are carried, what they covered before comes back.

use kit::edit::{Carry, Found, Palette};
use kit::map::Document;
use kit::{IVec2, Rect};

pub(super) struct Selection {
    /// The map before they were carried, and their cells in it.
    base: Document,
    source: Rect,
    pub carry: Carry,
}

impl Selection {
    /// Of the pieces of one kind, or of all.
    pub fn new(document: &Document, area: Rect, only: Option<&'static str>) -> Self {
        Self { base: document.clone(), source: area, carry: Carry { only, ..Carry::default() } }
    }

    pub fn area(&self) -> Rect {
        self.source.shifted(self.carry.by.x, self.carry.by.y)
    }

    /// By this many cells from where they were selected, as far as they stay inside `bounds`.
    pub fn move_by(&mut self, by: IVec2, bounds: Rect) {
        let least = bounds.corner() - self.source.corner();
        self.carry.by = by.min(least + bounds.size() - self.source.size()).max(least);
    }

    pub fn carried(&self, palette: &Palette) -> Document {
        let mut document = self.base.clone();
        if self.carry != (Carry { only: self.carry.only, ..Carry::default() }) {
            palette.carry(&mut document, self.source, self.carry);
        }
        document
    }

    pub fn pieces(&self, palette: &Palette, document: &Document, area: Rect) -> Vec<Found> {
        let mut found = palette.select(document, area);
        found.retain(|found| self.carry.only.is_none_or(|kind| found.piece.kind() == kind));
        found
    }

    /// The map without them.
    pub fn deleted(&self, palette: &Palette) -> Document {
        let mut document = self.base.clone();
        if !self.carry.is_copy {
            palette.remove(&mut document, self.pieces(palette, &self.base, self.source));
        }
        document
    }
}
