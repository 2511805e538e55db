//! The fonts, and how much room text takes in them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::face::Face;
use super::pixel_font::{BOLD, DIGITS, PixelFont, SMALL};
use super::smooth_font;

/// A line with a letter that its font lacks is set in [`Font::Fallback`], as high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    /// One of our own faces, at this many units to the em.
    Pen(Face, u8),
    /// DejaVu Sans Bold, which has the letters of most scripts, at this many units to the em.
    Fallback(u8),
    /// Pixel letters 5 high, at this zoom.
    Small(u8),
    /// Pixel letters 7 high, at this zoom.
    Bold(u8),
    /// [`Font::Small`] with every letter a capital, and so never for a name or a path.
    SmallCapitals(u8),
    /// [`Font::Bold`] with every letter a capital, and so never for a name or a path.
    BoldCapitals(u8),
    /// Pixel digits 10 high, at this zoom.
    Digits(u8),
}

/// What draws a font's letters, and at what size or zoom.
#[derive(Clone, Copy)]
pub(super) enum Letters {
    Pen(Face, u8),
    Fallback(u8),
    Pixels(&'static PixelFont, i32),
}

impl Font {
    pub fn cap_height(self) -> i32 {
        match self.letters() {
            Letters::Pixels(font, zoom) => font.cap_height * zoom,
            Letters::Pen(_, size) | Letters::Fallback(size) => smooth_font::cap_height(size),
        }
    }

    pub fn line_height(self) -> i32 {
        match self.letters() {
            Letters::Pixels(font, zoom) => (font.cap_height + 5) * zoom,
            Letters::Pen(_, size) | Letters::Fallback(size) => i32::from(size) * 7 / 5,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        let text = self.spell(text);
        match self.for_line(&text).letters() {
            Letters::Pixels(font, zoom) => font.width(&text) * zoom,
            Letters::Pen(face, size) => face.width(&text, smooth_font::cap_height(size) as f32).ceil() as i32,
            Letters::Fallback(size) => smooth_font::width(&text, size),
        }
    }

    /// Whether `letter` can be shown, in this font or in the fallback.
    pub fn has(self, letter: char) -> bool {
        self.has_own(letter) || smooth_font::has(letter)
    }

    /// Whether all of `text` can be shown, with no stand-in for a missing letter.
    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|letter| self.has(letter))
    }

    /// The same letters, with small ones left small: for a name or a path.
    pub const fn as_typed(self) -> Self {
        match self {
            Font::SmallCapitals(zoom) => Font::Small(zoom),
            Font::BoldCapitals(zoom) => Font::Bold(zoom),
            _ => self,
        }
    }

