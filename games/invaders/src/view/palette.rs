//! The colours that code draws with, all from `assets/art/palette.txt`, and the styles of text.

pub use kit::pixel_art::*;
use kit::{Color, Font, Style, Theme};

use crate::rules::{Hue, Kind};

pub const fn ramp_of(hue: Hue) -> Ramp {
    match hue {
        Hue::Enemy(Kind::Weak) => GREEN,
        Hue::Enemy(Kind::Medium) | Hue::Ship => BLUE,
        Hue::Enemy(Kind::Strong) => VIOLET,
        Hue::Enemy(Kind::Ricochet) | Hue::Fire => GOLD,
        Hue::Enemy(Kind::Lancer) => RED,
        Hue::Enemy(Kind::Moth) => PINK,
        Hue::Steel => STEEL,
    }
}

pub const THEME: Theme =
    Theme { assets: &crate::ASSETS, edge: Color::hex(0x7a4fc4), on_chosen: GREEN.light, ..Theme::PIXEL };

pub const fn digits(ramp: Ramp) -> Style {
    Style::new(Font::Digits(2), ramp.glint).fading_to(ramp.base).shadow(INK)
}
