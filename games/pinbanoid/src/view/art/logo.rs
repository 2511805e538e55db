//! The title's lettering: gold for the pinball, blue for the bricks, slanted and given depth.

use kit::pixel_art::{BLUE, GOLD, INK, PINK, VIOLET};
use kit::{Bitmap, Color, Paint, Sprite};

use crate::view::pixels::zoomed;

/// The column of the shape at which "BANOID" begins.
const SECOND_WORD_X: i32 = 28;
/// Rows for each pixel of lean.
const SLANT_ROWS: i32 = 4;

pub fn paint(letters: &Bitmap, size: i32) -> Sprite {
    let shape = letters.zoomed(size);
    let lean = |y: i32| (shape.height() - 1 - y) / SLANT_ROWS;
    let face = Bitmap::from_fn(shape.width() + lean(0), shape.height(), |x, y| {
        let x = x - lean(y);
        let bands = if x < SECOND_WORD_X * size {
            [GOLD.glint, GOLD.light, GOLD.base, PINK.base, PINK.dark]
        } else {
            [BLUE.glint, BLUE.light, BLUE.base, BLUE.dark, VIOLET.base]
        };
        // Every other pixel takes its band a row early, which dithers the joins.
        let band = ((y + (x + y) % 2 * (size / 2)) * 5 / shape.height()).clamp(0, 4) as usize;
        match shape.pixel(x, y) {
            0 => 0,
            _ if size > 1 && (shape.pixel(x, y - 1) == 0 || shape.pixel(x - 1, y) == 0) => {
                bands[band].mix(Color::WHITE, 0.7).pixel()
            }
            _ => bands[band].pixel(),
        }
    });
    let depth = size + 2;
    let mut image = Bitmap::new(face.width() + depth, face.height() + depth);
    let (rimmed, face) = (Sprite::cornered(face.outlined(1, INK)), Sprite::cornered(face));
    for step in (1..=depth).rev() {
        image.draw_with(&face, step / 2, step, Paint::PLAIN.tint(VIOLET.dark, 1.0));
    }
    image.draw(&rimmed, -1, -1);
    zoomed(&image.outlined(1, INK))
}
