use glam::{IVec2, vec2};

use super::trim::{self, PLAQUE_HEIGHT, Piece};
use crate::assets::{Assets, COMMON};
use crate::gfx::pixel_art::ZOOM;
use crate::gfx::{Canvas, Color, Face, Font, Paint, Rect, Style};

/// From a plaque's words to each of its ends.
const PLAQUE_PADDING: i32 = 32;
const NARROWEST_PLAQUE: i32 = 176;
const CURSOR_SWAY: f32 = 4.0;

/// The look of panels and lists.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Where the art of its panels is. If they have none, it is the hall's.
    pub assets: &'static Assets,
    pub title_font: Font,
    /// This and the small font show names and paths, so neither is all capitals.
    pub font: Font,
    pub small_font: Font,
    pub panel: Color,
    pub edge: Color,
    pub ink: Color,
    /// Text that matters less.
    pub dim: Color,
    /// Titles and the row in focus.
    pub accent: Color,
    /// Text on the accent.
    pub on_accent: Color,
    /// Text on the row in focus.
    pub on_chosen: Color,
    /// The radius of a plate's corners; 0 suits pixel art.
    pub corner: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowState {
    Plain,
    Chosen,
    /// Empty, or not to be had now.
    Faint,
    ChosenFaint,
}

impl RowState {
    pub const fn new(is_chosen: bool, is_enabled: bool) -> Self {
        match (is_chosen, is_enabled) {
            (false, true) => Self::Plain,
            (true, true) => Self::Chosen,
            (false, false) => Self::Faint,
            (true, false) => Self::ChosenFaint,
        }
    }
}

impl Theme {
    pub const HALL: Self = Self {
        assets: &COMMON,
        title_font: Font::Pen(Face::Neon, 30),
        font: Font::Pen(Face::Neon, 19),
        small_font: Font::Pen(Face::Neon, 15),
        panel: Color::hex(0x150c33),
        edge: Color::hex(0x7b4bd8),
        ink: Color::hex(0xfff6e0),
        dim: Color::hex(0xa79cd4),
        accent: Color::hex(0xffd23e),
        on_accent: Color::hex(0x1c1038),
        on_chosen: Color::hex(0xfff3b0),
        corner: 14,
    };

    /// For a game in pixel art to start from.
    pub const PIXEL: Self = Self {
        assets: &COMMON,
        title_font: Font::BoldCapitals(3),
        font: Font::Bold(2),
        small_font: Font::Small(2),
        panel: Color::hex(0x171533),
        edge: Color::hex(0x5f6c9c),
        ink: Color::hex(0xffffff),
        dim: Color::hex(0x93a3c8),
        accent: Color::hex(0xffe14d),
        on_accent: Color::hex(0x0b0a1a),
        on_chosen: Color::hex(0xffffff),
        corner: 0,
    };

    pub const fn text(&self) -> Style {
        Style::new(self.font, self.ink)
    }

    pub const fn small_text(&self) -> Style {
        Style::new(self.small_font, self.dim)
    }

    pub fn title(&self) -> Style {
        let top = self.accent.mix(Color::WHITE, 0.6);
        Style::new(self.title_font, top).fading_to(self.accent).outline(self.on_accent).centred()
    }

    /// The title's letters at `times` their size, to be read over any picture.
    pub fn banner(&self, times: u8) -> Style {
        let font = match self.title_font {
            Font::Pen(face, size) => Font::Pen(face, size * times),
            Font::BoldCapitals(zoom) => Font::BoldCapitals(zoom * times),
            font => font,
        };
        let mut style = self.title();
        style.font = font;
        style
    }

    /// A box with round corners, or with the notched ones of pixel art.
    pub fn plate(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        const NOTCH: i32 = 2;
        if self.corner > 0 {
            return canvas.rounded(area, self.corner, color);
        }
        let lip = Rect::new(area.x + NOTCH, area.y, area.w - 2 * NOTCH, NOTCH);
        canvas.fill(lip, color);
        canvas.fill(Rect::new(area.x, area.y + NOTCH, area.w, area.h - 2 * NOTCH), color);
        canvas.fill(lip.shifted(0, area.h - NOTCH), color);
    }

