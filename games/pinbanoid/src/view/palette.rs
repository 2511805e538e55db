//! The colours that code draws with, the colours of each stage's table, and the styles of text.

pub use kit::pixel_art::*;
use kit::{Color, Font, Style, Theme};

use crate::stages::{Material, STAGES};

pub const TEAL: Ramp = ramp(0x14607c, 0x20a8b8, 0x55e3f5, 0xc8fdff);
pub const WOOD: Ramp = ramp(0x45241f, 0x80492b, 0xb97a41, 0xe3b070);
pub const STONE: Ramp = ramp(0x45404f, 0x756d78, 0xa9a09c, 0xd6cfc2);

pub const fn ramp_of(material: Material) -> Ramp {
    [RED, GOLD, BLUE, WOOD, STONE, STEEL, STEEL][material as usize]
}

/// The paint of one table.
#[derive(Clone, Copy)]
pub struct Livery {
    /// The floor at the top and at the foot.
    pub floor: [Color; 2],
    pub apron: Color,
    pub neon: Ramp,
    pub trim: Ramp,
    /// Of the slings.
    pub plastic: Ramp,
    pub weave: Weave,
}

/// The pattern on a table's apron.
#[derive(Clone, Copy)]
pub enum Weave {
    Stripes,
    Checks,
    Bricks,
    Zigzag,
    Mesh,
}

const fn livery(top: u32, foot: u32, apron: u32, [neon, trim, plastic]: [Ramp; 3], weave: Weave) -> Livery {
    Livery {
        floor: [Color::hex(top), Color::hex(foot)],
        apron: Color::hex(apron),
        neon,
        trim,
        plastic,
        weave,
    }
}

pub const LIVERIES: [Livery; STAGES] = [
    livery(0x13325a, 0x2e1a58, 0x1c3a8c, [TEAL, VIOLET, PINK], Weave::Stripes),
    livery(0x3f1e64, 0x18204c, 0x742c74, [GOLD, PINK, TEAL], Weave::Checks),
    livery(0x1c2448, 0x123c50, 0x3d4272, [BLUE, BLUE, BLUE], Weave::Mesh),
    livery(0x30202c, 0x1c1c3c, 0x64382c, [GOLD, STONE, GOLD], Weave::Bricks),
    livery(0x481c50, 0x10384c, 0x14607c, [PINK, TEAL, TEAL], Weave::Zigzag),
    livery(0x141030, 0x381858, 0x46207c, [PINK, VIOLET, VIOLET], Weave::Stripes),
    livery(0x0e3440, 0x1c1c54, 0x145c50, [GREEN, TEAL, GREEN], Weave::Checks),
    livery(0x4c1830, 0x281438, 0x84281c, [GOLD, RED, GOLD], Weave::Zigzag),
    livery(0x102858, 0x14143c, 0x34406c, [TEAL, STEEL, RED], Weave::Bricks),
    livery(0x0e3028, 0x301040, 0x4a1c60, [GREEN, GREEN, PINK], Weave::Mesh),
];

pub const THEME: Theme = Theme { assets: &crate::ASSETS, accent: GOLD.light, on_chosen: INK, ..Theme::PIXEL };

pub const fn digits(ramp: Ramp) -> Style {
    Style::new(Font::Digits(2), ramp.glint).fading_to(ramp.light).shadow(INK)
}

pub const fn heading(ramp: Ramp) -> Style {
    Style::new(Font::BoldCapitals(6), ramp.glint).fading_to(ramp.base).shadow(VIOLET.dark).centred()
}