    /// Breaks at spaces to fit `width`, and at each newline.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
                let longer = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
                if line.is_empty() || self.width(&longer) <= width {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.to_owned()));
                }
            }
            lines.push(line);
        }
        lines
    }

    /// The letters that are shown for `text`. A file's name may hold an accent apart from its letter.
    pub(super) fn spell(self, text: &str) -> Cow<'_, str> {
        let text = if text.is_ascii() { Cow::Borrowed(text) } else { Cow::Owned(text.nfc().collect()) };
        // ß stays one letter, as on its key and in three initials.
        if self == self.as_typed() { text } else { text.replace('ß', "ẞ").to_uppercase().into() }
    }

    /// The font that a spelled line is set in.
    pub(super) fn for_line(self, text: &str) -> Font {
        match self {
            Font::Digits(_) => self,
            _ if text.is_ascii() || text.chars().all(|letter| self.has_own(letter)) => self,
            Font::Pen(_, size) | Font::Fallback(size) => Font::Fallback(size),
            _ => Font::Fallback(smooth_font::size_for(self.cap_height())),
        }
    }

    pub(super) fn letters(self) -> Letters {
        match self {
            Font::Pen(face, size) => Letters::Pen(face, size),
            Font::Fallback(size) => Letters::Fallback(size),
            Font::Small(zoom) | Font::SmallCapitals(zoom) => Letters::Pixels(&SMALL, zoom.into()),
            Font::Bold(zoom) | Font::BoldCapitals(zoom) => Letters::Pixels(&BOLD, zoom.into()),
            Font::Digits(zoom) => Letters::Pixels(&DIGITS, zoom.into()),
        }
    }

    /// The first of this font and its larger sizes whose capitals are that high.
    pub(super) fn at_least(mut self, cap_height: i32) -> Font {
        while self.cap_height() < cap_height {
            let (Font::Pen(_, size)
            | Font::Fallback(size)
            | Font::Small(size)
            | Font::Bold(size)
            | Font::SmallCapitals(size)
            | Font::BoldCapitals(size)
            | Font::Digits(size)) = &mut self;
            let Some(larger) = size.checked_add(1) else { break };
            *size = larger;
        }
        self
    }

    /// The first of this font and its smaller kin in which `text` fits, or the smallest.
    pub(super) fn fitting(self, text: &str, width: i32) -> Font {
        let fits = |font: &Font| font.width(text) <= width;
        let shrunk = |size: u8, at: &dyn Fn(u8) -> Font| {
            let least = size - size / 3;
            (least..size).rev().map(at).find(fits).unwrap_or(at(least))
        };
        match self {
            _ if fits(&self) => self,
            Font::Pen(face, size) => shrunk(size, &|size| Font::Pen(face, size)),
            Font::Fallback(size) => shrunk(size, &Font::Fallback),
            Font::Bold(zoom) => Font::Small(zoom),
            Font::BoldCapitals(zoom) => Font::SmallCapitals(zoom),
            _ => self,
        }
    }

    fn has_own(self, letter: char) -> bool {
        match self.letters() {
            Letters::Pen(face, _) => face.has(letter),
            Letters::Fallback(_) => smooth_font::has(letter),
            Letters::Pixels(font, _) => font.has(letter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_of_every_pad_are_named_in_our_own_letters() {
        let pens = Face::ALL.map(|face| Font::Pen(face, 20));
        for font in [Font::Small(1), Font::Bold(1)].into_iter().chain(pens) {
            for family in crate::PadFamily::ALL {
                for label in crate::PadButton::ALL.iter().map(|button| family.label(*button)) {
                    assert_eq!(font.for_line(label), font, "{label}");
                }
            }
        }
    }
    use crate::{Bitmap, Color, Style};

    const PORTUGUESE: &str = "áàâãçéêíóôõúü";
    /// Small enough for any accent that would blur into another to do so.
    const SIZE: u8 = 14;

    fn text_fonts() -> impl Iterator<Item = Font> {
        Face::ALL.map(|face| Font::Pen(face, SIZE)).into_iter().chain([Font::Small(1), Font::Bold(1)])
    }

    fn picture(font: Font, text: &str) -> Bitmap {
        Style::new(font, Color::WHITE).sprite(text).image().clone()
    }

    #[test]
    fn every_font_has_ascii_and_portuguese_of_its_own() {
        let letters =
            (' '..='~').collect::<String>() + PORTUGUESE + &PORTUGUESE.to_uppercase() + "“”‘’…–—×·ºª←→↑↓";
        for font in text_fonts() {
            let missing: String = letters.chars().filter(|letter| !font.has_own(*letter)).collect();
            assert_eq!(missing, "", "{font:?}");
        }
    }

    #[test]
    fn every_font_tells_apart_the_portuguese_letters_and_those_that_they_resemble() {
        let small = format!("{PORTUGUESE}aceiouäöèìòù");
        let letters = small.to_uppercase() + &small;
        for font in text_fonts() {
            let mut seen = Vec::new();
            for letter in letters.chars() {
                let picture = picture(font, &letter.to_string());
                assert!(!seen.contains(&picture), "{letter} in {font:?}");
                seen.push(picture);
            }
        }
    }

    #[test]
    fn only_the_fonts_of_capitals_change_a_name() {
        let shown = |font| Style::new(font, Color::WHITE).sprite("maps/João.tmx").words().map(str::to_owned);
        for font in text_fonts().chain([Font::SmallCapitals(2).as_typed(), Font::BoldCapitals(2).as_typed()])
        {
            assert_eq!(shown(font).as_deref(), Some("maps/João.tmx"));
            assert_ne!(picture(font, "joão"), picture(font, "JOÃO"), "{font:?}");
        }
        assert_eq!(picture(Font::BoldCapitals(2), "João"), picture(Font::Bold(2), "JOÃO"));
    }

    #[test]
    fn an_accent_stored_apart_from_its_letter_is_shown_on_it() {
        for font in text_fonts() {
            assert_eq!(picture(font, "Canc\u{327}a\u{303}o"), picture(font, "Canção"), "{font:?}");
        }
    }

    #[test]
    fn a_font_knows_what_it_cannot_draw() {
        for font in text_fonts() {
            assert!(font.can_draw("Canção nº 5") && font.can_draw("Калинка"));
            assert!(!font.can_draw("星の道") && !font.can_draw("Can\u{fffd}o"), "{font:?}");
        }
    }

    #[test]
    fn a_line_with_letters_that_its_font_lacks_is_set_as_high_in_the_fallback() {
        let fonts = [Font::Bold(2), Font::Small(2), Font::Pen(Face::Neon, 19)];
        for (font, text) in fonts.into_iter().flat_map(|font| ["Ệ", "Калинка", "אב"].map(|text| (font, text)))
        {
            let fallback = Font::Fallback(smooth_font::size_for(font.cap_height()));
            assert!(picture(font, text) == picture(fallback, text), "{text} in {font:?}");
            assert_eq!((fallback.cap_height(), fallback.width(text)), (font.cap_height(), font.width(text)));
        }
    }

    #[test]
    fn wrapping_keeps_every_word_inside_the_width() {
        let font = Font::Pen(Face::Round, 16);
        let lines = font.wrap("one two three four five six\nseven", 100);
        assert_eq!(lines.join(" "), "one two three four five six seven");
        assert!(lines.len() > 2 && lines.iter().all(|line| font.width(line) <= 100));
    }
}