    /// A small arrowhead that points `way`, in steps if the theme is pixel art.
    pub fn draw_arrow(&self, canvas: &mut Canvas, middle: IVec2, way: IVec2, color: Color) {
        const HALF_LENGTH: i32 = 4;
        const HALF_WIDTH: i32 = 7;
        let (base, aside) = (middle - way * HALF_LENGTH, way.perp());
        if self.corner > 0 {
            let corners = [middle + way * HALF_LENGTH, base + aside * HALF_WIDTH, base - aside * HALF_WIDTH];
            return canvas.triangle(corners.map(|corner| corner.as_vec2()), color);
        }
        for step in (0..HALF_WIDTH).step_by(ZOOM as usize) {
            let (near, reach) = (base + way * step, aside * (HALF_WIDTH - step));
            let (from, to) = (near - reach, near + way * ZOOM + reach);
            canvas.fill(Rect::between(from.min(to), from.max(to)), color);
        }
    }

    /// A panel in the theme's frame, which reaches about 10 units out of `area` and 6 into it.
    pub fn draw_panel(&self, canvas: &mut Canvas, area: Rect) {
        trim::draw(canvas, self.assets, Piece::Panel(self.panel, self.corner), area, Paint::PLAIN);
    }

    /// A panel with `title` on a plaque, which lies across its top edge.
    pub fn draw_titled_panel(&self, canvas: &mut Canvas, area: Rect, title: &str) {
        let words = self.title().fit(area.w - 4 * PLAQUE_PADDING).sprite(title);
        // A pattern in the plaque's middle then meets its ends.
        let width = (words.width() + 2 * PLAQUE_PADDING).max(NARROWEST_PLAQUE) / 8 * 8;
        let plaque = Rect::around(area.centre().x & !1, area.y, width, PLAQUE_HEIGHT);
        self.draw_panel(canvas, area);
        trim::draw(canvas, self.assets, Piece::Plaque, plaque, Paint::PLAIN);
        canvas.draw(&words, plaque.centre().x, plaque.centre().y);
    }

    /// What a row of a list or a button stands on. Gives the style of its words.
    pub fn draw_row(&self, canvas: &mut Canvas, area: Rect, state: RowState) -> Style {
        let (piece, paint, ink) = match state {
            RowState::Plain => (Piece::Row, Paint::PLAIN, self.ink),
            RowState::Chosen => (Piece::Chosen, Paint::PLAIN, self.on_chosen),
            RowState::Faint => (Piece::Row, Paint::PLAIN.opacity(0.45), self.dim.mix(self.panel, 0.35)),
            RowState::ChosenFaint => (Piece::Chosen, Paint::PLAIN.tint(self.panel, 0.7), self.dim),
        };
        trim::draw(canvas, self.assets, piece, area, paint);
        self.text().color(ink)
    }

    /// At the left end of the row in focus. It moves as `sway` goes from 0 to 1.
    pub fn draw_cursor(&self, canvas: &mut Canvas, row: Rect, sway: f32) {
        let at = vec2(row.x as f32 + CURSOR_SWAY * (sway - 0.5), row.centre().y as f32);
        canvas.draw_at(&trim::cursor(self.assets), at, Paint::PLAIN);
    }

    /// A small panel with a plain rim, where a frame would be too much.
    pub fn draw_card(&self, canvas: &mut Canvas, area: Rect) {
        let rim = Self { corner: if self.corner > 0 { self.corner + 2 } else { 0 }, ..*self };
        rim.plate(canvas, area.inset(-2).shifted(0, 6), self.panel.mix(Color::BLACK, 0.7));
        rim.plate(canvas, area.inset(-2), self.edge);
        self.plate(canvas, area, self.panel);
        canvas.rounded_frame(area.inset(4), self.corner - 4, 2, self.panel.mix(self.edge, 0.25));
    }
}
