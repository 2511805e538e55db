use super::color::{add, over};
use super::wide::widely;
use crate::{Color, IVec2, Rect, ivec2};

pub const WIDTH: i32 = 960;
pub const HEIGHT: i32 = 540;

/// A picture being drawn: the screen, or a layer that becomes a sprite. Nothing drawn on it can
/// fall outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pub(super) pixels: Vec<u32>,
    pub(super) clip: Rect,
    pub(super) shift: IVec2,
}

/// Apart, so that `top` is a value: read through a closure's reference, it would keep the loop scalar.
#[inline(always)]
fn wash_row(row: &mut [u32], top: u32, blend: impl Fn(u32, u32) -> u32) {
    for under in row {
        *under = blend(top, *under);
    }
}

impl Canvas {
    /// A transparent layer.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let pixels = vec![0; width as usize * height as usize];
        Self { width, height, pixels, clip: Rect::new(0, 0, width, height), shift: IVec2::ZERO }
    }

    /// A black screen.
    pub fn screen() -> Self {
        let mut screen = Self::new(WIDTH, HEIGHT);
        screen.clear(Color::BLACK);
        screen
    }

    /// A layer with the pixel that `shade` gives for each x and y; see [`Color::pixel`].
    pub fn from_fn(width: i32, height: i32, mut shade: impl FnMut(i32, i32) -> u32) -> Self {
        let mut canvas = Self::new(width, height);
        for (y, row) in (0..).zip(canvas.pixels.chunks_mut(width.max(1) as usize)) {
            for (x, pixel) in (0..).zip(row) {
                *pixel = shade(x, y);
            }
        }
        canvas
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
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

    /// Transparent outside the canvas.
    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        let inside = (x as u32) < self.width as u32 && (y as u32) < self.height as u32;
        if inside { self.pixels[(y * self.width + x) as usize] } else { 0 }
    }

    pub fn clear(&mut self, color: Color) {
        self.pixels.fill(color.pixel());
    }

    /// Draws with everything moved by `by`: a camera, or a shake.
    pub fn shifted<R>(&mut self, by: IVec2, draw: impl FnOnce(&mut Self) -> R) -> R {
        let before = self.shift;
        self.shift = before.saturating_add(by);
        let result = draw(self);
        self.shift = before;
        result
    }

    /// Draws only inside `area`.
    pub fn clipped<R>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let before = self.clip;
        self.clip = self.visible(area);
        let result = draw(self);
        self.clip = before;
        result
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        let top = color.pixel();
        match top >> 24 {
            0 => {}
            255 => self.rows(self.visible(area)).for_each(|(_, row)| row.fill(top)),
            _ => self.wash(area, top, over),
        }
    }

    /// Adds `color` as light.
    pub fn brighten(&mut self, area: Rect, color: Color) {
        self.wash(area, color.pixel(), add);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        for row in 0..area.h {
            let color = top.mix(bottom, row as f32 / (area.h - 1).max(1) as f32);
            self.fill(Rect::new(area.x, area.y + row, area.w, 1), color);
        }
    }

    /// A border of `thickness` inside `area`.
    pub fn frame(&mut self, area: Rect, thickness: i32, color: Color) {
        let side = Rect::new(area.x, area.y + thickness, thickness, area.h - 2 * thickness);
        self.fill(Rect { h: thickness, ..area }, color);
        self.fill(Rect { y: area.bottom() - thickness, h: thickness, ..area }, color);
        self.fill(side, color);
        self.fill(side.shifted(area.w - thickness, 0), color);
    }

    /// Replaces the pixels at `x`, `y` with those of `other`, with no blending.
    pub fn copy(&mut self, other: &Canvas, x: i32, y: i32) {
        let corner = ivec2(x, y).saturating_add(self.shift);
        let area = self.visible(other.bounds().shifted(x, y));
        for (row_y, row) in self.rows(area) {
            let start = ((row_y - corner.y) * other.width + area.x - corner.x) as usize;
            row.copy_from_slice(&other.pixels[start..start + row.len()]);
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let straight = |pixel: &u32| {
            let [alpha, red, green, blue] = pixel.to_be_bytes();
            let undo = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))).min(255) as u8;
            [undo(red), undo(green), undo(blue), alpha]
        };
        let bytes: Vec<u8> = self.pixels.iter().flat_map(straight).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes));
        debug_assert!(written.is_ok(), "only an empty canvas cannot be encoded: {written:?}");
        file
    }

    fn wash(&mut self, area: Rect, top: u32, blend: impl Fn(u32, u32) -> u32) {
        widely(
            #[inline(always)]
            || {
                for (_, row) in self.rows(self.visible(area)) {
                    wash_row(row, top, &blend);
                }
            },
        );
    }

    /// What shows of `area`, in the canvas's own coordinates.
    pub(super) fn visible(&self, area: Rect) -> Rect {
        area.shifted(self.shift.x, self.shift.y).intersection(self.clip)
    }

    /// The y and the pixels of each row of an area that [`Canvas::visible`] gave.
    pub(super) fn rows(&mut self, area: Rect) -> impl Iterator<Item = (i32, &mut [u32])> {
        let rows = self.pixels.chunks_mut(self.width.max(1) as usize).skip(area.y as usize);
        (area.y..area.bottom()).zip(rows.map(move |row| &mut row[area.x as usize..area.right() as usize]))
    }
}
