//! Text on the canvas. A line is made into a sprite once, and kept while it is in use.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::canvas::Canvas;
use super::color::Color;
use super::font::{Font, Letters};
use super::line::{self, Align, Ink};
use super::paint::Paint;
use super::rect::Rect;
use super::smooth_font;
use super::sprite::Sprite;

/// When the kept lines pass this many square units, those not used since the last time are dropped.
const KEPT_AREA: usize = 400_000;
const LONGEST_LINE_LETTERS: usize = 200;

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

    /// The colour at the top of its letters.
    pub const fn ink(self) -> Color {
        self.color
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

    /// With small letters left small: for a name or a path.
    pub const fn as_typed(self) -> Self {
        Self { font: self.font.as_typed(), ..self }
    }

    /// A line wider than this is set smaller, and then cut with an ellipsis.
    pub const fn fit(self, width: i32) -> Self {
        Self { fit: Some(width), ..self }
    }

    /// With capitals at least this high. If that makes it larger, it no longer fits itself to a width.
    pub fn at_least(self, cap_height: i32) -> Self {
        match self.font.at_least(cap_height) {
            font if font == self.font => self,
            font => Self { font, fit: None, ..self },
        }
    }

    /// The line as a sprite, with its origin at the aligned edge and the middle of the capitals.
    pub fn sprite(self, text: &str) -> Sprite {
        LINES.with_borrow_mut(|lines| lines.get(self, text))
    }

    fn render(self, text: &str) -> Sprite {
        let (font, text) = self.fitted(text);
        let font = font.for_line(&text);
        let ink = Ink { top: self.color, foot: self.foot, outline: self.outline, shadow: self.shadow };
        let smooth = |path, size: u8| {
            let (width, cap_height) = (font.width(&text), font.cap_height());
            line::of_outline(line::Outline { path, width, size: size.into(), cap_height }, self.align, ink)
        };
        let sprite = match font.letters() {
            Letters::Pixels(font, zoom) => {
                line::of_pixels(font.mask(&text), font.cap_height, zoom, self.align, ink)
            }
            Letters::Pen(face, size) => smooth(face.path(&text, font.cap_height() as f32), size),
            Letters::Fallback(size) => smooth(smooth_font::path(&text, size), size),
        };
        sprite.saying(text, font.cap_height())
    }

    fn fitted(self, text: &str) -> (Font, String) {
        let mut text: String = self.font.spell(text).chars().take(LONGEST_LINE_LETTERS).collect();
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

/// Call it when the pack of [`crate::COMMON`] has come: until then, a line in [`Font::Fallback`] is blank.
pub fn forget_lines() {
    LINES.take();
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
        for font in [Font::Pen(crate::Face::Round, 20), Font::Fallback(20), Font::Bold(2), Font::Small(2)] {
            let line = Style::new(font, Color::WHITE).fit(120).sprite("Opções de acessibilidade e conforto");
            assert!((60..=121).contains(&line.width()), "{font:?} is {} wide", line.width());
        }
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
