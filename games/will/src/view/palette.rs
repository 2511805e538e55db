//! Colours and lettering.

use kit::{Color, Face, Font, Style, Theme};

use crate::rules::Grade;

pub const INK: Color = Color::hex(0x24122e);
pub const PAPER: Color = Color::hex(0xfff6e0);
pub const GOLD: Color = Color::hex(0xffc53d);
pub const PINK: Color = Color::hex(0xff8fb8);
pub const LILAC: Color = Color::hex(0xc9a6f5);
pub const MINT: Color = Color::hex(0x6fd6c4);
pub const PLUM: Color = Color::hex(0x6d44a8);
/// The hue of the slide's badge.
pub const SKY: Color = Color::hex(0x58b6ff);

pub fn grade_color(grade: Grade) -> Color {
    match grade {
        Grade::Perfect => GOLD,
        Grade::Good => MINT,
        Grade::Loose | Grade::Missed => PINK,
    }
}

pub const THEME: Theme = Theme {
    assets: &crate::ASSETS,
    title_font: font(30),
    font: font(20),
    small_font: font(15),
    panel: INK,
    edge: PLUM,
    ink: PAPER,
    dim: LILAC,
    accent: GOLD,
    on_accent: INK,
    on_chosen: INK,
    corner: 16,
};

pub const fn font(size: u8) -> Font {
    Font::Pen(Face::Jaunty, size)
}

pub const fn plain(size: u8, color: Color) -> Style {
    Style::new(font(size), color)
}

/// Reads over any scenery.
pub const fn outlined(size: u8, color: Color) -> Style {
    plain(size, color).outline(INK).centred()
}

pub const fn heading(size: u8) -> Style {
    outlined(size, PAPER).fading_to(GOLD)
}
