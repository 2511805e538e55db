use crate::gfx::{Canvas, Color, Font, Rect, Style};

/// The look of panels and lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub title_font: Font,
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
    /// Pixels; 0 suits pixel art.
    pub corner: i32,
}

impl Theme {
    /// The hall's own.
    pub const SMOOTH: Self = Self {
        title_font: Font::Smooth(30),
        font: Font::Smooth(19),
        small_font: Font::Smooth(14),
        panel: Color::hex(0x150c33),
        edge: Color::hex(0x7b4bd8),
        ink: Color::hex(0xfff6e0),
        dim: Color::hex(0xa79cd4),
        accent: Color::hex(0xffd23e),
        on_accent: Color::hex(0x1c1038),
        corner: 14,
    };

    pub const PIXEL: Self = Self {
        title_font: Font::Bold(4),
        font: Font::Bold(2),
        small_font: Font::Small(2),
        panel: Color::hex(0x171533),
        edge: Color::hex(0x5f6c9c),
        ink: Color::hex(0xffffff),
        dim: Color::hex(0x93a3c8),
        accent: Color::hex(0xffe14d),
        on_accent: Color::hex(0x0b0a1a),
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
        Style::new(self.title_font, top).fading_to(self.accent).shadow(Color::BLACK).centred()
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

    pub fn draw_panel(&self, canvas: &mut Canvas, area: Rect) {
        let rim = Self { corner: if self.corner > 0 { self.corner + 2 } else { 0 }, ..*self };
        rim.plate(canvas, area.inset(-2).shifted(0, 6), self.panel.mix(Color::BLACK, 0.7));
        rim.plate(canvas, area.inset(-2), self.edge);
        self.plate(canvas, area, self.panel);
        canvas.rounded_frame(area.inset(4), self.corner - 4, 2, self.panel.mix(self.edge, 0.25));
    }
}
