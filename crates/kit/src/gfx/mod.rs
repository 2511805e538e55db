//! Drawing on the CPU, so that a test sees the very pixels that a player sees.

mod blit;
mod canvas;
mod color;
mod excerpt;
mod filters;
mod lettering;
pub mod pixel_art;
mod pixel_font;
mod pose;
mod rect;
mod shapes;
mod sheet;
mod smooth_font;
mod sprite;
mod svg;
mod wide;

pub use blit::Paint;
pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use color::Color;
pub use lettering::{Align, Font, Style};
pub use rect::Rect;
pub use sheet::Sheet;
pub use sprite::Sprite;
