//! Gives a bitmap another size: pixel art, soft art, and a frame that was drawn smaller than its window.
//!
//! With hard edges, a new pixel that lies inside one old pixel copies it, and only one that straddles two is a
//! blend. So edges stay sharp, and lines keep an even width at any size.

use kit::pixel::lerp;
use kit::{Bitmap, IVec2};

use crate::raster::{Raster, lerp_rows};
use crate::wide::widely;

/// Blend weights are in 256ths.
const WHOLE: u32 = 256;
/// Soft art that gets this many rows for each of its own, as a light that is new in every frame does, keeps only its own.
const RAMP_ROWS: i32 = 16;

/// What one new column or row shows: old column or row `first`, with a `share` of the next.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    share: u32,
}

/// Gives `take` each row of the new picture, from the top.
pub fn stretch(source: &Bitmap, size: IVec2, is_soft: bool, mut take: impl FnMut(&[u32])) {
    if source.pixels().is_empty() {
        return;
    }
    let columns = taps(source.width(), size.x, is_soft);
    let width = source.width() as usize;
    // The last even row and the last odd one at the new width, so that each is widened once.
    let mut widened = [(); 2].map(|()| (None, vec![0; columns.len()]));
    let mut blended = vec![0; columns.len()];
    for Tap { first, share } in taps(source.height(), size.y, is_soft) {
        for row in first..=first + usize::from(share > 0) {
            let (held, line) = &mut widened[row % 2];
            if held.replace(row) != Some(row) {
                widen(&source.pixels()[row * width..][..width], &columns, is_soft, line);
            }
        }
        let (upper, lower) = (&widened[first % 2].1, &widened[(first + 1) % 2].1);
        if share == 0 {
            take(upper);
            continue;
        }
        widely(
            #[inline(always)]
            || lerp_rows(upper, lower, share, &mut blended),
        );
        take(&blended);
    }
}

/// The same pixels, as a raster.
pub fn stretched_raster(source: &Bitmap, size: IVec2, is_soft: bool) -> Raster {
    if !is_soft || source.pixels().is_empty() || size.x <= 0 || size.y < source.height() * RAMP_ROWS {
        return Raster::from_rows(|take| stretch(source, size, is_soft, take));
    }
    let (columns, width) = (taps(source.width(), size.x, true), size.x as usize);
    // One line more, for the last to have a next.
    let mut lines = vec![0; width * (source.height() as usize + 1)];
    for (row, line) in source.pixels().chunks(source.width() as usize).zip(lines.chunks_mut(width)) {
        widen(row, &columns, true, line);
    }
    let rows = taps(source.height(), size.y, true).into_iter().map(|tap| (tap.first, tap.share as u8));
    Raster::between(lines, width, rows)
}

fn taps(old: i32, new: i32, is_soft: bool) -> Vec<Tap> {
    let step = f64::from(old) / f64::from(new);
    let reach = if is_soft { 1.0 } else { step.min(1.0) };
    (0..new)
        .map(|at| {
            let start = ((f64::from(at) + 0.5) * step - reach / 2.0).max(0.0);
            let beyond = (start.fract() + reach - 1.0).max(0.0) / reach;
            let position = start as u32 * WHOLE + (beyond * f64::from(WHOLE)).round() as u32;
            let position = position.min((old as u32 - 1) * WHOLE);
            Tap { first: (position / WHOLE) as usize, share: position % WHOLE }
        })
        .collect()
}

fn widen(row: &[u32], columns: &[Tap], is_soft: bool, line: &mut [u32]) {
    match (line.len() / row.len(), line.len() % row.len(), is_soft) {
        (1, 0, _) => line.copy_from_slice(row),
        (2, 0, false) => repeat::<2>(row, line),
        (4, 0, false) => repeat::<4>(row, line),
        _ => {
            for (pixel, &Tap { first, share }) in line.iter_mut().zip(columns) {
                *pixel = if share == 0 { row[first] } else { lerp(row[first], row[first + 1], share) };
            }
        }
    }
}

fn repeat<const TIMES: usize>(row: &[u32], line: &mut [u32]) {
    for (run, pixel) in line.as_chunks_mut::<TIMES>().0.iter_mut().zip(row) {
        *run = [*pixel; TIMES];
    }
}

#[cfg(test)]
mod tests {
    use kit::ivec2;

    use super::*;

    fn stretched(source: &Bitmap, width: i32, height: i32, is_soft: bool) -> Vec<u32> {
        let mut pixels = Vec::new();
        stretch(source, ivec2(width, height), is_soft, |row| pixels.extend_from_slice(row));
        pixels
    }

    #[test]
    fn at_a_whole_zoom_every_pixel_becomes_a_square() {
        let source = Bitmap::from_fn(7, 5, |x, y| (x << 12 | y) as u32);
        for zoom in 1..=5 {
            assert_eq!(stretched(&source, 7 * zoom, 5 * zoom, false), source.zoomed(zoom).pixels());
        }
    }

    #[test]
    fn at_any_size_a_flat_colour_stays_flat() {
        let source = Bitmap::from_fn(96, 54, |_, _| 0xff12_ff81);
        for (width, height) in [(1, 1), (3, 90), (50, 30), (95, 55), (137, 77), (201, 103)] {
            for is_soft in [false, true] {
                assert_eq!(
                    stretched(&source, width, height, is_soft),
                    vec![0xff12_ff81; (width * height) as usize]
                );
            }
        }
    }

    #[test]
    fn between_whole_zooms_only_the_pixel_on_an_edge_is_blended() {
        let stripes = |at: i32| at as u32 % 2 * 200;
        assert_eq!(
            stretched(&Bitmap::from_fn(4, 1, |x, _| stripes(x)), 6, 1, false),
            [0, 100, 200, 0, 100, 200]
        );
        assert_eq!(
            stretched(&Bitmap::from_fn(1, 4, |_, y| stripes(y)), 1, 6, false),
            [0, 100, 200, 0, 100, 200]
        );
    }

    #[test]
    fn much_enlarged_soft_art_is_the_same_picture_in_less_memory() {
        let light =
            Bitmap::from_fn(20, 9, |x, y| (((x - 8).pow(2) + (y - 4).pow(2) - 12).clamp(0, 15) as u32) << 28);
        let raster = stretched_raster(&light, ivec2(877, 401), true);
        assert_eq!(raster.to_bitmap().pixels(), stretched(&light, 877, 401, true));
        assert!(raster.bytes() < 877 * 401 * 4 / 10);
    }

    #[test]
    fn soft_art_is_a_ramp() {
        assert_eq!(stretched(&Bitmap::from_fn(2, 1, |x, _| x as u32 * 200), 4, 1, true), [0, 50, 150, 200]);
    }
}
