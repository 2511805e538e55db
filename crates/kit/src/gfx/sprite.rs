use crate::{Canvas, Color, IVec2, ivec2};

/// Spans are whole vectors long, so that no loop ends one pixel at a time.
const VECTOR_PIXELS: usize = 8;
/// A shorter opaque stretch is blended with its neighbours: a branch costs more than it saves.
const SHORTEST_COPY_PIXELS: i32 = 16;

/// A finished picture with an origin: the point of it that lands where it is drawn.
#[derive(Clone, Debug)]
pub struct Sprite {
    image: Canvas,
    origin: IVec2,
    spans: Vec<Span>,
    /// Where each row's spans begin, and then where the last row's end.
    row_starts: Vec<u32>,
}

/// A stretch of a row that has something to draw.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub start: i32,
    pub end: i32,
    pub opaque: bool,
}

impl Sprite {
    pub fn new(image: Canvas, origin: IVec2) -> Self {
        let mut spans = Vec::new();
        let mut row_starts = vec![0];
        for y in 0..image.height() as usize {
            let width = image.width() as usize;
            find_spans(&image.pixels()[y * width..][..width], &mut spans);
            row_starts.push(spans.len() as u32);
        }
        Self { image, origin, spans, row_starts }
    }

    /// With the origin at the top left.
    pub fn cornered(image: Canvas) -> Self {
        Self::new(image, IVec2::ZERO)
    }

    pub fn centred(image: Canvas) -> Self {
        let origin = image.bounds().centre();
        Self::new(image, origin)
    }

    /// A disc of light that fades to its rim, to be drawn with `Paint::LIGHT`.
    pub fn glow(radius: i32, color: Color) -> Self {
        const FALLOFF_POWER: f32 = 1.8;
        Self::centred(Canvas::from_fn(2 * radius, 2 * radius, |x, y| {
            let distance = (ivec2(x - radius, y - radius).as_vec2() + 0.5).length() / radius as f32;
            let strength = libm::powf((1.0 - distance).max(0.0), FALLOFF_POWER);
            super::color::scale(color.pixel(), super::color::weight(strength))
        }))
    }

    pub fn width(&self) -> i32 {
        self.image.width()
    }

    pub fn height(&self) -> i32 {
        self.image.height()
    }

    pub fn origin(&self) -> IVec2 {
        self.origin
    }

    pub fn image(&self) -> &Canvas {
        &self.image
    }

    /// A copy with each pixel changed: a palette swap, a silhouette.
    pub fn recolored(&self, change: impl Fn(u32) -> u32) -> Self {
        Self::new(
            Canvas::from_fn(self.width(), self.height(), |x, y| change(self.image.pixel(x, y))),
            self.origin,
        )
    }

    #[inline(always)]
    pub(super) fn row(&self, y: i32) -> (&[u32], &[Span]) {
        let (y, width) = (y as usize, self.width() as usize);
        let spans = &self.spans[self.row_starts[y] as usize..self.row_starts[y + 1] as usize];
        (&self.image.pixels()[y * width..][..width], spans)
    }
}

impl Default for Sprite {
    fn default() -> Self {
        Self::cornered(Canvas::new(0, 0))
    }
}

fn find_spans(row: &[u32], spans: &mut Vec<Span>) {
    let first = spans.len();
    let kind = |pixels: &[u32]| {
        let (any, all) = pixels.iter().fold((0, u32::MAX), |(any, all), pixel| (any | pixel, all & pixel));
        (any == 0, all >> 24 == 255)
    };
    let mut kinds = row.chunks(VECTOR_PIXELS).map(kind).peekable();
    let mut end = 0;
    while let Some((empty, solid)) = kinds.next() {
        let vectors = 1 + std::iter::from_fn(|| kinds.next_if_eq(&(empty, solid))).count();
        let start = end;
        end = (end + (vectors * VECTOR_PIXELS) as i32).min(row.len() as i32);
        if empty {
            continue;
        }
        let opaque = solid && end - start >= SHORTEST_COPY_PIXELS;
        match spans[first..].last_mut() {
            Some(last) if !last.opaque && !opaque && start == last.end => last.end = end,
            _ => spans.push(Span { start, end, opaque }),
        }
    }
}
