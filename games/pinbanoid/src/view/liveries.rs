//! The colours of each stage's table.

use kit::Color;

use super::palette::{BLUE, GOLD, GREEN, PINK, RED, Ramp, STEEL, STONE, TEAL, VIOLET, WOOD};
use crate::stages::STAGES;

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
    livery(0x102c50, 0x143858, 0x1c5080, [BLUE, TEAL, GOLD], Weave::Zigzag),
    livery(0x28184c, 0x103c44, 0x50287c, [TEAL, VIOLET, GREEN], Weave::Mesh),
    livery(0x30200c, 0x281430, 0x5c3820, [GREEN, WOOD, PINK], Weave::Stripes),
    livery(0x0c0c24, 0x1c1038, 0x262650, [VIOLET, STEEL, BLUE], Weave::Checks),
    livery(0x1c2838, 0x28283c, 0x70501c, [GOLD, STEEL, GOLD], Weave::Stripes),
    livery(0x3c1428, 0x28183c, 0x7c2048, [PINK, WOOD, GOLD], Weave::Bricks),
    livery(0x0c3828, 0x0c2830, 0x701830, [GOLD, RED, RED], Weave::Checks),
    livery(0x501c14, 0x30103c, 0x903818, [GOLD, GOLD, RED], Weave::Zigzag),
    livery(0x101c1c, 0x181430, 0x20403c, [TEAL, STONE, VIOLET], Weave::Bricks),
    livery(0x300c1c, 0x0c2420, 0x581030, [RED, GREEN, GREEN], Weave::Mesh),
];
