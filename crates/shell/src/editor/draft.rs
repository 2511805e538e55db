//! A map under the tools: each stroke, from its press to its release, and the history of them all.

use std::collections::BTreeSet;

use kit::edit::{Editable, Found, Piece};
use kit::map::Document;
use kit::{BVec2, IVec2, Rect};

use super::painting::{Painter, spanned};
use super::selection::Selection;
use super::tool::Tool;

pub(crate) struct Draft {
    document: Document,
    past: Vec<Document>,
    future: Vec<Document>,
    /// Counts up whenever the document may have changed.
    revision: u64,
    tool: Tool,
    pub painter: Painter,
    game: &'static dyn Editable,
    selection: Option<Selection>,
    stroke: Option<Stroke>,
    /// The map before a row of changes to its size, and the revision after the last of them.
    unresized: Option<(Document, u64)>,
}

struct Stroke {
    before: Document,
    first: IVec2,
    last: IVec2,
    deed: Deed,
}

enum Deed {
    Paint,
    /// A piece that there is one of follows the pointer, and harms nothing on its way.
    Place,
    Stretch,
    /// With the cells that it has been over, since each loses one piece to a stroke.
    Erase(BTreeSet<[i32; 2]>),
    Rectangle,
    EraseRectangle,
    Fill,
    Select,
    /// With how far the selection had been carried before.
    Carry(IVec2),
}

