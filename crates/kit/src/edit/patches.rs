//! A large map's ground in squares, of which only those that have changed are painted again.

use std::collections::BTreeMap;

use glam::IVec2;

use crate::gfx::{Canvas, Rect, Sprite};

#[derive(Default)]
pub struct Patches {
    /// By column and row, each with the hash of what it shows.
    made: BTreeMap<[i32; 2], (u64, Sprite)>,
    may_be_stale: bool,
}

impl Patches {
    /// Call it when the map has changed.
    pub fn doubt(&mut self) {
        self.may_be_stale = true;
    }

    /// Draws those in `window`, which are `size` pixels each. `hash` is of all that `paint` looks at for an area.
    pub fn draw(
        &mut self,
        (window, size): (Rect, IVec2),
        hash: &dyn Fn(Rect) -> u64,
        paint: &dyn Fn(Rect) -> Sprite,
        canvas: &mut Canvas,
    ) {
        let area = |place: IVec2| Rect::between(place * size, (place + 1) * size);
        let last = (window.corner() + window.size()).div_euclid(size);
        let places = Rect::between(window.corner().div_euclid(size), last + 1);
        let is_sure = !std::mem::take(&mut self.may_be_stale);
        self.made.retain(|place, (shown, _)| {
            places.inset(-1).contains((*place).into()) && (is_sure || *shown == hash(area((*place).into())))
        });
        for place in places.points() {
            let made =
                self.made.entry(place.into()).or_insert_with(|| (hash(area(place)), paint(area(place))));
            canvas.draw(&made.1, 0, 0);
        }
    }
}
