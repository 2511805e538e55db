//! Capitals-only pixel fonts, drawn in `assets/fonts`. Accented letters are composed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::char::decompose_canonical;

use super::{Bitmap, Color, Rect};
use crate::assets::COMMON;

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

/// A combining character, its rows, and the row that it starts on (`None` is under the letter).
type Mark = (char, &'static [&'static str], Option<i32>);

const MARKS: [Mark; 14] = [
    ('\u{300}', &["#..", ".#."], Some(0)),
    ('\u{301}', &["..#", ".#."], Some(0)),
    ('\u{302}', &[".#.", "#.#"], Some(0)),
    ('\u{303}', &[".#.#", "#.#."], Some(0)),
    ('\u{304}', &["###"], Some(1)),
    ('\u{306}', &["#.#", "###"], Some(0)),
    ('\u{307}', &["#"], Some(1)),
    ('\u{308}', &["#.#"], Some(1)),
    ('\u{30a}', &["###", "#.#", ".#."], Some(0)),
    ('\u{30b}', &["#.#", "#.#"], Some(0)),
    ('\u{30c}', &["#.#", ".#."], Some(0)),
    ('\u{326}', &["...", ".#."], None),
    ('\u{327}', &[".#.", "##."], None),
    ('\u{328}', &[".#.", ".##"], None),
];

/// Characters, and the glyphs that they share: punctuation, Cyrillic and Greek.
const ALIKE: [(&str, &str); 3] = [
    ("“”‘’–—ºª", "\"\"''--OA"),
    ("АВЕКМНОРСТХІЈЅ", "ABEKMHOPCTXIJS"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ", "ABГEZHIKMNOПPTYФX"),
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
            || capitals(letter.encode_utf8(&mut [0; 4]))
                .all(|capital| self.glyphs.contains_key(&parts(capital).0))
    }

    pub fn width(&self, text: &str) -> i32 {
        (capitals(text).map(|letter| self.letter_width(letter) + 1).sum::<i32>() - 1).max(0)
    }

    /// The text in white, and the row where its capitals begin.
    pub fn mask(&self, text: &str) -> (Bitmap, i32) {
        // A tilde is wider than a narrow letter, and would lose its end at the end of the line.
        let overhang = capitals(text)
            .last()
            .and_then(|last| Some(parts(last).1?.1[0].len() as i32 - self.letter_width(last)));
        let width = self.width(text) + overhang.unwrap_or(0).max(0);
        let mut mask = Bitmap::new(width, ROWS_ABOVE + self.cap_height + ROWS_BELOW);
        let mut x = 0;
        for letter in capitals(text) {
            let width = self.letter_width(letter);
            stamp(&mut mask, self.rows(letter), x, ROWS_ABOVE);
            if let Some((_, rows, top)) = parts(letter).1 {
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
        self.glyphs.get(&parts(letter).0).or(self.glyphs.get(&'?')).map_or(&[], Vec::as_slice)
    }

    fn letter_width(&self, letter: char) -> i32 {
        self.rows(letter).first().map_or(self.cap_height / 2, |row| row.len() as i32)
    }
}

/// ß stays one letter, as on its key and in three initials.
fn capitals(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(|letter| if letter == 'ß' { 'ẞ' } else { letter }.to_uppercase())
}

/// The glyph that a capital is drawn with, and its accent. With an unknown accent or two, it stays whole.
fn parts(letter: char) -> (char, Option<Mark>) {
    if letter.is_ascii() {
        return (letter, None);
    }
    let mut pieces = Vec::new();
    decompose_canonical(letter, |piece| pieces.push(piece));
    let (bare, mark) = match pieces[..] {
        [bare, accent] if let Some(mark) = MARKS.iter().find(|mark| mark.0 == accent) => (bare, Some(*mark)),
        _ => (letter, None),
    };
    let mut pairs = ALIKE.iter().flat_map(|(from, to)| from.chars().zip(to.chars()));
    (pairs.find(|(from, _)| *from == bare).map_or(bare, |(_, to)| to), mark)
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
    fn both_text_fonts_tell_apart_the_letters_of_european_alphabets() {
        let alphabets = [
            "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєії",
            "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώ",
            "aáàâãäåąăæcçćčeéèêëęěgğlłnñńoóöőøsśšşșßuúüůzźżž",
        ];
        for (font, alphabet) in [&SMALL, &BOLD].into_iter().flat_map(|font| alphabets.map(|all| (font, all)))
        {
            let mut seen = vec![font.mask("?").0];
            for letter in alphabet.chars() {
                let picture = font.mask(&letter.to_string()).0;
                assert!(font.has(letter) && !seen.contains(&picture), "{letter}");
                seen.push(picture);
            }
        }
    }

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
