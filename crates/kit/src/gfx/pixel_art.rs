//! The colours and the lettering that the pixel-art games share.

use super::color::Color;
use super::font::Font;
use super::lettering::Style;

/// The size of one pixel of the art, in the canvas's units.
pub const ZOOM: i32 = 2;

pub const INK: Color = Color::hex(0x0b0a1a);
pub const NIGHT: Color = Color::hex(0x171533);
pub const SLATE: Color = Color::hex(0x262650);

/// Four tones of one colour.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub dark: Color,
    pub base: Color,
    pub light: Color,
    pub glint: Color,
}

pub const fn ramp(dark: u32, base: u32, light: u32, glint: u32) -> Ramp {
    Ramp {
        dark: Color::hex(dark),
        base: Color::hex(base),
        light: Color::hex(light),
        glint: Color::hex(glint),
    }
}

pub const STEEL: Ramp = ramp(0x3d4272, 0x5f6c9c, 0x93a3c8, 0xcdd9ee);
pub const RED: Ramp = ramp(0x9c1b3c, 0xe8333f, 0xff8073, 0xfff8c0);
pub const GOLD: Ramp = ramp(0xd9661c, 0xffa42b, 0xffe14d, 0xfff8c0);
pub const GREEN: Ramp = ramp(0x1a8050, 0x4fcf52, 0xc2f56b, 0xfff8c0);
pub const BLUE: Ramp = ramp(0x2150c4, 0x3a92f5, 0x55e3f5, 0xc8fdff);
pub const VIOLET: Ramp = ramp(0x5e2598, 0xa047dc, 0xd79bff, 0xffffff);
pub const PINK: Ramp = ramp(0xa8246f, 0xf0509f, 0xffb0dc, 0xffffff);

pub const fn small(color: Color) -> Style {
    Style::new(Font::SmallCapitals(2), color).outline(INK)
}

pub const fn bold(ramp: Ramp) -> Style {
    Style::new(Font::BoldCapitals(2), ramp.glint).fading_to(ramp.light).outline(INK)
}
