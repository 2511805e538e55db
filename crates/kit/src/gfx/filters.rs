//! Whole-picture changes, made once when art is loaded.

use super::bitmap::Bitmap;
use super::color::Color;
use super::pixel::over;

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

impl Bitmap {
    /// Each pixel as a square of `zoom`.
    pub fn zoomed(&self, zoom: i32) -> Bitmap {
        let zoom = zoom.max(1) as usize;
        let mut large = Bitmap::new(self.width() * zoom as i32, self.height() * zoom as i32);
        let width = self.width().max(1) as usize;
        for (row, rows) in self.pixels.chunks(width).zip(large.pixels.chunks_mut(width * zoom * zoom)) {
            rows.chunks_mut(zoom).zip(row.iter().cycle()).for_each(|(square, pixel)| square.fill(*pixel));
        }
        large
    }

    /// With a transparent margin on every side.
    pub fn padded(&self, margin: i32) -> Bitmap {
        let mut padded = Bitmap::new(self.width() + 2 * margin, self.height() + 2 * margin);
        padded.copy(self, margin, margin);
        padded
    }

    /// With an outline, and so larger by `radius` on every side. A radius of 1 takes four neighbours.
    pub fn outlined(&self, radius: i32, color: Color) -> Bitmap {
        let reach = if radius == 1 { 1 } else { radius * radius + 1 };
        let square = (-radius..=radius).flat_map(|dy| (-radius..=radius).map(move |dx| (dx, dy)));
        let around: Vec<_> = square.filter(|(dx, dy)| dx * dx + dy * dy <= reach).collect();
        Bitmap::from_fn(self.width() + 2 * radius, self.height() + 2 * radius, |x, y| {
            let (x, y) = (x - radius, y - radius);
            let cover = around.iter().map(|(dx, dy)| self.pixel(x + dx, y + dy) >> 24).max().unwrap_or(0);
            over(self.pixel(x, y), super::pixel::scale(color.pixel(), super::pixel::widen(cover)))
        })
    }

    /// In the nearest colours of `palette`, after a 4×4 Bayer offset of up to `spread` (of 255) either
    /// way. Partly transparent pixels become opaque or clear by the same pattern.
    pub fn dithered(&self, palette: &[Color], spread: i32) -> Bitmap {
        Bitmap::from_fn(self.width(), self.height(), |x, y| {
            let threshold = BAYER[(y & 3) as usize][(x & 3) as usize];
            let [alpha, red, green, blue] = self.pixel(x, y).to_be_bytes().map(i32::from);
            if alpha <= threshold * 16 + 7 {
                return 0;
            }
            let wanted =
                [red, green, blue].map(|channel| channel * 255 / alpha + (2 * threshold - 15) * spread / 15);
            let error = |color: &&Color| -> i32 {
                color.channels().iter().zip(wanted).map(|(has, wants)| (i32::from(*has) - wants).pow(2)).sum()
            };
            palette.iter().min_by_key(error).map_or(0, |color| color.pixel())
        })
    }

    /// Made smaller by averaging.
    pub fn shrunk(&self, width: i32, height: i32) -> Bitmap {
        let span = |at: i32, small: i32, large: i32| {
            let start = at * large / small;
            start..((at + 1) * large / small).max(start + 1)
        };
        Bitmap::from_fn(width, height, |x, y| {
            let (mut sum, mut count) = ([0u32; 4], 0);
            for row in span(y, height, self.height()) {
                for column in span(x, width, self.width()) {
                    let channels = self.pixel(column, row).to_be_bytes();
                    sum = std::array::from_fn(|channel| sum[channel] + u32::from(channels[channel]));
                    count += 1;
                }
            }
            u32::from_be_bytes(sum.map(|total| (total / count) as u8))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_then_shrinking_gives_the_picture_back() {
        let picture = Bitmap::from_fn(5, 3, |x, y| 0xff00_0000 | (x * 40 + y * 9000) as u32);
        assert_eq!(picture.zoomed(3).shrunk(5, 3), picture);
    }

    #[test]
    fn a_middle_grey_dithers_to_half_black_and_half_white() {
        let dithered = Bitmap::from_fn(4, 4, |_, _| 0xff80_8080).dithered(&[Color::BLACK, Color::WHITE], 30);
        assert_eq!(dithered.pixels().iter().filter(|pixel| **pixel == 0xffff_ffff).count(), 8);
    }
}
