//! Describing a picture in 960×540 units. The `render` crate turns the description into pixels.

mod bitmap;
mod bitmap_drawing;
mod canvas;
mod color;
mod excerpt;
mod face;
mod filters;
mod font;
mod lettering;
mod line;
mod magnifier;
mod paint;
pub mod pixel;
pub mod pixel_art;
mod pixel_font;
mod rect;
mod shape;
mod shape_drawing;
mod sheet;
mod smooth_font;
mod sprite;
mod svg;

pub use bitmap::Bitmap;
pub use canvas::Canvas;
pub use color::Color;
pub use face::Face;
pub use font::Font;
pub use lettering::{Style, forget_lines};
pub use line::Align;
pub use magnifier::Magnifier;
pub use paint::{Blend, Paint};
pub use rect::{HEIGHT, Rect, WIDTH};
pub use shape::Shape;
pub use sheet::Sheet;
pub use sprite::{Artwork, Command, Sprite, Sprites, WeakSprite};
