//! A picture made of rectangles.

use std::path::Path;

pub type Colour = [u8; 3];

/// Digits three pixels wide and five high, one octal figure a row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

#[derive(Clone, Copy)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Picture {
    width: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![[18, 18, 26]; width * height] }
    }

    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, colour: Colour) {
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row.iter_mut().skip(x).take(width).for_each(|pixel| *pixel = colour);
        }
    }

    pub fn number(&mut self, x: usize, y: usize, number: usize) {
        for (place, digit) in number.to_string().bytes().enumerate() {
            for dot in (0..15).filter(|dot| DIGITS[usize::from(digit - b'0')] >> (14 - dot) & 1 == 1) {
                self.fill(x + 8 * place + 2 * (dot % 3), y + 2 * (dot / 3), 2, 2, [255; 3]);
            }
        }
    }

    pub fn save(&self, path: &Path) -> crate::Outcome<()> {
        let file = std::io::BufWriter::new(std::fs::File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Rgb);
        Ok(encoder.write_header()?.write_image_data(self.pixels.as_flattened())?)
    }
}
