//! DejaVu Sans Bold.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, PxScale, ScaleFont, point};

use crate::Canvas;

/// The height of a capital, in ems.
const CAP_HEIGHT: f32 = 0.73;

static FONT_FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/smooth.ttf"));
static FACE: LazyLock<FontRef<'static>> =
    LazyLock::new(|| FontRef::try_from_slice(FONT_FILE).expect("the embedded font is valid"));

pub(super) fn cap_height(size: u8) -> i32 {
    (f32::from(size) * CAP_HEIGHT).round() as i32
}

pub(super) fn size_for(cap_height: i32) -> u8 {
    (cap_height as f32 / CAP_HEIGHT).round() as u8
}

/// The mark that stands for undecodable bytes has a picture, but it is a question mark.
pub(super) fn has(letter: char) -> bool {
    letter != char::REPLACEMENT_CHARACTER && (letter.is_control() || FACE.glyph_id(letter).0 != 0)
}

pub(super) fn width(text: &str, size: u8) -> i32 {
    lay_out(text, size).1.ceil() as i32
}

/// The text in white, and the row where its capitals begin.
pub(super) fn mask(text: &str, size: u8) -> (Canvas, i32) {
    let (glyphs, width) = lay_out(text, size);
    let baseline = i32::from(size);
    let mut mask = Canvas::new(width.ceil() as i32 + 1, baseline + baseline / 3);
    let (width, height) = (mask.width(), mask.height());
    for outline in glyphs.into_iter().filter_map(|glyph| FACE.outline_glyph(glyph)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let (x, y) = (corner.x as i32 + x as i32, baseline + corner.y as i32 + y as i32);
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let pixel = &mut mask.pixels[(y * width + x) as usize];
                *pixel = (*pixel).max(u32::from((cover * 255.0) as u8) * 0x0101_0101);
            }
        });
    }
    (mask, baseline - cap_height(size))
}

fn lay_out(text: &str, size: u8) -> (Vec<Glyph>, f32) {
    let em = FACE.height_unscaled() / FACE.units_per_em().unwrap_or(1.0);
    let face = FACE.as_scaled(PxScale::from(f32::from(size) * em));
    let mut glyphs: Vec<Glyph> = Vec::new();
    let mut x = 0.0;
    for letter in text.chars().filter(|letter| !letter.is_control()) {
        let mut glyph = face.scaled_glyph(letter);
        x += glyphs.last().map_or(0.0, |last| face.kern(last.id, glyph.id));
        glyph.position = point(x, 0.0);
        x += face.h_advance(glyph.id);
        glyphs.push(glyph);
    }
    (glyphs, x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_font_has_every_letter_of_the_original_with_its_outline_and_spacing() {
        let original = FontRef::try_from_slice(dejavu::sans::bold()).unwrap();
        let describe = |face: &FontRef, letter| {
            let id = face.glyph_id(letter);
            let kerning = ['A', 'o'].map(|next| face.kern_unscaled(id, face.glyph_id(next)));
            format!("{:?}", (face.outline(id), face.h_advance_unscaled(id), kerning, face.height_unscaled()))
        };
        assert!(original.codepoint_ids().count() > 5000);
        for (_, letter) in original.codepoint_ids() {
            assert_eq!(describe(&FACE, letter), describe(&original, letter), "{letter}");
        }
    }
}
