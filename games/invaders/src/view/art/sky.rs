//! Backdrops: SVG, dithered to the palette that each names, behind the ship's base.

use kit::{Canvas, Color, Paint, Sheet};

use crate::ASSETS;
use crate::rules::{GROUND_Y, Wave};
use crate::view::ZOOM;

/// Of 255.
const DITHER_SPREAD: i32 = 9;
const BUILDINGS: [(&str, i32); 5] =
    [("dome", 54), ("tower", 94), ("tower", 850), ("dome", 894), ("tower", 934)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sky {
    City,
    Rings,
    Aurora,
    Embers,
    Mothership,
}

impl Sky {
    /// In the order of the waves, two to each.
    pub const ALL: [Self; 5] = [Self::City, Self::Rings, Self::Aurora, Self::Embers, Self::Mothership];

    pub fn of(wave: Wave) -> Self {
        Self::ALL[(wave.model() as usize - 1) / 2]
    }

    /// The `x` of each tower's lamp.
    pub fn towers() -> impl Iterator<Item = i32> {
        BUILDINGS.into_iter().filter(|(name, _)| *name == "tower").map(|(_, x)| x)
    }

    const fn file(self) -> &'static str {
        match self {
            Sky::City => "backdrops/city.svg",
            Sky::Rings => "backdrops/rings.svg",
            Sky::Aurora => "backdrops/aurora.svg",
            Sky::Embers => "backdrops/embers.svg",
            Sky::Mothership => "backdrops/mothership.svg",
        }
    }

    pub(super) fn paint(self, sheet: &Sheet) -> Canvas {
        let svg = ASSETS.text(self.file());
        let mut canvas = Canvas::from_svg(svg, 1.0).dithered(&palette_of(svg), DITHER_SPREAD).zoomed(ZOOM);
        for (name, x) in BUILDINGS {
            let building = sheet.sprite(name);
            canvas.draw(building, x, GROUND_Y as i32 - building.height() + building.origin().y);
        }
        let ground = sheet.sprite("ground");
        canvas.draw_repeating(ground, ground.width(), 0, GROUND_Y as i32 + ground.origin().y, Paint::PLAIN);
        canvas
    }
}

/// The colours in the root's `data-palette`.
fn palette_of(svg: &str) -> Vec<Color> {
    let listed = svg.split("data-palette=\"").nth(1).and_then(|rest| rest.split('"').next());
    let words = listed.unwrap_or_default().split_whitespace();
    words.filter_map(|word| u32::from_str_radix(word, 16).ok()).map(Color::hex).collect()
}
