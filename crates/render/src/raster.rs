//! A sprite's pixels at one scale, as spans. Art is mostly empty or flat, so this takes a fraction of a bitmap's
//! memory, and is quicker to draw.

use std::ops::Range;
use std::sync::OnceLock;

use kit::pixel::lerp;
use kit::{Bitmap, IVec2};

use crate::wide::widely;

/// Spans are whole vectors long, so that no loop ends one pixel at a time.
const VECTOR_PIXELS: usize = 8;
/// A shorter stretch is blended with its neighbours: a branch costs more than it saves.
const SHORTEST_FLAT_PIXELS: usize = 48;
const SHORTEST_OPAQUE_PIXELS: usize = 24;

#[derive(Default)]
pub struct Raster {
    width: usize,
    /// Each row's spans. A row like the one above shares them.
    rows: Vec<Range<u32>>,
    /// Whether each row is opaque from end to end.
    solid: Vec<bool>,
    spans: Vec<Span>,
    pixels: Vec<u32>,
    bitmap: OnceLock<Bitmap>,
}

/// A stretch of a row that has something to draw.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: i32,
    pub end: i32,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub enum Content {
    Flat(u32),
    /// Each with where it begins in [`Raster::pixels`].
    Opaque(u32),
    Mixed(u32),
    /// A blend of the pixels that begin there with a share, in 256ths, of those one width further on.
    Between(u32, u8),
}

impl Raster {
    /// `make` gives each row, from the top, to the function that it is passed.
    pub fn from_rows(make: impl FnOnce(&mut dyn FnMut(&[u32]))) -> Self {
        let (mut raster, mut above) = (Self::default(), Vec::new());
        make(&mut |row| match raster.rows.last() {
            Some(spans) if above == row => {
                raster.rows.push(spans.clone());
                raster.solid.extend_from_within(raster.solid.len() - 1..);
            }
            _ => {
                widely(
                    #[inline(always)]
                    || raster.add_row(row),
                );
                row.clone_into(&mut above);
            }
        });
        raster.pixels.shrink_to_fit();
        raster.spans.shrink_to_fit();
        raster
    }

    /// Each of `rows` is one of `lines` with a share of the next, which is blended as it is drawn.
    pub fn between(lines: Vec<u32>, width: usize, rows: impl Iterator<Item = (usize, u8)>) -> Self {
        let mut raster = Self { width, ..Self::default() };
        let pairs: Vec<_> =
            (0..lines.len() / width - 1).map(|line| spans_between(&lines, line * width, width)).collect();
        for (line, share) in rows {
            let first = raster.spans.len() as u32;
            raster.spans.extend(pairs[line].iter().map(|&span| match span.content {
                Content::Between(at, _) => Span { content: Content::Between(at, share), ..span },
                _ => span,
            }));
            raster.rows.push(first..raster.spans.len() as u32);
        }
        Self { pixels: lines, ..raster }
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.width as i32, self.rows.len() as i32)
    }

    pub fn bytes(&self) -> usize {
        let whole = self.bitmap.get().map_or(0, |bitmap| size_of_val(bitmap.pixels()));
        size_of_val(&self.rows[..]) + size_of_val(&self.spans[..]) + size_of_val(&self.pixels[..]) + whole
    }

    #[inline(always)]
    pub fn row(&self, y: i32) -> &[Span] {
        self.rows.get(y as usize).map_or(&[], |spans| &self.spans[spans.start as usize..spans.end as usize])
    }

    pub fn is_solid(&self, y: i32) -> bool {
        self.solid.get(y as usize) == Some(&true)
    }

    #[inline(always)]
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Fills `row` for a [`Content::Between`].
    #[inline(always)]
    pub fn blend(&self, at: usize, share: u8, row: &mut [u32]) {
        lerp_rows(&self.pixels[at..], &self.pixels[at + self.width..], share.into(), row);
    }

    /// For drawing that reads pixels out of order. It is kept.
    pub fn bitmap(&self) -> &Bitmap {
        self.bitmap.get_or_init(|| self.to_bitmap())
    }

    pub fn to_bitmap(&self) -> Bitmap {
        let mut bitmap = Bitmap::new(self.size().x, self.size().y);
        for (y, row) in (0..).zip(bitmap.pixels_mut().chunks_mut(self.width.max(1))) {
            for span in self.row(y) {
                let target = &mut row[span.start as usize..span.end as usize];
                match span.content {
                    Content::Flat(pixel) => target.fill(pixel),
                    Content::Opaque(at) | Content::Mixed(at) => {
                        target.copy_from_slice(&self.pixels[at as usize..][..target.len()]);
                    }
                    Content::Between(at, share) => self.blend(at as usize, share, target),
                }
            }
        }
        bitmap
    }

    #[inline(always)]
    fn add_row(&mut self, row: &[u32]) {
        let first = self.spans.len() as u32;
        let (mut done, mut end) = (0, 0);
        let mut colors = row.chunks(VECTOR_PIXELS).map(one_color).peekable();
        while let Some(color) = colors.next() {
            let start = end;
            let vectors = 1 + std::iter::from_fn(|| colors.next_if_eq(&color)).count();
            end = (start + vectors * VECTOR_PIXELS).min(row.len());
            let Some(color) = color.filter(|color| *color == 0 || end - start >= SHORTEST_FLAT_PIXELS) else {
                continue;
            };
            self.add_varied(row, done..start);
            if color != 0 {
                self.spans.push(Span { start: start as i32, end: end as i32, content: Content::Flat(color) });
            }
            done = end;
        }
        self.add_varied(row, done..row.len());
        self.width = row.len();
        self.solid.push(is_opaque(row));
        self.rows.push(first..self.spans.len() as u32);
    }

    #[inline(always)]
    fn add_varied(&mut self, row: &[u32], columns: Range<usize>) {
        let mut kinds = row[columns.clone()].chunks(VECTOR_PIXELS).map(is_opaque).peekable();
        let (first, mut end) = (self.spans.len(), columns.start);
        while let Some(is_opaque) = kinds.next() {
            let start = end;
            let vectors = 1 + std::iter::from_fn(|| kinds.next_if_eq(&is_opaque)).count();
            end = (start + vectors * VECTOR_PIXELS).min(columns.end);
            let is_copied = is_opaque && end - start >= SHORTEST_OPAQUE_PIXELS.min(columns.len());
            let at = self.pixels.len() as u32;
            self.pixels.extend_from_slice(&row[start..end]);
            match self.spans[first..].last_mut() {
                Some(last @ Span { content: Content::Mixed(_), .. }) if !is_copied => last.end = end as i32,
                _ => {
                    let content = if is_copied { Content::Opaque(at) } else { Content::Mixed(at) };
                    self.spans.push(Span { start: start as i32, end: end as i32, content });
                }
            }
        }
    }
}

