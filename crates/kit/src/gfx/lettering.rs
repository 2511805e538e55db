//! Text on the canvas. A line is made into a sprite once, and kept while it is in use.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::line::{self, Ink};
use super::pixel_font::{BOLD, DIGITS, PixelFont, SMALL};
use super::{Canvas, Color, Paint, Rect, Sprite, smooth_font};

/// When the kept lines pass this many square units, those not used since the last time are dropped.
const KEPT_AREA: usize = 400_000;
const LONGEST_LINE_LETTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    /// A bold sans serif, at this many units to the em.
    Smooth(u8),
    /// Pixel capitals 5 high, at this zoom.
    Small(u8),
    /// Pixel capitals 7 high, at this zoom.
    Bold(u8),
    /// Pixel digits 10 high, at this zoom.
    Digits(u8),
}

impl Font {
    pub fn cap_height(self) -> i32 {
        match self.pixel_font() {
            Ok((font, zoom)) => font.cap_height * zoom,
            Err(size) => smooth_font::cap_height(size),
        }
    }

    pub fn line_height(self) -> i32 {
        match self.pixel_font() {
            Ok((font, zoom)) => (font.cap_height + 5) * zoom,
            Err(size) => i32::from(size) * 7 / 5,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        match self.for_line(text).pixel_font() {
            Ok((font, zoom)) => font.width(text) * zoom,
            Err(size) => smooth_font::width(text, size),
        }
    }

    /// Whether the font has a picture for `letter`.
    pub fn has(self, letter: char) -> bool {
        self.pixel_font().map_or_else(|_| smooth_font::has(letter), |(font, _)| font.has(letter))
    }

    /// Whether all of `text` can be shown, with no stand-in for a missing letter.
    pub fn can_draw(&self, text: &str) -> bool {
        self.for_line(text).has_all(text)
    }

    fn has_all(self, text: &str) -> bool {
        text.chars().all(|letter| self.has(letter))
    }

    /// A line with a letter that the pixel capitals lack is set in the smooth font, as high.
    fn for_line(self, text: &str) -> Font {
        if !matches!(self, Font::Small(_) | Font::Bold(_)) || text.is_ascii() || self.has_all(text) {
            return self;
        }
        Some(Font::Smooth(smooth_font::size_for(self.cap_height())))
            .filter(|font| font.has_all(text))
            .unwrap_or(self)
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

    /// The pixel font and its zoom, or else the smooth font's size.
    fn pixel_font(self) -> Result<(&'static PixelFont, i32), u8> {
        match self {
            Font::Smooth(size) => Err(size),
            Font::Small(zoom) => Ok((&SMALL, zoom.into())),
            Font::Bold(zoom) => Ok((&BOLD, zoom.into())),
            Font::Digits(zoom) => Ok((&DIGITS, zoom.into())),
        }
    }

    /// The first of this font and its smaller kin in which `text` fits, or the smallest.
    fn fitting(self, text: &str, width: i32) -> Font {
        match self {
            _ if self.width(text) <= width => self,
            Font::Smooth(size) => {
                let least = size - size / 3;
                let fits = |size: &u8| Font::Smooth(*size).width(text) <= width;
                Font::Smooth((least..size).rev().find(fits).unwrap_or(least))
            }
            Font::Bold(zoom) => Font::Small(zoom),
            _ => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line looks. To fade or flash text, keep the style and use [`Canvas::text_with`]: each new
/// style renders the line again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub font: Font,
    color: Color,
    foot: Color,
    outline: Option<Color>,
    shadow: Option<Color>,
    align: Align,
    fit: Option<i32>,
}

impl Style {
    pub const fn new(font: Font, color: Color) -> Self {
        Self { font, color, foot: color, outline: None, shadow: None, align: Align::Left, fit: None }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, foot: color, ..self }
    }

    /// Shades from the colour at the top of the capitals to `foot` at their base.
    pub const fn fading_to(self, foot: Color) -> Self {
        Self { foot, ..self }
    }

    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub const fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// A line wider than this is set smaller, and then cut with an ellipsis.
    pub const fn fit(self, width: i32) -> Self {
        Self { fit: Some(width), ..self }
    }

    /// The line as a sprite, with its origin at the aligned edge and the middle of the capitals.
    pub fn sprite(self, text: &str) -> Sprite {
        LINES.with_borrow_mut(|lines| lines.get(self, text))
    }

    fn render(self, text: &str) -> Sprite {
        let (font, text) = self.fitted(text);
        let font = font.for_line(&text);
        let ink = Ink { top: self.color, foot: self.foot, outline: self.outline, shadow: self.shadow };
        let sprite = match font.pixel_font() {
            Ok((font, zoom)) => line::of_pixels(font.mask(&text), font.cap_height, zoom, self.align, ink),
            Err(size) => {
                let shape = line::Outline {
                    path: smooth_font::path(&text, size),
                    width: font.width(&text),
                    size: size.into(),
                    cap_height: font.cap_height(),
                };
                line::of_outline(shape, self.align, ink)
            }
        };
        sprite.saying(text)
    }

    fn fitted(self, text: &str) -> (Font, String) {
        let mut text: String = text.chars().take(LONGEST_LINE_LETTERS).collect();
        let Some(width) = self.fit else { return (self.font, text) };
        let font = self.font.fitting(&text, width);
        if font.width(&text) > width {
            while font.width(&format!("{text}…")) > width && text.pop().is_some() {}
            text.push('…');
        }
        (font, text)
    }
}

type Generation = BTreeMap<Style, BTreeMap<String, Sprite>>;

#[derive(Default)]
struct Lines {
    fresh: Generation,
    stale: Generation,
    fresh_area: usize,
}

thread_local! {
    static LINES: RefCell<Lines> = RefCell::default();
}

impl Lines {
    fn get(&mut self, style: Style, text: &str) -> Sprite {
        if let Some(line) = self.fresh.get(&style).and_then(|lines| lines.get(text)) {
            return line.clone();
        }
        let kept = self.stale.get_mut(&style).and_then(|lines| lines.remove(text));
        let line = kept.unwrap_or_else(|| style.render(text));
        if self.fresh_area > KEPT_AREA {
            *self = Self { stale: std::mem::take(&mut self.fresh), ..Self::default() };
        }
        self.fresh_area += (line.width() * line.height()) as usize + 1;
        self.fresh.entry(style).or_default().insert(text.to_owned(), line.clone());
        line
    }
}

impl Canvas {
    /// One line, with the middle of its capitals at `y`.
    pub fn text(&mut self, text: &str, x: i32, y: i32, style: Style) {
        self.draw(&style.sprite(text), x, y);
    }

    pub fn text_with(&mut self, text: &str, x: i32, y: i32, style: Style, paint: Paint) {
        self.draw_with(&style.sprite(text), x, y, paint);
    }

    /// Wrapped to `area`, from its top. Gives the height used, which is not limited to the area's.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) -> i32 {
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre().x,
            Align::Right => area.right(),
        };
        let (lines, pitch) = (style.font.wrap(text, area.w), style.font.line_height());
        for (row, line) in (0..).zip(&lines) {
            self.text(line, x, area.y + row * pitch + pitch / 2, style.fit(area.w));
        }
        lines.len() as i32 * pitch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fitted_line_is_never_wider_than_asked() {
        for font in [Font::Smooth(20), Font::Bold(2), Font::Small(2)] {
            let line = Style::new(font, Color::WHITE).fit(120).sprite("Opções de acessibilidade e conforto");
            assert!((60..=121).contains(&line.width()), "{font:?} is {} wide", line.width());
        }
    }

    #[test]
    fn a_font_knows_what_it_cannot_draw() {
        for font in [Font::Smooth(20), Font::Bold(2), Font::Small(2)] {
            assert!(font.can_draw("Canção nº 5"));
            assert!(!font.can_draw("星の道") && !font.can_draw("Can\u{fffd}o"), "{font:?}");
        }
    }

    #[test]
    fn letters_that_the_pixel_capitals_lack_are_set_smooth_and_not_as_question_marks() {
        for (font, text) in [(Font::Bold(2), "Ệ"), (Font::Small(2), "ЉЂ"), (Font::Bold(3), "אב")] {
            let line = |font| Style::new(font, Color::WHITE).sprite(text).image().clone();
            let smooth = Font::Smooth(smooth_font::size_for(font.cap_height()));
            assert!(font.can_draw(text) && line(font) == line(smooth), "{text}");
            assert_eq!((smooth.cap_height(), smooth.width(text)), (font.cap_height(), font.width(text)));
        }
    }

    #[test]
    fn wrapping_keeps_every_word_inside_the_width() {
        let font = Font::Smooth(16);
        let lines = font.wrap("one two three four five six\nseven", 100);
        assert_eq!(lines.join(" "), "one two three four five six seven");
        assert!(lines.len() > 2 && lines.iter().all(|line| font.width(line) <= 100));
    }

    #[test]
    fn a_running_counter_does_not_fill_the_memory() {
        for score in 0..3000 {
            Style::new(Font::Digits(2), Color::WHITE).sprite(&format!("{score:06}"));
        }
        let count = |lines: &Generation| lines.values().map(BTreeMap::len).sum::<usize>();
        assert!(LINES.with_borrow(|lines| count(&lines.fresh) + count(&lines.stale)) < 400);
    }
}
