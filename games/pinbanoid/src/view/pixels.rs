//! Drawing on the grid of the art's large pixels.

use kit::pixel_art::ZOOM;
use kit::{Bitmap, Canvas, IVec2, Rect, Sprite, Vec2};

/// The corner of the art's pixel that holds `at`.
pub(super) fn snap(at: Vec2) -> IVec2 {
    (at / ZOOM as f32).floor().as_ivec2().clamp(IVec2::splat(-9999), IVec2::splat(9999)) * ZOOM
}

/// A square of `size` pixels of the art.
pub(super) fn dot(canvas: &mut Canvas, at: Vec2, size: i32, color: kit::Color) {
    let corner = snap(at - (size - 1) as f32);
    canvas.fill(Rect::new(corner.x, corner.y, size * ZOOM, size * ZOOM), color);
}

/// A line of such squares.
pub(super) fn stroke(canvas: &mut Canvas, [from, to]: [Vec2; 2], size: i32, color: kit::Color) {
    let steps = ((to - from).abs().max_element() / ZOOM as f32).ceil().clamp(1.0, 500.0);
    (0..=steps as i32).for_each(|step| dot(canvas, from.lerp(to, step as f32 / steps), size, color));
}

/// Pixel art at the screen's size, centred on its origin.
pub(super) fn zoomed(image: &Bitmap) -> Sprite {
    Sprite::new(image.zoomed(ZOOM), image.bounds().centre() * ZOOM)
}
