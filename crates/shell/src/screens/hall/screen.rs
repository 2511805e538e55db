//! The selected cabinet's screen, on which its game plays itself.

use kit::{Canvas, HEIGHT, Paint, Rect, Sheet, Sprite, WIDTH};

use super::carousel::MIDDLE_FOOT;

/// The side of the square of a game's pixels that becomes one of the screen's.
const SHRINK: usize = 5;
/// A cabinet's screen, about its foot.
pub(super) const GLASS: Rect = Rect::new(-96, -245, WIDTH / SHRINK as i32, HEIGHT / SHRINK as i32);
/// The brightness, of 256, of even and odd rows. Over 256, since shrinking dulls small bright things.
const SCANLINES: [u32; 2] = [310, 252];
const WARM_UP_PER_TICK: f32 = 0.1;

#[derive(Default)]
pub(super) struct Screen {
    /// From 0 to 1, as the preview takes the still's place.
    warmth: f32,
}

impl Screen {
    pub fn show(&mut self, preview: Option<&Canvas>, fittings: &Sheet, canvas: &mut Canvas) {
        let Some(mut picture) = preview.cloned() else {
            self.warmth = 0.0;
            return;
        };
        self.warmth = (self.warmth + WARM_UP_PER_TICK).min(1.0);
        picture.draw(fittings.sprite("glass"), 0, 0);
        let at = GLASS.shifted(MIDDLE_FOOT.x, MIDDLE_FOOT.y);
        canvas.draw_with(&Sprite::cornered(picture), at.x, at.y, Paint::PLAIN.opacity(self.warmth));
    }
}

/// A box filter with scanlines. `Canvas::shrunk` takes any size, and is too slow for every tick.
pub(crate) fn televised(frame: &Canvas) -> Canvas {
    const COLUMNS: usize = WIDTH as usize;
    /// Two channels of a pixel, each with room for the sum of a square.
    const LANES: u32 = 0x00ff_00ff;
    let mut picture = Canvas::new(GLASS.w, GLASS.h);
    let bands = frame.pixels().chunks_exact(COLUMNS * SHRINK).zip(SCANLINES.iter().cycle());
    for (row, (band, brightness)) in picture.pixels_mut().chunks_exact_mut(GLASS.w as usize).zip(bands) {
        let (mut red_blue, mut green) = ([0u32; COLUMNS], [0u32; COLUMNS]);
        for line in band.chunks_exact(COLUMNS) {
            for ((red_blue, green), pixel) in red_blue.iter_mut().zip(&mut green).zip(line) {
                *red_blue = red_blue.wrapping_add(pixel & LANES);
                *green = green.wrapping_add(pixel >> 8 & 0xff);
            }
        }
        let level = |sum: u32| (sum * brightness / (256 * (SHRINK * SHRINK) as u32)).min(255);
        let squares = red_blue.chunks_exact(SHRINK).zip(green.chunks_exact(SHRINK));
        for (pixel, (red_blue, green)) in row.iter_mut().zip(squares) {
            let (red_blue, green): (u32, u32) = (red_blue.iter().sum(), green.iter().sum());
            *pixel = 0xff00_0000 | level(red_blue >> 16) << 16 | level(green) << 8 | level(red_blue & 0xffff);
        }
    }
    picture
}

#[cfg(test)]
mod tests {
    use kit::Color;

    use super::*;

    #[test]
    fn a_thin_line_looks_the_same_wherever_it_falls_in_a_square() {
        let shown = |x: i32| {
            let mut frame = Canvas::screen();
            frame.fill(Rect::new(x, 0, 1, HEIGHT), Color::rgb(250, 125, 0));
            televised(&frame)
        };
        assert_eq!(shown(955).pixel(191, 106), Color::rgb(60, 30, 0).pixel());
        assert_eq!(shown(955).pixel(191, 107), Color::rgb(49, 24, 0).pixel());
        assert!((956..960).all(|x| shown(x) == shown(955)));
    }
}
