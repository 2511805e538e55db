//! The art that panels and rows are made of, stretched to any size. CONTRIBUTING.md lists its parts.

use std::cell::RefCell;
use std::collections::BTreeMap;

use glam::{IVec2, ivec2};

use crate::assets::{Assets, COMMON};
use crate::gfx::{Canvas, Color, Paint, Rect, Sheet, Sprite, pixel_art};

/// The width that a frame, a plaque and a row are drawn for, in SVG and in pixel art. A frame is as high.
const SVG_SIDE: i32 = 240;
const GRID_SIDE: i32 = 72;
pub(super) const PLAQUE_HEIGHT: i32 = 48;
const ROW_HEIGHT: i32 = 32;
/// From a panel's edge out to the middle of its frame, where the studs sit.
const RAIL_OFFSET: i32 = 2;
const STUD_PITCH: i32 = 100;
const PATTERN_PITCH: i32 = 96;
/// More than any screen has.
const MOST_KEPT_PIECES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Piece {
    /// With its colour and the radius of its corners.
    Panel(Color, i32),
    Plaque,
    Row,
    Chosen,
}

struct Trim {
    assets: &'static Assets,
    parts: Sheet,
    side: i32,
    pieces: BTreeMap<(Piece, [i32; 2]), Sprite>,
}

thread_local! {
    static TRIMS: RefCell<Vec<Trim>> = RefCell::default();
}

/// A piece is put together once for each size.
pub(super) fn draw(canvas: &mut Canvas, assets: &'static Assets, piece: Piece, area: Rect, paint: Paint) {
    let sprite = with_trim(assets, |trim| trim.piece(piece, area.size()));
    canvas.draw_with(&sprite, area.x, area.y, paint);
}

pub(super) fn cursor(assets: &'static Assets) -> Sprite {
    with_trim(assets, |trim| trim.parts.sprite("cursor").clone())
}

fn with_trim(assets: &'static Assets, take: impl FnOnce(&mut Trim) -> Sprite) -> Sprite {
    TRIMS.with_borrow_mut(|trims| {
        let index = trims.iter().position(|trim| std::ptr::eq(trim.assets, assets)).unwrap_or_else(|| {
            trims.push(Trim::read(assets));
            trims.len() - 1
        });
        take(&mut trims[index])
    })
}

impl Trim {
    fn read(assets: &'static Assets) -> Self {
        let mut parts = Sheet::default();
        let side = if assets.get("art/panel.txt").is_some() {
            parts.add_grids(
                &[assets.text("art/palette.txt"), assets.text("art/panel.txt")].concat(),
                pixel_art::ZOOM,
            );
            GRID_SIDE
        } else {
            let owner = if assets.get("panel.svg").is_some() { assets } else { &COMMON };
            parts.add_svg(owner.text("panel.svg"), 1.0);
            SVG_SIDE
        };
        Self { assets, parts, side, pieces: BTreeMap::new() }
    }

    fn piece(&mut self, piece: Piece, size: IVec2) -> Sprite {
        let key = (piece, size.to_array());
        if !self.pieces.contains_key(&key) {
            if self.pieces.len() >= MOST_KEPT_PIECES {
                self.pieces.clear();
            }
            self.pieces.insert(key, self.assemble(piece, size));
        }
        self.pieces[&key].clone()
    }

    fn assemble(&self, piece: Piece, size: IVec2) -> Sprite {
        let (part, height) = match piece {
            Piece::Panel(..) => (self.parts.sprite("frame"), self.side),
            Piece::Plaque => (self.parts.sprite("plaque"), PLAQUE_HEIGHT),
            Piece::Row => (self.parts.sprite("row"), ROW_HEIGHT),
            Piece::Chosen => (self.parts.sprite("chosen"), ROW_HEIGHT),
        };
        let (drawn, bounds) = (ivec2(self.side, height), part.bounds());
        let overhang = (part.origin().max(bounds.corner() + bounds.size()) - drawn / 2).max(IVec2::ZERO);
        let area = Rect::between(IVec2::ZERO, size);
        Sprite::layer(Rect::between(-overhang, size + overhang), |canvas| {
            if let Piece::Panel(color, corner) = piece {
                canvas.rounded(area, corner, color);
                self.draw_pattern(area, canvas);
            }
            for (x, left, right) in spans(size.x, drawn.x, overhang.x) {
                for (y, top, bottom) in spans(size.y, drawn.y, overhang.y) {
                    let shown = Rect::between(ivec2(left, top), ivec2(right, bottom));
                    canvas.clipped(shown, |canvas| canvas.draw(part, x, y));
                }
            }
            if matches!(piece, Piece::Panel(..)) {
                self.draw_studs(area.inset(-RAIL_OFFSET), canvas);
            }
        })
    }

    fn draw_pattern(&self, area: Rect, canvas: &mut Canvas) {
        let Some(pattern) = self.parts.get("pattern") else { return };
        let places = |length: i32| (0..length + PATTERN_PITCH).step_by(PATTERN_PITCH as usize);
        canvas.clipped(area.inset(RAIL_OFFSET), |canvas| {
            places(area.w).for_each(|x| places(area.h).for_each(|y| canvas.draw(pattern, x, y)));
        });
    }

    fn draw_studs(&self, rails: Rect, canvas: &mut Canvas) {
        // On even units, as pixel art is.
        let places = |length: i32| {
            (1..length / STUD_PITCH).map(move |stud| (stud * length / (length / STUD_PITCH)) & !1)
        };
        if let Some((across, down)) = self.parts.get("stud-across").zip(self.parts.get("stud-down")) {
            for x in places(rails.w) {
                canvas.draw(across, rails.x + x, rails.y);
                canvas.draw_with(across, rails.x + x, rails.bottom(), Paint::PLAIN.flip_y(true));
            }
            for y in places(rails.h) {
                canvas.draw(down, rails.x, rails.y + y);
                canvas.draw_with(down, rails.right(), rails.y + y, Paint::PLAIN.flip_x(true));
            }
        }
    }
}

/// How a part that was `drawn` for one length covers another: its two halves at the ends, and its middle
/// quarter again and again between them. Each span is where the part's origin goes, and from where to where it shows.
fn spans(length: i32, drawn: i32, overhang: i32) -> Vec<(i32, i32, i32)> {
    let (half, middle) = (drawn / 2, drawn / 16 * 4);
    let (first_end, last_start) = (half.min(length / 2), (length - half).max(length / 2));
    let between = (first_end..last_start).step_by(middle as usize);
    let between = between.map(|from| (from + middle / 2, from, last_start.min(from + middle)));
    between.chain([(half, -overhang, first_end), (length - half, last_start, length + overhang)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spans_cover_any_length_once() {
        for length in [20, 71, 72, 73, 500] {
            let mut covered: Vec<_> =
                spans(length, 72, 8).into_iter().flat_map(|(_, from, to)| from..to).collect();
            covered.sort_unstable();
            assert_eq!(covered, (-8..length + 8).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_panel_is_put_together_once() {
        let panel = || with_trim(&COMMON, |trim| trim.piece(Piece::Panel(Color::BLACK, 8), ivec2(400, 300)));
        assert_eq!(panel().id(), panel().id());
    }
}
