//! Sprites turned, squashed or scaled.

use kit::pixel::lerp;
use kit::{Affine2, Bitmap, IVec2, Paint, Rect, Vec2, vec2};

use super::band::Band;
use super::lay::lay;

/// Source positions are stepped in 1/65536 of a pixel.
const FIXED_ONE: f32 = 65536.0;
const CHUNK_PIXELS: usize = 64;

impl Band<'_> {
    #[inline(always)]
    pub fn pose(&mut self, area: Rect, image: &Bitmap, to_image: Affine2, paint: Paint) {
        let across = to_image.matrix2.x_axis;
        let step = (across * FIXED_ONE).as_ivec2();
        // A smooth sample is a blend of the pixels whose centres are around it.
        let centring = if paint.crisp { 0.0 } else { 0.5 };
        let mut samples = [0; CHUNK_PIXELS];
        for (y, row) in self.rows(area) {
            let start = to_image.transform_point2(vec2(area.x as f32 + 0.5, y as f32 + 0.5));
            let (first, last) = crossing(start, across, image.size().as_vec2(), row.len());
            let mut at = ((start + across * first as f32 - centring) * FIXED_ONE).as_ivec2();
            for chunk in row[first..last].chunks_mut(CHUNK_PIXELS) {
                let samples = &mut samples[..chunk.len()];
                if paint.crisp {
                    nearest(image, at, step, samples);
                } else {
                    smooth(image, at, step, samples);
                }
                lay(paint, chunk, samples.iter().copied());
                at = at.wrapping_add(step.wrapping_mul(IVec2::splat(CHUNK_PIXELS as i32)));
            }
        }
    }
}

/// The columns of a row, of `length`, in which a walk from `start` is over the sprite.
#[inline(always)]
fn crossing(start: Vec2, step: Vec2, size: Vec2, length: usize) -> (usize, usize) {
    let (mut first, mut last) = (0.0f32, length as f32);
    for axis in 0..2 {
        if step[axis] != 0.0 {
            let (enter, leave) =
                ((-1.0 - start[axis]) / step[axis], (size[axis] + 1.0 - start[axis]) / step[axis]);
            first = first.max(enter.min(leave));
            last = last.min(enter.max(leave) + 1.0);
        }
    }
    ((first as usize).min(last as usize), last as usize)
}

#[inline(always)]
fn nearest(image: &Bitmap, mut at: IVec2, step: IVec2, samples: &mut [u32]) {
    for sample in samples {
        *sample = image.pixel(at.x >> 16, at.y >> 16);
        at = at.wrapping_add(step);
    }
}

/// Fetches first and blends afterwards, since only the blending can be done many pixels at a time.
#[inline(always)]
fn smooth(image: &Bitmap, from: IVec2, step: IVec2, samples: &mut [u32]) {
    let (mut corners, width) = ([[0; CHUNK_PIXELS]; 4], image.width() as usize);
    let place = |index: usize| from.wrapping_add(step.wrapping_mul(IVec2::splat(index as i32)));
    let inner = (image.size() - 1).max(IVec2::ZERO);
    for index in 0..samples.len().min(CHUNK_PIXELS) {
        let IVec2 { x, y } = place(index) >> 16;
        let square = if (x as u32) < inner.x as u32 && (y as u32) < inner.y as u32 {
            let pixels =
                &image.pixels()[(y as usize).wrapping_mul(width).wrapping_add(x as usize)..][..width + 2];
            [pixels[0], pixels[1], pixels[width], pixels[width + 1]]
        } else {
            [image.pixel(x, y), image.pixel(x + 1, y), image.pixel(x, y + 1), image.pixel(x + 1, y + 1)]
        };
        corners.iter_mut().zip(square).for_each(|(corner, pixel)| corner[index] = pixel);
    }
    for (index, sample) in (0..CHUNK_PIXELS).zip(samples) {
        let (right, down) = ((place(index).x >> 8 & 255) as u32, (place(index).y >> 8 & 255) as u32);
        let [a, b, c, d] = [corners[0][index], corners[1][index], corners[2][index], corners[3][index]];
        *sample = lerp(lerp(a, b, right), lerp(c, d, right), down);
    }
}