/// For the line that begins `at` and the next.
fn spans_between(lines: &[u32], at: usize, width: usize) -> Vec<Span> {
    let (upper, lower) = lines[at..][..2 * width].split_at(width);
    let mut spans: Vec<Span> = Vec::new();
    let parts = upper.chunks(SHORTEST_FLAT_PIXELS).zip(lower.chunks(SHORTEST_FLAT_PIXELS));
    for (start, (above, below)) in (0..).step_by(SHORTEST_FLAT_PIXELS).zip(parts) {
        let (flat, end) = (one_color(above).filter(|_| above == below), start + above.len() as i32);
        match (spans.last_mut().filter(|last| last.end == start), flat) {
            (_, Some(0)) => {}
            (Some(last @ Span { content: Content::Between(..), .. }), None) => last.end = end,
            (_, None) => {
                spans.push(Span { start, end, content: Content::Between(at as u32 + start as u32, 0) })
            }
            (_, Some(pixel)) => spans.push(Span { start, end, content: Content::Flat(pixel) }),
        }
    }
    spans
}

#[inline(always)]
pub fn lerp_rows(upper: &[u32], lower: &[u32], share: u32, blended: &mut [u32]) {
    for ((pixel, &above), &below) in blended.iter_mut().zip(upper).zip(lower) {
        *pixel = lerp(above, below, share);
    }
}

#[inline(always)]
fn is_opaque(pixels: &[u32]) -> bool {
    pixels.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 255
}

#[inline(always)]
fn one_color(pixels: &[u32]) -> Option<u32> {
    let differences = pixels.iter().fold(0, |differences, pixel| differences | (pixel ^ pixels[0]));
    (differences == 0).then_some(pixels[0])
}

#[cfg(test)]
mod tests {
    use kit::Rng;

    use super::*;

    fn packed(bitmap: &Bitmap) -> Raster {
        Raster::from_rows(|take| bitmap.pixels().chunks(bitmap.width() as usize).for_each(take))
    }

    #[test]
    fn spans_give_back_every_pixel() {
        let mut rng = Rng::new(3);
        for _ in 0..50 {
            let (mut pixel, longest) = (0, rng.range(2..120));
            let bitmap = Bitmap::from_fn(rng.range(1..300), 6, |_, _| {
                if rng.range(0..longest) == 0 {
                    pixel = [0, 0xff20_4060, 0xff20_4061, 0x8040_2010][rng.range(0..4) as usize];
                }
                pixel
            });
            assert_eq!(packed(&bitmap).to_bitmap(), bitmap);
        }
    }

    #[test]
    fn a_sky_takes_almost_no_memory() {
        let sky = Bitmap::from_fn(1920, 1080, |_, y| 0xff00_0000 | y as u32);
        assert!(packed(&sky).bytes() < size_of_val(sky.pixels()) / 100);
    }
}
