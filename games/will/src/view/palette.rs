//! Colours and lettering.

use kit::{Color, Font, Style, Theme};

pub const INK: Color = Color::hex(0x24122e);
pub const PAPER: Color = Color::hex(0xfff6e0);
pub const GOLD: Color = Color::hex(0xffc53d);
pub const PINK: Color = Color::hex(0xff8fb8);
pub const LILAC: Color = Color::hex(0xc9a6f5);
pub const MINT: Color = Color::hex(0x6fd6c4);
pub const PLUM: Color = Color::hex(0x6d44a8);

pub const THEME: Theme = Theme {
    panel: INK,
    edge: PLUM,
    ink: PAPER,
    dim: LILAC,
    accent: GOLD,
    on_accent: INK,
    corner: 16,
    ..Theme::SMOOTH
};

pub const fn plain(size: u8, color: Color) -> Style {
    Style::new(Font::Smooth(size), color)
}

/// Reads over any scenery.
pub const fn outlined(size: u8, color: Color) -> Style {
    plain(size, color).outline(INK).centred()
}

pub const fn heading(size: u8) -> Style {
    outlined(size, PAPER).fading_to(GOLD)
}
