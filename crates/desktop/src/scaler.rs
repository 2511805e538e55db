//! Scales the canvas to a window on the CPU.
//!
//! A window pixel that lies inside one canvas pixel copies it, and only one that straddles two is a
//! blend. So edges stay sharp, and lines keep an even width at any size.

use crate::viewport::{CANVAS, Viewport};

const RGB: u32 = 0x00FF_FFFF;
/// Blend weights are in 256ths.
const WHOLE: u32 = 256;

/// What one window column or row shows: canvas column or row `first`, with a `share` of the next.
#[derive(Clone, Copy)]
struct Tap {
    first: u16,
    share: u16,
}

/// A canvas row, already at the picture's width.
struct Stretched {
    row: Option<usize>,
    pixels: Vec<u32>,
}

pub struct Scaler {
    viewport: Viewport,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// The last even row and the last odd one, so that each is stretched once a frame.
    stretched: [Stretched; 2],
}

impl Scaler {
    pub fn new(viewport: Viewport) -> Self {
        let line = || Stretched { row: None, pixels: vec![0; viewport.picture.width as usize] };
        Self {
            viewport,
            columns: taps(CANVAS.width, viewport.picture.width),
            rows: taps(CANVAS.height, viewport.picture.height),
            stretched: [line(), line()],
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Writes the picture into `window` as `0x00RRGGBB`, and leaves the bars around it alone.
    pub fn scale(&mut self, canvas: &[u32], window: &mut [u32]) {
        let Viewport { window: size, left, top, picture } = self.viewport;
        let lines = window
            .chunks_exact_mut(size.width as usize)
            .skip(top as usize)
            .map(|line| &mut line[left as usize..][..picture.width as usize]);
        let canvas_row = |row: usize| &canvas[row * CANVAS.width as usize..][..CANVAS.width as usize];

        if picture == CANVAS {
            for (line, tap) in lines.zip(&self.rows) {
                repeat::<1>(canvas_row(tap.first.into()), line);
            }
            return;
        }
        self.stretched.iter_mut().for_each(|stretched| stretched.row = None);
        for (line, tap) in lines.zip(&self.rows) {
            let first = usize::from(tap.first);
            for row in first..=first + usize::from(tap.share > 0) {
                let stretched = &mut self.stretched[row % 2];
                if stretched.row.replace(row) != Some(row) {
                    stretch(canvas_row(row), &self.columns, &mut stretched.pixels);
                }
            }
            let (upper, lower) = (&self.stretched[first % 2].pixels, &self.stretched[(first + 1) % 2].pixels);
            if tap.share == 0 {
                line.copy_from_slice(upper);
            } else {
                for ((pixel, &above), &below) in line.iter_mut().zip(upper).zip(lower) {
                    *pixel = blend(above, below, tap.share);
                }
            }
        }
    }
}

fn taps(drawn: u32, shown: u32) -> Vec<Tap> {
    let step = f64::from(drawn) / f64::from(shown);
    let reach = step.min(1.0);
    (0..shown)
        .map(|at| {
            let start = (f64::from(at) + 0.5) * step - reach / 2.0;
            let beyond = (start.fract() + reach - 1.0).max(0.0) / reach;
            let position = start as u32 * WHOLE + (beyond * f64::from(WHOLE)).round() as u32;
            let position = position.min((drawn - 1) * WHOLE);
            Tap { first: (position / WHOLE) as u16, share: (position % WHOLE) as u16 }
        })
        .collect()
}

fn stretch(row: &[u32], columns: &[Tap], line: &mut [u32]) {
    match (line.len() / row.len(), line.len() % row.len()) {
        (2, 0) => repeat::<2>(row, line),
        (3, 0) => repeat::<3>(row, line),
        (4, 0) => repeat::<4>(row, line),
        _ => {
            for (pixel, tap) in line.iter_mut().zip(columns) {
                let first = usize::from(tap.first);
                *pixel = match tap.share {
                    0 => row[first] & RGB,
                    share => blend(row[first], row[first + 1], share),
                };
            }
        }
    }
}

fn repeat<const TIMES: usize>(row: &[u32], line: &mut [u32]) {
    for (run, pixel) in line.as_chunks_mut::<TIMES>().0.iter_mut().zip(row) {
        *run = [pixel & RGB; TIMES];
    }
}

/// Red and blue are far enough apart to share one multiplication.
fn blend(first: u32, second: u32, share: u16) -> u32 {
    let share = u32::from(share);
    let mix = |mask: u32| (((first & mask) * (WHOLE - share) + (second & mask) * share) / WHOLE) & mask;
    mix(0x00FF_00FF) | mix(0x0000_FF00)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::viewport::Size;

    const BAR: u32 = 0xDEAD_BEEF;

    fn shown(width: u32, height: u32, paint: impl Fn(u32, u32) -> u32) -> (Viewport, Vec<u32>) {
        let canvas: Vec<u32> = (0..CANVAS.width * CANVAS.height)
            .map(|at| 0xFF00_0000 | paint(at % CANVAS.width, at / CANVAS.width))
            .collect();
        let viewport = Viewport::fit(Size { width, height }, false);
        let mut window = vec![BAR; (width * height) as usize];
        Scaler::new(viewport).scale(&canvas, &mut window);
        (viewport, window)
    }

    #[test]
    fn at_a_whole_zoom_every_pixel_is_the_one_that_the_pointer_would_pick() {
        for zoom in 1..=5 {
            let width = CANVAS.width * zoom;
            let (viewport, window) = shown(width, CANVAS.height * zoom + 7, |x, y| x << 12 | y);
            for (at, &pixel) in window.iter().enumerate().filter(|&(_, &pixel)| pixel != BAR) {
                let (x, y) = viewport.canvas_pixel((at as u32 % width).into(), (at as u32 / width).into());
                assert_eq!(pixel, (x << 12 | y) as u32, "zoom {zoom}");
            }
        }
    }

    #[test]
    fn at_any_size_a_flat_colour_fills_the_picture_and_nothing_else() {
        for (width, height) in [(1, 1), (3, 900), (500, 300), (959, 541), (1366, 768), (2001, 1003)] {
            let (viewport, window) = shown(width, height, |_, _| 0x12_FF_81);
            let painted = window.iter().filter(|&&pixel| pixel == 0x12_FF_81).count();
            assert_eq!(painted as u32, viewport.picture.width * viewport.picture.height);
            assert_eq!(window.iter().filter(|&&pixel| pixel == BAR).count(), window.len() - painted);
        }
    }

    #[test]
    fn between_whole_zooms_only_the_pixel_on_an_edge_is_blended() {
        let (_, columns) = shown(1440, 810, |x, _| if x % 2 == 0 { 0 } else { 200 });
        assert_eq!(columns[..6], [0, 100, 200, 0, 100, 200]);
        let (_, rows) = shown(1440, 810, |_, y| if y % 2 == 0 { 0 } else { 200 });
        assert!(rows.iter().step_by(1440).take(6).eq(&[0, 100, 200, 0, 100, 200]));
    }
}
