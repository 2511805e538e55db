//! A game's way to draw a map that is being edited.

use glam::Vec2;

use crate::gfx::{Canvas, Rect, Sprite};
use crate::map::{Document, Map};
use crate::view::View;

/// It draws in the map's pixels, with the top left of cell 0, 0 at zero. The editor scrolls and zooms.
pub trait Easel {
    /// The map to draw from now on, which may have any fault.
    fn show(&mut self, map: &Map, view: &View);

    /// For each step of a stroke. What is slow to paint may stay as it was, since the whole is shown at its end.
    fn show_roughly(&mut self, map: &Map, view: &View) {
        self.show(map, view);
    }

    /// Follows a change to the tiles on these cells alone, for maps that are too large to [show](Easel::show) at
    /// each step of a stroke. It may be rough, since the whole is shown soon after. Says whether it did.
    fn retouch(&mut self, _document: &Document, _cells: Rect) -> bool {
        false
    }

    /// The map with its border, in pixels.
    fn frame(&self) -> Rect;

    /// The cells that can be edited, if not all can. Each room is filled and mirrored by itself.
    fn rooms(&self) -> Option<Vec<Rect>> {
        None
    }

    /// Draws at least what lies in `window`. `tick` counts up, for animation.
    fn draw(&mut self, window: Rect, tick: u32, view: &View, canvas: &mut Canvas);

    /// How a piece of the palette looks on the map that is shown.
    fn icon(&mut self, piece: &str, view: &View) -> Icon;
}

#[derive(Clone, Default)]
pub struct Icon {
    pub sprite: Sprite,
    /// Where the sprite's origin lies, from the top left of the piece's cell.
    pub at: Vec2,
    /// A sign or two that tell it from pieces that look the same.
    pub badge: String,
}

impl Icon {
    pub fn new(sprite: &Sprite, at: Vec2) -> Self {
        Self { sprite: sprite.clone(), at, badge: String::new() }
    }

    pub fn badged(self, badge: &str) -> Self {
        Self { badge: badge.to_owned(), ..self }
    }
}
