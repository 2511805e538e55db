//! Capitals-only pixel fonts, drawn in `assets/fonts`. Accented letters are composed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::{COMMON, Canvas, Color, Rect};

/// Rows kept over the capitals for an accent, and under them for a cedilla or a comma.
const ROWS_ABOVE: i32 = 3;
const ROWS_BELOW: i32 = 2;

type Rows = Vec<&'static str>;

pub(super) struct PixelFont {
    glyphs: BTreeMap<char, Rows>,
    pub cap_height: i32,
}

pub(super) static SMALL: LazyLock<PixelFont> = LazyLock::new(|| PixelFont::read("fonts/small.txt"));
pub(super) static BOLD: LazyLock<PixelFont> = LazyLock::new(|| PixelFont::read("fonts/bold.txt"));
pub(super) static DIGITS: LazyLock<PixelFont> = LazyLock::new(|| PixelFont::read("fonts/digits.txt"));

/// A mark's rows, the row that it starts on (`None` is under the letter), and the letters that take it.
const MARKS: [(&[&str], Option<i32>, &str, &str); 6] = [
    (&["..#", ".#."], Some(0), "ÁÉÍÓÚ", "AEIOU"),
    (&["#..", ".#."], Some(0), "ÀÈÌÒÙ", "AEIOU"),
    (&[".#.", "#.#"], Some(0), "ÂÊÎÔÛ", "AEIOU"),
    (&[".#.#", "#.#."], Some(0), "ÃÕÑ", "AON"),
    (&["#.#"], Some(1), "ÄËÏÖÜ", "AEIOU"),
    (&[".#.", "##."], None, "Ç", "C"),
];

impl PixelFont {
    /// A file is blocks parted by empty lines: a line of characters, then their rows side by side.
    fn read(path: &str) -> Self {
        let lines: Vec<_> = COMMON.text(path).lines().collect();
        let mut glyphs = BTreeMap::new();
        for block in lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty()) {
            let letters = block[0].split_whitespace().filter_map(|word| word.chars().next());
            for (column, letter) in letters.enumerate() {
                let rows = block[1..].iter().filter_map(|row| row.split_whitespace().nth(column));
                glyphs.insert(letter, rows.collect::<Rows>());
            }
        }
        let cap_height = glyphs.get(&'0').map_or(0, |rows| rows.len() as i32);
        Self { glyphs, cap_height }
    }

    pub fn has(&self, letter: char) -> bool {
        letter.is_whitespace()
            || letter.to_uppercase().all(|capital| self.glyphs.contains_key(&plain(capital)))
    }

    pub fn width(&self, text: &str) -> i32 {
        (capitals(text).map(|letter| self.letter_width(letter) + 1).sum::<i32>() - 1).max(0)
    }

    /// The text in white, and the row where its capitals begin.
    pub fn mask(&self, text: &str) -> (Canvas, i32) {
        let mut mask = Canvas::new(self.width(text), ROWS_ABOVE + self.cap_height + ROWS_BELOW);
        let mut x = 0;
        for letter in capitals(text) {
            let width = self.letter_width(letter);
            stamp(&mut mask, self.rows(letter), x, ROWS_ABOVE);
            if let Some((rows, top, ..)) = MARKS.iter().find(|(_, _, marked, _)| marked.contains(letter)) {
                let left = x + (width - rows[0].len() as i32 + 1) / 2;
                stamp(&mut mask, rows, left, top.unwrap_or(ROWS_ABOVE + self.cap_height));
            }
            x += width + 1;
        }
        (mask, ROWS_ABOVE)
    }

    fn rows(&self, letter: char) -> &[&'static str] {
        if letter.is_whitespace() {
            return &[];
        }
        self.glyphs.get(&plain(letter)).or(self.glyphs.get(&'?')).map_or(&[], Vec::as_slice)
    }

    fn letter_width(&self, letter: char) -> i32 {
        self.rows(letter).first().map_or(self.cap_height / 2, |row| row.len() as i32)
    }
}

fn capitals(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_uppercase)
}

/// The glyph that a capital is drawn with, less its accent.
fn plain(letter: char) -> char {
    const ALIKE: (&str, &str) = ("“”‘’–—ºª", "\"\"''--OA");
    let tables = MARKS.iter().map(|(_, _, marked, bare)| (*marked, *bare)).chain([ALIKE]);
    let mut pairs = tables.flat_map(|(from, to)| from.chars().zip(to.chars()));
    if letter.is_ascii() {
        letter
    } else {
        pairs.find(|(from, _)| *from == letter).map_or(letter, |(_, to)| to)
    }
}

fn stamp(mask: &mut Canvas, rows: &[&str], left: i32, top: i32) {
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
    fn both_text_fonts_cover_ascii_and_portuguese() {
        for font in [&SMALL, &BOLD] {
            for letter in (' '..='~').chain("áàâãçéêíóôõúü“”…–×·←→↑↓".chars())
            {
                assert!(font.has(letter), "no {letter}");
            }
            assert_ne!(font.mask("ã").0, font.mask("a").0);
            assert!(font.glyphs.values().all(|rows| rows.iter().all(|row| row.len() == rows[0].len())));
        }
    }
}
