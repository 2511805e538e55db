//! The colours that code draws with, all from `assets/art/palette.txt`, and the styles of text.

pub use kit::pixel_art::*;
use kit::{Color, Font, Style, Theme};

use crate::rules::{Grade, Hue, Kind, Weapon};

pub const TEAL: Ramp = ramp(0x14607c, 0x20a8b8, 0x55e3f5, 0xc8fdff);
pub const BRONZE: Ramp = ramp(0x80492b, 0xb97a41, 0xe3b070, 0xfff8c0);
pub const SILVER: Ramp = ramp(0x5f6c9c, 0x93a3c8, 0xcdd9ee, 0xffffff);
/// By seat.
pub const SEAT_RAMPS: [Ramp; 2] = [BLUE, RED];

pub const fn ramp_of(hue: Hue) -> Ramp {
    match hue {
        Hue::Enemy(Kind::Weak) | Hue::Weapon(Weapon::Fan) => GREEN,
        Hue::Enemy(Kind::Medium) | Hue::Weapon(Weapon::Arc) | Hue::Ship => BLUE,
        Hue::Enemy(Kind::Strong) | Hue::Weapon(Weapon::Rail) => VIOLET,
        Hue::Enemy(Kind::Ricochet | Kind::Hornet | Kind::Saucer | Kind::Queen) | Hue::Fire => GOLD,
        Hue::Enemy(Kind::Lancer | Kind::Mine | Kind::Imp) | Hue::Weapon(Weapon::Bomb) => RED,
        Hue::Enemy(Kind::Moth | Kind::Mimic) => PINK,
        Hue::Enemy(Kind::Jelly | Kind::Captor) => TEAL,
        Hue::Enemy(Kind::Bulwark) => BRONZE,
        Hue::Enemy(Kind::Mirror | Kind::Wraith) => SILVER,
        Hue::Steel => STEEL,
    }
}

pub const fn ramp_of_grade(grade: Grade) -> Ramp {
    [STEEL, BRONZE, BLUE, GREEN, GOLD][grade as usize]
}

pub const THEME: Theme =
    Theme { assets: &crate::ASSETS, edge: Color::hex(0x7a4fc4), on_chosen: GREEN.light, ..Theme::PIXEL };

pub const fn digits(ramp: Ramp) -> Style {
    Style::new(Font::Digits(2), ramp.glint).fading_to(ramp.base).shadow(INK)
}
