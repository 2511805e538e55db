//! Sprites at whole pixels: transparent stretches are skipped and opaque ones copied.

use super::color::{add, lerp, over, scale, weight, widen};
use super::wide::widely;
use crate::{Canvas, Color, Rect, Sprite, Vec2};

/// How a sprite is laid on the canvas. Start from [`Paint::PLAIN`] or [`Paint::LIGHT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// 0 to 256.
    opacity: u32,
    tint: Color,
    /// 0 to 256.
    tint_weight: u32,
    additive: bool,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) crisp: bool,
}

impl Paint {
    pub const PLAIN: Self = Self {
        opacity: 256,
        tint: Color::WHITE,
        tint_weight: 0,
        additive: false,
        flip_x: false,
        flip_y: false,
        crisp: false,
    };
    /// Adds to what is there: glows, sparks, beams.
    pub const LIGHT: Self = Self { additive: true, ..Self::PLAIN };

    /// From 0 to 1.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity: weight(opacity), ..self }
    }

    /// Moves every colour towards `tint`, by 0 to 1: a hit flash, a shadow, mist.
    pub const fn tint(self, tint: Color, amount: f32) -> Self {
        Self { tint, tint_weight: weight(amount), ..self }
    }

    /// Mirrors about the origin.
    pub const fn flip_x(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    pub const fn flip_y(self, flip_y: bool) -> Self {
        Self { flip_y, ..self }
    }

    /// Keeps pixel art's hard edges in [`Canvas::draw_posed`].
    pub const fn crisp(self) -> Self {
        Self { crisp: true, ..self }
    }

    pub(super) fn is_invisible(self) -> bool {
        self.opacity == 0
    }

    /// Lays `source` on `target`, with one tight loop for each common case.
    #[inline(always)]
    pub(super) fn lay(self, target: &mut [u32], source: impl Iterator<Item = u32>) {
        let tint = self.tint.alpha(1.0).pixel();
        let tinted = |pixel: u32| {
            let shape = scale(tint, widen(pixel >> 24)) & 0xff_ffff | pixel & 0xff00_0000;
            scale(lerp(pixel, shape, self.tint_weight), self.opacity)
        };
        match (self.additive, self.tint_weight, self.opacity) {
            (false, 0, 256) => mix(target, source, over),
            (false, 0, opacity) => mix(target, source, |top, under| over(scale(top, opacity), under)),
            (true, 0, 256) => mix(target, source, add),
            (true, 0, opacity) => mix(target, source, |top, under| add(scale(top, opacity), under)),
            (false, ..) => mix(target, source, |top, under| over(tinted(top), under)),
            (true, ..) => mix(target, source, |top, under| add(tinted(top), under)),
        }
    }

    fn copies_opaque_pixels(self) -> bool {
        !self.additive && self.tint_weight == 0 && self.opacity == 256 && !self.flip_x
    }
}

#[inline(always)]
fn mix(target: &mut [u32], source: impl Iterator<Item = u32>, blend: impl Fn(u32, u32) -> u32) {
    for (under, top) in target.iter_mut().zip(source) {
        *under = blend(top, *under);
    }
}

impl Canvas {
    /// Puts the sprite's origin at `x`, `y`.
    pub fn draw(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.draw_with(sprite, x, y, Paint::PLAIN);
    }

    /// At the nearest whole pixel.
    pub fn draw_at(&mut self, sprite: &Sprite, at: Vec2, paint: Paint) {
        let at = (at + 0.5).floor().as_ivec2();
        self.draw_with(sprite, at.x, at.y, paint);
    }

    pub fn draw_with(&mut self, sprite: &Sprite, x: i32, y: i32, paint: Paint) {
        let (width, height, origin) = (sprite.width(), sprite.height(), sprite.origin());
        let left = if paint.flip_x { origin.x - width } else { -origin.x };
        let top = if paint.flip_y { origin.y - height } else { -origin.y };
        let placed = Rect::new(left, top, width, height).shifted(x, y);
        let area = self.visible(placed);
        if area.is_empty() || paint.is_invisible() {
            return;
        }
        let placed = placed.shifted(self.shift.x, self.shift.y);
        widely(
            #[inline(always)]
            || self.blit(sprite, placed, area, paint),
        );
    }

