//! Sprites turned, squashed or scaled. About five times the cost of a plain blit for each pixel, so
//! it suits the parts of a character and not a backdrop.

use super::color::lerp;
use crate::{Affine2, Canvas, Paint, Rect, Sprite, Vec2, vec2};

/// Source positions are stepped in 1/65536 of a pixel.
const FIXED_ONE: f32 = 65536.0;
/// A pose thinner than this shows nothing, and its inverse would not fit the fixed point.
const THINNEST_SCALE: f32 = 0.01;
const FARTHEST_PIXELS: f32 = 1e6;
const CHUNK_PIXELS: usize = 64;

impl Canvas {
    /// `pose` carries the sprite, with its origin at zero, onto the canvas; poses multiply, so a
    /// part's is its parent's times its own.
    pub fn draw_posed(&mut self, sprite: &Sprite, pose: Affine2, paint: Paint) {
        let mirror = vec2(if paint.flip_x { -1.0 } else { 1.0 }, if paint.flip_y { -1.0 } else { 1.0 });
        let to_canvas =
            pose * Affine2::from_scale(mirror) * Affine2::from_translation(-sprite.origin().as_vec2());
        let inverse = (Affine2::from_translation(self.shift.as_vec2()) * to_canvas).inverse();
        let reach = inverse.matrix2.x_axis.abs().max(inverse.matrix2.y_axis.abs()).max_element();
        if paint.is_invisible() || !inverse.is_finite() || reach > 1.0 / THINNEST_SCALE {
            return;
        }
        let size = vec2(sprite.width() as f32, sprite.height() as f32);
        let across = inverse.matrix2.x_axis;
        let step = (across * FIXED_ONE).as_ivec2();
        let area = self.visible(bounds(to_canvas, size));
        let image = sprite.image();
        for (y, row) in self.rows(area) {
            let start = inverse.transform_point2(vec2(area.x as f32 + 0.5, y as f32 + 0.5));
            let (first, last) = crossing(start, across, size, row.len());
            let mut at = ((start + across * first as f32) * FIXED_ONE).as_ivec2();
            let mut samples = [0; CHUNK_PIXELS];
            for chunk in row[first..last].chunks_mut(CHUNK_PIXELS) {
                for sample in &mut samples[..chunk.len()] {
                    *sample = if paint.crisp {
                        image.pixel(at.x >> 16, at.y >> 16)
                    } else {
                        smooth(image, at.x, at.y)
                    };
                    at = at.wrapping_add(step);
                }
                paint.lay(chunk, samples.iter().copied());
            }
        }
    }

    /// The common pose: scaled, then turned clockwise by `radians`, about the origin at `at`.
    pub fn draw_turned(&mut self, sprite: &Sprite, at: Vec2, scale: Vec2, radians: f32, paint: Paint) {
        self.draw_posed(sprite, Affine2::from_scale_angle_translation(scale, radians, at), paint);
    }
}

fn bounds(to_canvas: Affine2, size: Vec2) -> Rect {
    let corners = [vec2(-1.0, -1.0), vec2(size.x + 1.0, -1.0), vec2(-1.0, size.y + 1.0), size + 1.0];
    let corners = corners.map(|corner| to_canvas.transform_point2(corner));
    let limit = Vec2::splat(FARTHEST_PIXELS);
    let low = corners.into_iter().fold(limit, Vec2::min).max(-limit).floor().as_ivec2();
    let high = corners.into_iter().fold(-limit, Vec2::max).min(limit).ceil().as_ivec2();
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// The columns of a row, of `length`, in which a walk from `start` is over the sprite.
fn crossing(start: Vec2, step: Vec2, size: Vec2, length: usize) -> (usize, usize) {
    let (mut first, mut last) = (0.0f32, length as f32);
    for axis in 0..2 {
        if step[axis] != 0.0 {
            let (enter, leave) =
                ((-1.0 - start[axis]) / step[axis], (size[axis] + 1.0 - start[axis]) / step[axis]);
            first = first.max(enter.min(leave));
            last = last.min(enter.max(leave) + 1.0);
        }
    }
    ((first as usize).min(last as usize), last as usize)
}

#[inline(always)]
fn smooth(image: &Canvas, x: i32, y: i32) -> u32 {
    const HALF: i32 = 1 << 15;
    let (x, y) = (x.wrapping_sub(HALF), y.wrapping_sub(HALF));
    let (column, row) = (x >> 16, y >> 16);
    let (right, down) = ((x >> 8 & 255) as u32, (y >> 8 & 255) as u32);
    let top = (image.pixel(column, row), image.pixel(column + 1, row));
    let bottom = (image.pixel(column, row + 1), image.pixel(column + 1, row + 1));
    if top == bottom && top.0 == top.1 {
        return top.0;
    }
    lerp(lerp(top.0, top.1, right), lerp(bottom.0, bottom.1, right), down)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ivec2;

    #[test]
    fn a_pose_that_only_moves_or_mirrors_equals_a_blit() {
        let image = Canvas::from_fn(9, 7, |x, y| 0xff00_0000 | (x * 20 + y * 5000) as u32);
        let sprite = Sprite::new(image, ivec2(2, 5));
        for paint in [Paint::PLAIN, Paint::PLAIN.flip_x(true), Paint::PLAIN.crisp()] {
            let (mut posed, mut blitted) = (Canvas::new(20, 20), Canvas::new(20, 20));
            posed.draw_turned(&sprite, vec2(8.0, 3.0), Vec2::ONE, 0.0, paint);
            blitted.draw_with(&sprite, 8, 3, paint);
            assert_eq!(posed, blitted);
        }
    }

    #[test]
    fn a_flat_pose_draws_nothing() {
        let mut canvas = Canvas::new(8, 8);
        let sprite = Sprite::glow(3, crate::Color::WHITE);
        canvas.draw_turned(&sprite, vec2(4.0, 4.0), vec2(0.0, 1.0), 1.0, Paint::PLAIN);
        assert_eq!(canvas, Canvas::new(8, 8));
    }
}
