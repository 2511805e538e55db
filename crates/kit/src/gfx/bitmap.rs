use glam::{IVec2, ivec2};

use super::color::Color;
use super::pixel::over;
use super::rect::Rect;

/// Pixels: pixel art that is being put together, or a frame that has been drawn. Nothing drawn on it can fall
/// outside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    width: i32,
    height: i32,
    pub(super) pixels: Vec<u32>,
}

impl Bitmap {
    /// Transparent.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, pixels: vec![0; width as usize * height as usize] }
    }

    /// With the pixel that `shade` gives for each x and y; see [`Color::pixel`].
    pub fn from_fn(width: i32, height: i32, mut shade: impl FnMut(i32, i32) -> u32) -> Self {
        let mut bitmap = Self::new(width, height);
        for (y, row) in (0..).zip(bitmap.pixels.chunks_mut(width.max(1) as usize)) {
            for (x, pixel) in (0..).zip(row) {
                *pixel = shade(x, y);
            }
        }
        bitmap
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn size(&self) -> IVec2 {
        ivec2(self.width, self.height)
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Rows from the top, each pixel 0xAARRGGBB with its colour multiplied by its alpha.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// Transparent outside the bitmap.
    #[inline(always)]
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        let inside = (x as u32) < self.width as u32 && (y as u32) < self.height as u32;
        if inside { self.pixels[(y * self.width + x) as usize] } else { 0 }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.change(area, |_, _, under| over(color.pixel(), under));
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let color = |y: i32| top.mix(bottom, (y - area.y) as f32 / (area.h - 1).max(1) as f32);
        self.change(area, |_, y, under| over(color(y).pixel(), under));
    }

    /// A border of `thickness` inside `area`.
    pub fn frame(&mut self, area: Rect, thickness: i32, color: Color) {
        let is_inside = |x, y| area.inset(thickness).contains(ivec2(x, y));
        self.change(area, |x, y, under| if is_inside(x, y) { under } else { over(color.pixel(), under) });
    }

    /// Replaces the pixels at `x`, `y` with those of `other`, with no blending.
    pub fn copy(&mut self, other: &Bitmap, x: i32, y: i32) {
        self.change(other.bounds().shifted(x, y), |column, row, _| other.pixel(column - x, row - y));
    }

    pub fn to_png(&self) -> Vec<u8> {
        let straight = |pixel: &u32| {
            let [alpha, red, green, blue] = pixel.to_be_bytes();
            let undo = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))).min(255) as u8;
            if alpha == 255 { [red, green, blue, alpha] } else { [undo(red), undo(green), undo(blue), alpha] }
        };
        let bytes: Vec<u8> = self.pixels.iter().flat_map(straight).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes));
        debug_assert!(written.is_ok(), "only an empty bitmap cannot be encoded: {written:?}");
        file
    }

    /// `new` is given each x and y, and the pixel that is there.
    pub(super) fn change(&mut self, area: Rect, new: impl Fn(i32, i32, u32) -> u32) {
        let area = area.intersection(self.bounds());
        for y in area.y..area.bottom() {
            let row = &mut self.pixels[(y * self.width + area.x) as usize..][..area.w as usize];
            for (x, pixel) in (area.x..).zip(row) {
                *pixel = new(x, y, *pixel);
            }
        }
    }
}
