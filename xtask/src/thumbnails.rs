//! Frames made small enough to keep in the repository.

use std::io::Cursor;

use kit::{Bitmap, HEIGHT, IVec2, WIDTH, ivec2};

use crate::output::Result;

/// Each square of this many pixels a side is kept as its mean colour.
const SQUARE_PIXELS: i32 = 15;
/// Of 255, in any channel of any square. Another CPU rounds a few pixels differently, which moves a mean by
/// one at most.
const TOLERANCE: u8 = 2;
const COLUMNS: i32 = WIDTH / SQUARE_PIXELS;
const ROWS: i32 = HEIGHT / SQUARE_PIXELS;
const BYTES_A_FRAME: usize = (COLUMNS * ROWS * 3) as usize;

/// Frames, one below the other, as red, green and blue.
#[derive(Default)]
pub struct Thumbnails(Vec<u8>);

impl Thumbnails {
    pub fn add(&mut self, frame: &Bitmap) {
        let grid =
            |columns: i32, rows: i32| (0..rows).flat_map(move |y| (0..columns).map(move |x| ivec2(x, y)));
        for square in grid(COLUMNS, ROWS) {
            let mean = |shift: u32| {
                let pixels = grid(SQUARE_PIXELS, SQUARE_PIXELS).map(|at| square * SQUARE_PIXELS + at);
                let sum: u32 = pixels.map(|at| frame.pixel(at.x, at.y) >> shift & 255).sum();
                (sum / (SQUARE_PIXELS * SQUARE_PIXELS) as u32) as u8
            };
            self.0.extend([16, 8, 0].map(mean));
        }
    }

    /// Each frame that differs, by its index, with the pixel at the middle of the square that differs most.
    pub fn differences(&self, other: &Self) -> Vec<(usize, IVec2)> {
        let worst = |(index, (one, other)): (usize, (&[u8], &[u8]))| {
            let gaps = (0..).zip(one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)));
            let (byte, _) = gaps.filter(|(_, gap)| *gap > TOLERANCE).max_by_key(|(_, gap)| *gap)?;
            Some((index, ivec2(byte / 3 % COLUMNS, byte / 3 / COLUMNS) * SQUARE_PIXELS + SQUARE_PIXELS / 2))
        };
        self.0
            .chunks(BYTES_A_FRAME)
            .zip(other.0.chunks(BYTES_A_FRAME))
            .enumerate()
            .filter_map(worst)
            .collect()
    }

    pub fn frames(&self) -> usize {
        self.0.len() / BYTES_A_FRAME
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, COLUMNS as u32, ROWS as u32 * self.frames() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header()?.write_image_data(&self.0)?;
        Ok(file)
    }

    pub fn from_png(file: &[u8]) -> Result<Self> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        reader.next_frame(&mut bytes)?;
        Ok(Self(bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three strokes as wide as those of small lettering, on a grey that `noise` disturbs.
    fn label_at(left: i32, noise: u32) -> Thumbnails {
        let is_ink = |x: i32, y: i32| [0, 6, 12].contains(&(x - left)) && (100..110).contains(&y);
        let shade =
            |x, y| if is_ink(x, y) { 0xffff_ffff } else { 0xff40_4040 + noise * ((x + y) % 2) as u32 };
        let mut thumbnails = Thumbnails::default();
        thumbnails.add(&Bitmap::from_fn(WIDTH, HEIGHT, shade));
        Thumbnails::from_png(&thumbnails.to_png().unwrap()).unwrap()
    }

    #[test]
    fn other_rounding_passes_and_a_moved_label_does_not() {
        assert_eq!(label_at(302, 0).differences(&label_at(302, 0x02_0202)), []);
        let moved = label_at(302, 0).differences(&label_at(303, 0));
        assert!(
            matches!(moved[..], [(0, at)] if (at - ivec2(310, 105)).abs().max_element() < 20),
            "{moved:?}"
        );
    }
}
