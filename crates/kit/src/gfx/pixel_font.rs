//! The pixel fonts, drawn in `assets/fonts`. Accented letters are composed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

use super::bitmap::Bitmap;
use super::color::Color;
use super::rect::Rect;
use crate::assets::COMMON;

/// Rows kept over the capitals for an accent, and under them for a cedilla or a tail.
const ROWS_ABOVE: i32 = 3;
const ROWS_BELOW: i32 = 2;
/// Unicode's class of the accents that stand over their letter.
pub(super) const ABOVE: u8 = 230;

type Rows = Vec<&'static str>;

pub(super) struct PixelFont {
    glyphs: BTreeMap<char, Rows>,
    pub cap_height: i32,
}

pub(super) static SMALL: LazyLock<PixelFont> = LazyLock::new(|| PixelFont::read("fonts/small.txt"));
pub(super) static BOLD: LazyLock<PixelFont> = LazyLock::new(|| PixelFont::read("fonts/bold.txt"));
pub(super) static DIGITS: LazyLock<PixelFont> = LazyLock::new(|| PixelFont::read("fonts/digits.txt"));

/// Characters, and the glyphs that they share: punctuation, Cyrillic and Greek.
const ALIKE: [(&str, &str); 3] = [
    ("“”‘’–—ºªß", "\"\"''--oaẞ"),
    ("АВЕКМНОРСТХІЈЅ", "ABEKMHOPCTXIJS"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ", "ABГEZHIKMNOПPTYФX"),
];

impl PixelFont {
    /// A file is blocks parted by empty lines: a line of characters, then their rows side by side.
    /// An accent is written on `◌`.
    fn read(path: &str) -> Self {
        let lines: Vec<_> = COMMON.text(path).lines().collect();
        let mut glyphs = BTreeMap::new();
        for block in lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty()) {
            let letters = block[0].split_whitespace().filter_map(|word| word.chars().last());
            for (column, letter) in letters.enumerate() {
                let rows = block[1..].iter().filter_map(|row| row.split_whitespace().nth(column));
                glyphs.insert(letter, rows.collect::<Rows>());
            }
        }
        let cap_height = glyphs.get(&'0').map_or(0, |rows| rows.len() as i32);
        Self { glyphs, cap_height }
    }

    pub fn has(&self, letter: char) -> bool {
        letter.is_whitespace() || self.glyphs.contains_key(&self.parts(letter).0)
    }

    pub fn width(&self, text: &str) -> i32 {
        self.lay_out(text, |_, _, _| {})
    }

    /// The text in white, and the row where its capitals begin.
    pub fn mask(&self, text: &str) -> (Bitmap, i32) {
        let mut mask = Bitmap::new(self.width(text), ROWS_ABOVE + self.cap_height + ROWS_BELOW);
        self.lay_out(text, |rows, left, top| stamp(&mut mask, rows, left, top));
        (mask, ROWS_ABOVE)
    }

    /// Calls `place` with each letter and accent and its top left corner, and gives the width of them all.
    fn lay_out(&self, text: &str, mut place: impl FnMut(&[&str], i32, i32)) -> i32 {
        let width_of = |rows: &[&str]| rows.first().map_or(self.cap_height / 2, |row| row.len() as i32);
        let (mut x, mut right) = (0, 0);
        for (bare, accent) in text.chars().map(|letter| self.parts(letter)) {
            let rows = self.rows(bare);
            if let Some(accent) = accent {
                // A tilde is wider than its letter, and reaches over the neighbours.
                let (mark, blank) =
                    (self.rows(accent), rows.iter().take_while(|row| !row.contains('#')).count());
                let indent = (width_of(rows) - width_of(mark) + 1).div_euclid(2);
                let is_above = canonical_combining_class(accent) == ABOVE;
                x = x.max(-indent);
                place(mark, x + indent, if is_above { blank as i32 } else { ROWS_ABOVE + self.cap_height });
                right = right.max(x + indent + width_of(mark));
            }
            place(rows, x, ROWS_ABOVE);
            right = right.max(x + width_of(rows));
            x += width_of(rows) + 1;
        }
        right
    }

    fn rows(&self, letter: char) -> &[&'static str] {
        if letter.is_whitespace() {
            return &[];
        }
        self.glyphs.get(&letter).or(self.glyphs.get(&'?')).map_or(&[], Vec::as_slice)
    }

    /// The glyph that a letter is drawn with, and its accent. With an unknown accent or two, it stays whole.
    fn parts(&self, letter: char) -> (char, Option<char>) {
        if letter.is_ascii() {
            return (letter, None);
        }
        let mut pieces = Vec::new();
        decompose_canonical(letter, |piece| pieces.push(piece));
        let (bare, accent) = match pieces[..] {
            [_, accent] if !self.glyphs.contains_key(&accent) => (letter, None),
            ['i', accent] if canonical_combining_class(accent) == ABOVE => ('ı', Some(accent)),
            [bare, accent] => (bare, Some(accent)),
            _ => (letter, None),
        };
        let mut pairs = ALIKE.iter().flat_map(|(from, to)| from.chars().zip(to.chars()));
        (pairs.find(|(from, _)| *from == bare).map_or(bare, |(_, to)| to), accent)
    }
}

fn stamp(mask: &mut Bitmap, rows: &[&str], left: i32, top: i32) {
    for (y, row) in (top..).zip(rows) {
        for (x, _) in (left..).zip(row.chars()).filter(|(_, cell)| *cell == '#') {
            mask.fill(Rect::new(x, y, 1, 1), Color::WHITE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_text_fonts_tell_apart_the_capitals_of_european_alphabets() {
        let alphabets = [
            "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєії",
            "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώ",
            "aáàâãäåąăæcçćčeéèêëęěgğlłnñńoóöőøsśšşșßuúüůzźżž",
        ];
        for (font, alphabet) in [&SMALL, &BOLD].into_iter().flat_map(|font| alphabets.map(|all| (font, all)))
        {
            let mut seen = vec![font.mask("?").0];
            for letter in alphabet.replace('ß', "ẞ").to_uppercase().chars() {
                let picture = font.mask(&letter.to_string()).0;
                assert!(font.has(letter) && !seen.contains(&picture), "{letter}");
                seen.push(picture);
            }
        }
    }

    /// Two strokes apart would be the accent of Ő, and two dots that of Ä.
    #[test]
    fn a_tilde_is_one_unbroken_wave() {
        for font in [&SMALL, &BOLD] {
            let tilde = font.rows('\u{303}');
            let inked = |column: usize| tilde.iter().filter(|row| row.as_bytes()[column] == b'#').count();
            assert!(tilde[0].len() >= 5 && (0..tilde[0].len()).all(|column| inked(column) > 0));
        }
    }

    #[test]
    fn the_rows_of_a_glyph_are_equally_long() {
        for (letter, rows) in [&SMALL, &BOLD, &DIGITS].into_iter().flat_map(|font| &font.glyphs) {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{letter}");
        }
    }
}
