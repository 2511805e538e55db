//! Colours and lettering.

use kit::{Color, Face, Font, Style, Theme};

use crate::assets::ASSETS;

pub const INK: Color = Color::hex(0x140b1c);
pub const BONE: Color = Color::hex(0xf5ead0);
pub const GOLD: Color = Color::hex(0xffbe2e);
pub const BLOOD: Color = Color::hex(0xd81e3c);
pub const ROT: Color = Color::hex(0xa6e070);
pub const PAPER_INK: Color = Color::hex(0x3a2418);

pub const THEME: Theme = Theme {
    assets: &ASSETS,
    title_font: font(32),
    font: font(20),
    small_font: font(15),
    panel: Color::hex(0x1d1430),
    edge: Color::hex(0x5d5288),
    ink: BONE,
    dim: Color::hex(0xa39cd0),
    accent: GOLD,
    on_accent: INK,
    on_chosen: Color::hex(0xffe9b0),
    corner: 10,
};

/// Black letter, where it is large enough to be read at a glance.
pub const fn font(size: u8) -> Font {
    const SMALLEST_BLACK_LETTER: u8 = 20;
    Font::Pen(if size < SMALLEST_BLACK_LETTER { Face::Quill } else { Face::Gothic }, size)
}

/// Lettering that reads over any picture.
pub const fn outlined(size: u8, color: Color) -> Style {
    Style::new(font(size), color).outline(INK)
}
