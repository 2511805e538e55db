//! The colours that code draws with, and the styles of text.

pub use kit::pixel_art::*;
use kit::{Font, Style, Theme};

use crate::stages::Material;

pub const TEAL: Ramp = ramp(0x14607c, 0x20a8b8, 0x55e3f5, 0xc8fdff);
pub const WOOD: Ramp = ramp(0x45241f, 0x80492b, 0xb97a41, 0xe3b070);
pub const STONE: Ramp = ramp(0x45404f, 0x756d78, 0xa9a09c, 0xd6cfc2);

pub const fn ramp_of(material: Material) -> Ramp {
    [RED, GOLD, BLUE, WOOD, STONE, STEEL, STEEL, GOLD, GREEN, PINK, VIOLET, TEAL, VIOLET, STEEL]
        [material as usize]
}

pub const THEME: Theme = Theme { assets: &crate::ASSETS, accent: GOLD.light, on_chosen: INK, ..Theme::PIXEL };

pub const fn digits(ramp: Ramp) -> Style {
    Style::new(Font::Digits(2), ramp.glint).fading_to(ramp.light).shadow(INK)
}

pub const fn heading(ramp: Ramp) -> Style {
    Style::new(Font::BoldCapitals(6), ramp.glint).fading_to(ramp.base).shadow(VIOLET.dark).centred()
}
