//! Turns a [`Canvas`](kit::Canvas) into pixels at the screen's own size. Internal to Fliperama.
//!
//! Both back ends start from the same list of [placed](place) commands and the same [rasters](rasters), so they
//! differ only in rounding.

mod cpu;
mod edge;
mod governor;
pub mod gpu;
mod place;
mod raster;
mod rasters;
mod renderer;
mod stretch;
#[cfg(test)]
mod tests;
mod viewport;
mod wide;
mod workers;

pub use governor::Governor;
pub use renderer::Renderer;
pub use viewport::{CANVAS, Viewport, read_size};
