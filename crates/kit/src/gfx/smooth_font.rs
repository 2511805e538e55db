//! DejaVu Sans Bold, for the letters that our own fonts lack.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font, FontRef, Glyph, OutlineCurve, Point, PxScale, ScaleFont, point};
use resvg::tiny_skia::{Path, PathBuilder};

use crate::COMMON;

/// The height of a capital, in ems.
const CAP_HEIGHT: f32 = 0.73;

/// In a browser it ends before the outlines, which come in a pack. Text is measured alike without them.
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

fn face_with_outlines() -> &'static FontRef<'static> {
    static JOINED: OnceLock<FontRef<'static>> = OnceLock::new();
    let Some(outlines) = COMMON.get("smooth.ttf") else { return &FACE };
    JOINED.get_or_init(|| {
        FontRef::try_from_slice([FONT_FILE, outlines].concat().leak()).expect("the outlines only add a table")
    })
}

/// The line's shape, from zero along its baseline. `None` if it shows nothing.
pub(super) fn path(text: &str, size: u8) -> Option<Path> {
    let (mut path, scale) = (PathBuilder::new(), f32::from(size) / FACE.units_per_em()?);
    for glyph in lay_out(text, size).0 {
        let place = |at: Point| (glyph.position.x + at.x * scale, -at.y * scale);
        let mut pen = None;
        for curve in face_with_outlines().outline(glyph.id).into_iter().flat_map(|outline| outline.curves) {
            let (OutlineCurve::Line(from, to)
            | OutlineCurve::Quad(from, _, to)
            | OutlineCurve::Cubic(from, .., to)) = curve;
            if pen.replace(to) != Some(from) {
                path.close();
                path.move_to(place(from).0, place(from).1);
            }
            match (curve, place(to)) {
                (OutlineCurve::Quad(_, by, _), (x, y)) => path.quad_to(place(by).0, place(by).1, x, y),
                // TrueType has no cubic curves.
                (_, (x, y)) => path.line_to(x, y),
            }
        }
    }
    path.close();
    path.finish()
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
