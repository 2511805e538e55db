use kit::{Bitmap, Canvas, IVec2};

use crate::cpu::{self, Target};
use crate::place::{self, Layers};
use crate::rasters::Rasters;
use crate::stretch::stretch;
use crate::viewport::Viewport;
use crate::wide::widely;

/// Draws the frames of one window, and keeps their art.
///
/// When the scale changes, frames are drawn at the old one and stretched until the art is ready at the new one.
pub struct Renderer {
    window: Viewport,
    /// The width of the picture that `rasters` are for.
    width: i32,
    pub(crate) rasters: Rasters,
    next: Option<(i32, Rasters)>,
    /// A frame at the size that is drawn, when that is not the window's.
    unstretched: Bitmap,
    has_drawn: bool,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new(Viewport::default())
    }
}

impl Renderer {
    pub fn new(window: Viewport) -> Self {
        let (width, rasters) = (window.picture.w, Rasters::new(window.scale()));
        Self { window, width, rasters, next: None, unstretched: Bitmap::default(), has_drawn: false }
    }

    /// For a picture of `size` pixels, with no window.
    pub fn sized(size: IVec2) -> Self {
        Self::new(Viewport::fit(size, false))
    }

    /// The picture will be drawn with at most so many `lines`, and stretched to the window.
    pub fn resize(&mut self, window: Viewport, lines: i32) {
        let wanted = window.limited(lines);
        self.window = window;
        if wanted.picture.w == self.width {
            self.next = None;
        } else if self.next.as_ref().is_none_or(|(width, _)| *width != wanted.picture.w) {
            self.next = Some((wanted.picture.w, Rasters::new(wanted.scale())));
        }
        if !self.has_drawn {
            self.change_scale();
        }
    }

    pub fn window(&self) -> Viewport {
        self.window
    }

    /// The window, in the pixels that are really drawn.
    pub fn drawn(&self) -> Viewport {
        self.window.at_width(self.width)
    }

    /// Sets about making what the canvas needs, and says whether it can be drawn now without a stall. Without
    /// this, drawing makes what it lacks as it goes.
    pub fn prepare(&mut self, canvas: &Canvas) -> bool {
        let is_ready = self.rasters.prepare(canvas);
        let Some((_, next)) = &mut self.next else { return is_ready };
        let is_next_ready = next.prepare(canvas);
        if is_next_ready || !is_ready {
            self.change_scale();
        }
        is_next_ready || self.next.is_some()
    }

    /// As [`Renderer::prepare`], for a frame that cannot be put off.
    pub fn prepare_now(&mut self, canvas: &Canvas) {
        if !self.prepare(canvas) {
            self.rasters.help();
        }
    }

    pub fn is_changing_scale(&self) -> bool {
        self.next.is_some()
    }

    /// Whether art is being made, which takes time from frames.
    pub fn is_busy(&self) -> bool {
        self.is_changing_scale() || self.rasters.is_busy()
    }

    /// The memory that rasterised art takes.
    pub fn art_bytes(&self) -> usize {
        self.rasters.bytes()
    }

    /// Draws on the CPU at the [drawn](Renderer::drawn) size. `take` is given whole rows, from the top.
    pub fn draw(&mut self, canvas: &Canvas, take: &mut dyn FnMut(&[u32])) {
        self.paint(canvas, Target::Rows(take));
    }

    /// Draws on the CPU at the window's size, into a bitmap that is given that size.
    pub fn draw_into(&mut self, canvas: &Canvas, bitmap: &mut Bitmap) {
        resize(bitmap, self.window.window);
        self.draw_masked(canvas, bitmap.pixels_mut(), u32::MAX);
    }

    /// The same, into a window system's buffer of that size, with only the bits of `mask` kept of each pixel.
    pub fn draw_masked(&mut self, canvas: &Canvas, buffer: &mut [u32], mask: u32) {
        if self.drawn() == self.window {
            return self.paint(canvas, Target::Picture(buffer, mask));
        }
        let mut done = 0;
        let mut copy = |rows: &[u32]| {
            let shown = &mut buffer[done..];
            widely(
                #[inline(always)]
                move || shown.iter_mut().zip(rows).for_each(move |(shown, pixel)| *shown = pixel & mask),
            );
            done += rows.len();
        };
        let mut unstretched = std::mem::take(&mut self.unstretched);
        resize(&mut unstretched, self.drawn().window);
        self.paint(canvas, Target::Picture(unstretched.pixels_mut(), u32::MAX));
        stretch(&unstretched, self.window.window, false, &mut copy);
        self.unstretched = unstretched;
    }

    pub fn picture(&mut self, canvas: &Canvas) -> Bitmap {
        let mut bitmap = Bitmap::default();
        self.draw_into(canvas, &mut bitmap);
        bitmap
    }

    pub(crate) fn end_frame(&mut self) {
        self.has_drawn = true;
        self.rasters.end_frame();
    }

    fn paint(&mut self, canvas: &Canvas, target: Target) {
        let viewport = self.drawn();
        cpu::draw(&place::frame(canvas, viewport, Layers::Whole), viewport.window, &mut self.rasters, target);
        self.end_frame();
    }

    fn change_scale(&mut self) {
        if let Some(next) = self.next.take() {
            (self.width, self.rasters) = next;
        }
    }
}

fn resize(bitmap: &mut Bitmap, size: IVec2) {
    if bitmap.size() != size {
        *bitmap = Bitmap::new(size.x, size.y);
    }
}
