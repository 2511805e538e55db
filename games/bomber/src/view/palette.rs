//! Colours and lettering, as the art has them.

use kit::{Color, Face, Font, Style, Theme};

use crate::assets::ASSETS;
use crate::rules::Animal;

pub const INK: Color = Color::hex(0x1d1330);
pub const CREAM: Color = Color::hex(0xfff6dc);
pub const GOLD: Color = Color::hex(0xffd23f);
pub const ORANGE: Color = Color::hex(0xff8f1f);
pub const RED: Color = Color::hex(0xff5a52);
pub const DIM: Color = Color::hex(0xa9a2d6);
pub const PANEL: Color = Color::hex(0x201a44);

pub const THEME: Theme = Theme {
    assets: &ASSETS,
    title_font: font(30),
    font: font(18),
    small_font: font(15),
    panel: PANEL,
    edge: Color::hex(0x7468c8),
    ink: CREAM,
    dim: DIM,
    accent: GOLD,
    on_accent: INK,
    on_chosen: INK,
    corner: 12,
};

pub fn color_of(animal: Animal) -> Color {
    Color::hex(
        [
            0xff5a52, 0x3cbcff, 0xffd23f, 0xbd85ff, 0x5fdc5a, 0xff8fd0, 0xff9330, 0x4fe8d4, 0x6f95ff,
            0xc9d64a, 0xe8b48a, 0xf2f2f2,
        ][animal as usize],
    )
}

/// Its letter and colour.
pub fn team_badge(team: u8) -> (&'static str, Color) {
    let (letter, rgb) =
        [("A", 0xff8f1f), ("B", 0x5cc8ff), ("C", 0xfff6dc), ("D", 0xd79bff)][usize::from(team) % 4];
    (letter, Color::hex(rgb))
}

pub const fn font(size: u8) -> Font {
    Font::Pen(Face::Round, size)
}

pub const fn plain(size: u8, color: Color) -> Style {
    Style::new(font(size), color)
}

/// Centred, and readable over any picture.
pub const fn outlined(size: u8, color: Color) -> Style {
    plain(size, color).outline(INK).centred()
}

pub const fn headline(size: u8) -> Style {
    outlined(size, Color::hex(0xfff3a0)).fading_to(ORANGE).shadow(INK).fit(880)
}

/// `1:05`
pub fn clock_text(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
