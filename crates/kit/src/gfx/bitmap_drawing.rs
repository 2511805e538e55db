//! Sprites on a bitmap, for putting pixel art together.

use glam::Vec2;

use super::bitmap::Bitmap;
use super::paint::Paint;
use super::sprite::Sprite;

impl Bitmap {
    /// Puts the sprite's origin at `x`, `y`, with a pixel for each of its units.
    pub fn draw(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.draw_with(sprite, x, y, Paint::PLAIN);
    }

    /// At the nearest whole pixel.
    pub fn draw_at(&mut self, sprite: &Sprite, at: Vec2, paint: Paint) {
        let at = (at + 0.5).floor().as_ivec2();
        self.draw_with(sprite, at.x, at.y, paint);
    }

    pub fn draw_with(&mut self, sprite: &Sprite, x: i32, y: i32, paint: Paint) {
        let (image, area) =
            (sprite.image(), sprite.bounds().mirrored(paint.flip_x, paint.flip_y).shifted(x, y));
        self.change(area, |column, row, under| {
            let across = if paint.flip_x { area.right() - 1 - column } else { column - area.x };
            let down = if paint.flip_y { area.bottom() - 1 - row } else { row - area.y };
            paint.blend.mix(paint.shade(image.pixel(across, down)), under)
        });
    }
}