    /// The `area` that shows of a sprite that is `placed`, both in the canvas's own coordinates.
    #[inline(always)]
    fn blit(&mut self, sprite: &Sprite, placed: Rect, area: Rect, paint: Paint) {
        let (width, height) = (sprite.width(), sprite.height());
        // Columns are counted from the left of the placed sprite.
        let (first, last) = (area.x - placed.x, area.right() - placed.x);
        for (row_y, row) in self.rows(area) {
            let down = row_y - placed.y;
            let (source, spans) = sprite.row(if paint.flip_y { height - 1 - down } else { down });
            for span in spans {
                let (start, end) = if paint.flip_x {
                    (width - span.end, width - span.start)
                } else {
                    (span.start, span.end)
                };
                let (start, end) = (start.max(first), end.min(last));
                if start >= end {
                    continue;
                }
                let target = &mut row[(start - first) as usize..(end - first) as usize];
                if paint.flip_x {
                    paint.lay(
                        target,
                        source[(width - end) as usize..(width - start) as usize].iter().rev().copied(),
                    );
                } else if span.opaque && paint.copies_opaque_pixels() {
                    target.copy_from_slice(&source[start as usize..end as usize]);
                } else {
                    paint.lay(target, source[start as usize..end as usize].iter().copied());
                }
            }
        }
    }

    /// Repeats the sprite sideways across the canvas, with one copy at `x`, `y`: a parallax layer.
    pub fn draw_repeating(&mut self, sprite: &Sprite, period: i32, x: i32, y: i32, paint: Paint) {
        let period = period.max(1);
        let reach = sprite.width() + sprite.origin().x.abs();
        let from = -self.shift.x - reach;
        let first = from + (x - from).rem_euclid(period);
        for x in (first..self.width() - self.shift.x + reach).step_by(period as usize) {
            self.draw_with(sprite, x, y, paint);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rng, ivec2};

    #[test]
    fn a_blit_matches_plain_blending_wherever_it_is_clipped_or_flipped() {
        let mut rng = Rng::new(1);
        let stripes = [0, 0xff20_4060, 0x8040_2010];
        let image = Canvas::from_fn(70, 9, |x, y| stripes[((x / (y * 3 + 1)) % 3) as usize]);
        let sprite = Sprite::new(image.clone(), ivec2(20, 3));
        for _ in 0..300 {
            let (x, y) = (rng.range(-80..120), rng.range(-12..24));
            let (flip_x, flip_y) = (rng.percent(50), rng.percent(50));
            let mut canvas = Canvas::from_fn(50, 12, |_, _| 0xff11_2233);
            let paint = Paint::PLAIN.flip_x(flip_x).flip_y(flip_y);
            canvas.shifted(ivec2(5, -2), |canvas| canvas.draw_with(&sprite, x - 5, y + 2, paint));
            let expected = Canvas::from_fn(50, 12, |column, row| {
                let across = if flip_x { x - column - 1 } else { column - x };
                let down = if flip_y { y - row - 1 } else { row - y };
                over(image.pixel(across + 20, down + 3), 0xff11_2233)
            });
            assert_eq!(canvas.pixels(), expected.pixels(), "at {x}, {y}");
        }
    }

    #[test]
    fn drawing_absurdly_far_away_does_nothing() {
        let mut canvas = Canvas::new(4, 4);
        let sprite = Sprite::glow(3, Color::WHITE);
        canvas.draw(&sprite, i32::MAX, i32::MIN);
        canvas.draw_at(&sprite, Vec2::splat(-1e30), Paint::LIGHT);
        assert!(canvas.pixels().iter().all(|pixel| *pixel == 0));
    }
}
