//! Shading a picture pixel by pixel, and enlarging it.

use kit::pixel_art::ZOOM;
use kit::{Bitmap, Color, Sprite};

/// Pixel art at the screen's size, centred on its origin.
pub(super) fn zoomed(image: &Bitmap) -> Sprite {
    Sprite::new(image.zoomed(ZOOM), image.bounds().centre() * ZOOM)
}

/// A square picture, shaded by each pixel's offset from its middle.
pub(super) fn radial(radius: i32, shade: impl Fn(kit::Vec2) -> Color) -> Bitmap {
    let offset = |x, y| kit::ivec2(x - radius, y - radius).as_vec2() + 0.5;
    Bitmap::from_fn(2 * radius, 2 * radius, |x, y| shade(offset(x, y)).pixel())
}

/// The colours in an SVG root's `data-palette`.
pub(super) fn palette_of(svg: &str) -> Vec<Color> {
    let listed = svg.split("data-palette=\"").nth(1).and_then(|rest| rest.split('"').next());
    let words = listed.unwrap_or_default().split_whitespace();
    words.filter_map(|word| u32::from_str_radix(word, 16).ok()).map(Color::hex).collect()
}
