//! Our own smooth type. A face is an alphabet of strokes, and the pen that draws them.

mod glyph;
mod pen;
mod strokes;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use glam::{Affine2, vec2};
use resvg::tiny_skia::{Path, PathBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use self::glyph::Glyph;
use self::pen::{Pen, Tip, transform};
use self::strokes::Stroke;
use super::pixel_font::ABOVE;

/// Every length here is in these units.
const CAP_HEIGHT: f32 = 100.0;
const SMALL_LETTER_HEIGHT: f32 = 70.0;
const WORD_SPACE: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    /// Bent glass tubes.
    Neon,
    /// Fat and round.
    Round,
    /// Black letter, for headings and short lines.
    Gothic,
    /// Plain letters from a slanted pen, for sentences beside [`Face::Gothic`].
    Quill,
    /// A brush that leans and hops.
    Jaunty,
}

struct Design {
    files: &'static [&'static str],
    pen: Pen,
    /// Times the width that the strokes are written at.
    stretch: f32,
    /// Between two upright strokes.
    gap: f32,
    /// To the right, for each unit of height.
    lean: f32,
    /// The most that a letter sits off the baseline.
    hop: f32,
}

const PLAIN: &str = "fonts/strokes.txt";

impl Face {
    pub const ALL: [Face; 5] = [Face::Neon, Face::Round, Face::Gothic, Face::Quill, Face::Jaunty];

    fn design(self) -> Design {
        let pen = |tip, width, thickness, tilt_degrees| Pen { tip, width, thickness, tilt_degrees };
        let upright = |files, pen, stretch, gap| Design { files, pen, stretch, gap, lean: 0.0, hop: 0.0 };
        match self {
            Face::Neon => upright(&[PLAIN, "fonts/neon.txt"], pen(Tip::Oval, 17.0, 16.0, 0.0), 1.08, 16.0),
            Face::Round => upright(&[PLAIN], pen(Tip::Oval, 27.0, 21.0, 0.0), 1.06, 11.5),
            Face::Gothic => {
                upright(&[PLAIN, "fonts/gothic.txt"], pen(Tip::Chisel, 19.0, 8.0, 36.0), 1.1, 11.5)
            }
            Face::Quill => upright(&[PLAIN], pen(Tip::Oval, 21.0, 13.5, 28.0), 1.02, 15.0),
            Face::Jaunty => Design {
                lean: 0.16,
                hop: 2.0,
                ..upright(&[PLAIN, "fonts/jaunty.txt"], pen(Tip::Oval, 23.0, 17.0, 25.0), 1.03, 12.5)
            },
        }
    }

    pub(super) fn has(self, letter: char) -> bool {
        letter.is_whitespace() || self.glyphs().contains_key(&letter)
    }

    pub(super) fn width(self, text: &str, cap_height: f32) -> f32 {
        self.lay_out(text, |_, _, _| {}) * cap_height / CAP_HEIGHT
    }

    /// The line's ink, from the left end of its baseline, with y going down.
    pub(super) fn path(self, text: &str, cap_height: f32) -> Option<Path> {
        let Design { lean, hop, .. } = self.design();
        let scale = cap_height / CAP_HEIGHT;
        // It leans about the middle of the small letters, and so stays where its width says.
        let left = vec2(-lean * SMALL_LETTER_HEIGHT / 2.0, 0.0);
        let to_line = Affine2::from_cols(vec2(scale, 0.0), vec2(lean, -1.0) * scale, left * scale);
        let mut line = PathBuilder::new();
        self.lay_out(text, |letter, glyph, x| {
            const HOPS: [f32; 5] = [0.0, 1.0, -0.6, 0.7, -1.0];
            let y = if letter.is_alphabetic() { hop * HOPS[letter as usize % HOPS.len()] } else { 0.0 };
            let placing = to_line * Affine2::from_translation(vec2(x, y));
            glyph.ink.clone().transform(transform(placing)).into_iter().for_each(|ink| line.push_path(&ink));
        });
        line.finish()
    }

    /// Calls `place` with each letter and its x, and gives the width of them all.
    fn lay_out(self, text: &str, mut place: impl FnMut(char, &Glyph, f32)) -> f32 {
        let (glyphs, gap) = (self.glyphs(), self.design().gap);
        let (mut x, mut last) = (0.0, None::<(char, &Glyph)>);
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            let Some(glyph) = glyphs.get(&letter) else {
                (x, last) = (x + WORD_SPACE + gap, None);
                continue;
            };
            x += match last {
                None => 0.0,
                Some((before, _)) if before.is_ascii_digit() || letter.is_ascii_digit() => gap * 0.8,
                Some((_, before)) => before.gap_before(glyph, gap),
            };
            place(letter, glyph, x);
            (x, last) = (x + glyph.width, Some((letter, glyph)));
        }
        x
    }

    fn glyphs(self) -> &'static BTreeMap<char, Glyph> {
        static DRAWN: [OnceLock<BTreeMap<char, Glyph>>; Face::ALL.len()] = [const { OnceLock::new() }; _];
        DRAWN[self as usize].get_or_init(|| self.design().draw())
    }
}

impl Design {
    fn draw(&self) -> BTreeMap<char, Glyph> {
        let mut letters = strokes::read(self.files);
        let accented: Vec<_> =
            ('À'..='ÿ').filter_map(|letter| Some((letter, compose(letter, &letters)?))).collect();
        letters.extend(accented);
        letters.retain(|letter, _| canonical_combining_class(*letter) == 0);

        // The ink, and not the pen's middle, runs from the baseline to the height of a capital.
        let reach = self.pen.reach();
        let fitting = Affine2::from_translation(vec2(0.0, reach))
            * Affine2::from_scale(vec2(self.stretch, 1.0 - 2.0 * reach / CAP_HEIGHT));
        let draw =
            |strokes: &[Stroke]| Glyph::draw(strokes.iter().map(|stroke| stroke.moved(fitting)), self.pen);
        // Digits are all as wide, so that a running score or clock stands still.
        let digit_width = draw(&letters[&'0']).map_or(0.0, |zero| zero.width);
        let glyph = |(letter, strokes): (&char, &Vec<Stroke>)| {
            let glyph = draw(strokes)?;
            Some((*letter, if letter.is_ascii_digit() { glyph.boxed(digit_width)? } else { glyph }))
        };
        letters.iter().filter_map(glyph).collect()
    }
}

/// The strokes of a letter with one accent, if `letters` has both.
fn compose(letter: char, letters: &BTreeMap<char, Vec<Stroke>>) -> Option<Vec<Stroke>> {
    let [bare, accent] = letter.nfd().collect::<Vec<_>>()[..] else { return None };
    let strokes = letters.get(&if bare == 'i' { 'ı' } else { bare })?;
    let xs = || strokes.iter().flat_map(Stroke::xs);
    let middle = xs().reduce(f32::min)?.midpoint(xs().reduce(f32::max)?);
    let y = match canonical_combining_class(accent) {
        ABOVE if bare.is_uppercase() => CAP_HEIGHT,
        ABOVE => SMALL_LETTER_HEIGHT,
        _ => 0.0,
    };
    let accent =
        letters.get(&accent)?.iter().map(|stroke| stroke.moved(Affine2::from_translation(vec2(middle, y))));
    Some(strokes.iter().cloned().chain(accent).collect())
}
