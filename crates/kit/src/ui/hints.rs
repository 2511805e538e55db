//! Keys shown on screen, and the buttons at the foot of a menu.

use super::context::Ui;
use super::theme::Theme;
use crate::gfx::{Canvas, Color, HEIGHT, Rect, Style, WIDTH};

pub const FOOT_Y: i32 = HEIGHT - 22;
pub const FOOT_MARGIN: i32 = 16;
const KEY_HEIGHT: i32 = 22;
const KEY_GAP: i32 = 8;

/// A keycap with its left edge at `x` and its middle at `y`. Gives its width.
pub fn draw_key(canvas: &mut Canvas, label: &str, x: i32, y: i32, theme: &Theme) -> i32 {
    let cap = Rect::new(x, y - KEY_HEIGHT / 2 - 1, theme.key_width(label), KEY_HEIGHT);
    let keycap = Theme { corner: theme.corner.min(6), ..*theme };
    keycap.plate(canvas, Rect { h: cap.h + 3, ..cap }.inset(-1), Color::hex(0x0b0a1a));
    keycap.plate(canvas, cap.shifted(0, 3), Color::hex(0x7d84ad));
    keycap.plate(canvas, cap, Color::hex(0xeef1ff));
    let style = Style::new(theme.small_font, Color::hex(0x171533)).centred();
    canvas.text(label, cap.centre().x, cap.centre().y, style);
    cap.w
}

/// A keycap with what it does to its right, for use over a run: "go on" under a result, or a lesson.
pub struct KeyHint<'a> {
    pub key: &'a str,
    pub words: &'a str,
    pub style: Style,
    /// Pixels between the keycap and the words.
    pub gap: i32,
    pub theme: &'a Theme,
}

impl KeyHint<'_> {
    pub fn width(&self) -> i32 {
        self.theme.key_width(self.key) + self.gap + self.style.font.width(self.words)
    }

    /// From `left`, with the middles of the keycap and of the words at the two heights.
    pub fn draw(&self, canvas: &mut Canvas, left: i32, [key_y, words_y]: [i32; 2]) {
        let key_width = draw_key(canvas, self.key, left, key_y, self.theme);
        canvas.text(self.words, left + key_width + self.gap, words_y, self.style);
    }
}

impl Theme {
    /// The width that [`draw_key`] takes.
    pub fn key_width(&self, label: &str) -> i32 {
        ((self.small_font.width(label) + 13) / 2 * 2).max(KEY_HEIGHT)
    }
}

impl Ui<'_> {
    /// A key and what it does, from `x` rightwards, as a button. Gives the area that it takes.
    pub fn hint(&mut self, key: &str, label: &str, x: i32, y: i32, theme: &Theme) -> Rect {
        let area = Rect::new(x, y - 16, hint_width(key, label, theme), 32);
        self.nav.targets.add(area);
        let lit = area.contains(self.nav.pointer);
        theme.plate(self.canvas, area, if lit { theme.edge } else { theme.panel.alpha(0.85) });
        let width = draw_key(self.canvas, key, x + KEY_GAP, y, theme);
        self.canvas.text(label, x + width + 2 * KEY_GAP, y, theme.small_text().color(theme.ink));
        area
    }

    /// Shows "Back" at the bottom left, and gives the area that it takes.
    pub fn back_hint(&mut self, theme: &Theme) -> Rect {
        self.hint(&self.view.prompts.back, &self.tr("ui-back"), FOOT_MARGIN, FOOT_Y, theme)
    }

    /// Shows "Back" at the bottom left, and says whether it was asked for. Sounds itself.
    pub fn back_button(&mut self, theme: &Theme) -> bool {
        let area = self.back_hint(theme);
        let asked = self.nav.back || self.nav.clicked(area);
        if asked {
            self.cues.sound("ui-back");
        }
        asked
    }

    /// Shows `key` and `label` at the bottom right, and says whether they were clicked.
    pub fn foot_button(&mut self, key: &str, label: &str, theme: &Theme) -> bool {
        let area = self.hint(key, label, WIDTH - FOOT_MARGIN - hint_width(key, label, theme), FOOT_Y, theme);
        self.nav.clicked(area)
    }
}

fn hint_width(key: &str, label: &str, theme: &Theme) -> i32 {
    theme.key_width(key) + theme.small_font.width(label) + 3 * KEY_GAP + 4
}