impl Draft {
    pub fn new(document: Document, game: &'static dyn Editable) -> Self {
        let palette = game.palette();
        let (piece, rooms) = (palette.groups[0].pieces[0], vec![Rect::between(IVec2::ZERO, document.size())]);
        Self {
            document,
            past: Vec::new(),
            future: Vec::new(),
            revision: 0,
            tool: Tool::Brush,
            painter: Painter { palette, piece, symmetry: BVec2::FALSE, rooms },
            game,
            selection: None,
            stroke: None,
            unresized: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn take_tool(&mut self, tool: Tool) {
        self.release();
        (self.tool, self.selection) = (tool, None);
    }

    /// Takes the brush too, unless the tool in hand puts pieces.
    pub fn take_piece(&mut self, piece: Piece) {
        self.take_tool(if self.tool.places() { self.tool } else { Tool::Brush });
        self.painter.piece = piece;
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// The selection, or the rectangle that is being dragged out.
    pub fn marked(&self) -> Option<Rect> {
        match &self.stroke {
            Some(Stroke {
                deed: Deed::Select | Deed::Rectangle | Deed::EraseRectangle, first, last, ..
            }) => Some(spanned(*first, *last)),
            _ => self.selection.as_ref().map(Selection::area),
        }
    }

    pub fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// Begins a stroke of the tool in hand, or one that erases.
    pub fn press(&mut self, cell: IVec2, erases: bool) {
        self.release();
        let Painter { palette, piece, .. } = &self.painter;
        let held = self.selection.as_ref().filter(|selection| selection.area().contains(cell));
        let deed = match self.tool {
            Tool::Select if erases && held.is_some() => return self.delete_selection(),
            Tool::Rectangle if erases => Deed::EraseRectangle,
            _ if erases => Deed::Erase(BTreeSet::new()),
            Tool::Eraser => Deed::Erase(BTreeSet::new()),
            Tool::Hand => return,
            Tool::Pick => {
                return palette
                    .top(&self.document, cell)
                    .into_iter()
                    .for_each(|found| self.take_piece(found.piece));
            }
            Tool::Select => held.map_or(Deed::Select, |selection| Deed::Carry(selection.carry.by)),
            _ if piece.is_stretched() => Deed::Stretch,
            _ if piece.is_single => Deed::Place,
            Tool::Brush => Deed::Paint,
            Tool::Rectangle => Deed::Rectangle,
            Tool::Fill => Deed::Fill,
        };
        self.selection.take_if(|_| !matches!(deed, Deed::Carry(_)));
        let first = if matches!(deed, Deed::Paint | Deed::Rectangle | Deed::Fill) {
            self.painter.fitted(cell)
        } else {
            cell
        };
        if matches!(deed, Deed::Fill) {
            let before = self.document.clone();
            self.painter.fill(&mut self.document, first);
            self.game.follow(&mut self.document, self.painter.piece.id);
            return self.commit(before);
        }
        self.stroke = Some(Stroke { before: self.document.clone(), first, last: first, deed });
        self.reach(first);
    }

    pub fn drag(&mut self, cell: IVec2) {
        let bounds = self.painter.bounds();
        let cell = cell.min(bounds.corner() + bounds.size() - 1).max(bounds.corner());
        if self.stroke.as_ref().is_some_and(|stroke| stroke.last != cell) {
            self.reach(cell);
        }
    }

    pub fn release(&mut self) {
        let Some(Stroke { before, first, last, deed }) = self.stroke.take() else { return };
        match deed {
            Deed::Select => {
                let clicked = self.painter.palette.top(&self.document, first).filter(|_| first == last);
                let area = clicked.map(|found| found.area).or((first != last).then(|| spanned(first, last)));
                self.selection = area.map(|area| {
                    Selection::new(&self.document, area, clicked.map(|found| found.piece.kind()))
                });
            }
            Deed::Paint | Deed::Place | Deed::Rectangle => {
                self.game.follow(&mut self.document, self.painter.piece.id)
            }
            _ => {}
        }
        self.commit(before);
    }

    /// Takes back the stroke under way, or else lets go of the selection. Says whether there was either.
    pub fn cancel(&mut self) -> bool {
        let stroke = self
            .stroke
            .take()
            .map(|stroke| (self.document, self.revision) = (stroke.before, self.revision + 1));
        self.selection.take().is_some() | stroke.is_some()
    }

    /// One step of the history.
    pub fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.take_tool(self.tool);
        let before = self.document.clone();
        change(&mut self.document);
        self.commit(before);
    }

    /// The pieces on the cells that are cut off go with them, since no tool could reach them there. They come
    /// back if the map grows again before anything else is done.
    pub fn resize(&mut self, size: IVec2, is_at_top: bool) {
        let earlier = self.unresized.take().filter(|(_, revision)| *revision == self.revision);
        let base = earlier.map_or_else(|| self.document.clone(), |(base, _)| base);
        let (old, mut resized) = (base.size(), base.clone());
        let rows = Rect::new(0, if is_at_top { 0 } else { size.y }, old.x, old.y - size.y);
        for cut in [rows, Rect::new(size.x, 0, old.x - size.x, old.y)] {
            let found = self.painter.palette.find(&resized, cut);
            self.painter.palette.remove(&mut resized, found);
        }
        resized.resize(size, is_at_top);
        self.change(|document| *document = resized);
        self.unresized = Some((base, self.revision));
    }

    /// The selected pieces, if they all have the same dials.
    pub fn dialled(&self) -> Vec<Found> {
        let palette = &self.painter.palette;
        let selection =
            self.selection.as_ref().filter(|_| palette.pieces().any(|piece| !piece.dials.is_empty()));
        let found = selection.map(|selection| selection.pieces(palette, &self.document, selection.area()));
        found
            .filter(|found| found.iter().all(|one| one.piece.dials == found[0].piece.dials))
            .unwrap_or_default()
    }

    /// The selection follows a part that this moves.
    pub fn turn_dial(&mut self, index: usize, way: i32) {
        let (pieces, before, palette) = (self.dialled(), self.document.clone(), &self.painter.palette);
        let Some(dial) = pieces.first().and_then(|first| first.piece.dials.get(index)) else { return };
        let Some(selection) = self.selection.take() else { return };
        palette.turn(&mut self.document, &pieces, *dial, way);
        let area = pieces.iter().map(|found| found.area_in(&self.document)).reduce(|one, other| {
            Rect::between(
                one.corner().min(other.corner()),
                (one.corner() + one.size()).max(other.corner() + other.size()),
            )
        });
        self.selection = area.map(|area| Selection::new(&self.document, area, selection.carry.only));
        self.commit(before);
    }

    /// So that a first press harms nothing.
    pub fn free_cell_near(&self, cell: IVec2) -> IVec2 {
        const REACH_CELLS: i32 = 4;
        let is_free = |cell: &IVec2| {
            self.painter.room_at(*cell).is_some() && self.painter.palette.top(&self.document, *cell).is_none()
        };
        let near = spanned(cell, cell).inset(-REACH_CELLS).points().filter(is_free);
        near.min_by_key(|other| (other.distance_squared(cell), -other.x)).unwrap_or(cell)
    }

    pub fn flip_selection(&mut self, axes: BVec2) {
        self.selection.iter_mut().for_each(|selection| selection.carry.flip ^= axes);
        self.carry_selection();
    }

    /// The copy lies beside it, and is then what is selected.
    pub fn copy_selection(&mut self) {
        let Some((area, only)) = self.selection.as_ref().map(|old| (old.area(), old.carry.only)) else {
            return;
        };
        let bounds = self.painter.bounds();
        let beside = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| way * area.size());
        let fits = |by: &IVec2| bounds.intersection(area.shifted(by.x, by.y)).size() == area.size();
        let mut copy = Selection::new(&self.document, area, only);
        copy.carry.is_copy = true;
        copy.move_by(beside.into_iter().find(fits).unwrap_or(IVec2::ONE), bounds);
        self.selection = Some(copy);
        self.carry_selection();
    }

    pub fn delete_selection(&mut self) {
        let Some(deleted) = self.selection.take().map(|selection| selection.deleted(&self.painter.palette))
        else {
            return;
        };
        self.change(|document| *document = deleted);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.take_tool(self.tool);
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.document, earlier));
            self.revision += 1;
        }
    }

    pub fn redo(&mut self) {
        self.take_tool(self.tool);
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.document, later));
            self.revision += 1;
        }
    }

    fn carry_selection(&mut self) {
        let Some(selection) = &self.selection else { return };
        let before = std::mem::replace(&mut self.document, selection.carried(&self.painter.palette));
        self.commit(before);
    }

    fn commit(&mut self, before: Document) {
        if self.document != before {
            self.past.push(before);
            self.future.clear();
            self.revision += 1;
        }
    }

    /// Goes on with the stroke, as far as `cell`.
    fn reach(&mut self, cell: IVec2) {
        let Self { stroke: Some(Stroke { before, first, last, deed }), painter, document, .. } = self else {
            return;
        };
        let (shown, first, passed) = (document.clone(), *first, line(*last, cell));
        if matches!(deed, Deed::Place | Deed::Stretch | Deed::Rectangle | Deed::EraseRectangle) {
            *document = before.clone();
        }
        match (deed, &mut self.selection) {
            (Deed::Paint, _) => passed.for_each(|cell| painter.put(document, painter.in_step(cell, first))),
            (Deed::Erase(done), _) => passed
                .filter(|cell| done.insert(cell.to_array()))
                .for_each(|cell| painter.erase(document, cell)),
            (Deed::Place, _) => painter.put(document, painter.fitted(cell)),
            (Deed::Stretch, _) => painter.palette.stretch(document, painter.piece, [first, cell]),
            (Deed::Rectangle, _) => {
                painter.put_all(document, spanned(first, painter.in_step(cell, first)), first)
            }
            (Deed::EraseRectangle, _) => painter.erase_all(document, spanned(first, cell)),
            (Deed::Carry(earlier), Some(selection)) => {
                selection.move_by(*earlier + cell - first, painter.bounds());
                *document = selection.carried(&painter.palette);
            }
            _ => {}
        }
        *last = cell;
        self.revision += u64::from(*document != shown);
    }
}

/// The cells from one to the other, both included.
fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element().max(1);
    (0..=steps)
        .map(move |step| from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2())
}
