//! Backdrops: SVG, dithered to the palette that each names, behind the ship's base.

use std::cell::{Cell, OnceCell};

use kit::pixel_art::ZOOM;
use kit::{Bitmap, Later, Paint, Rect, Sheet, Sprite, vec2};

use super::pixels::palette_of;
use crate::assets::ASSETS;
use crate::rules::{GROUND_Y, Wave};

/// Of 255.
const DITHER_SPREAD: i32 = 9;
const IN_A_MODE: usize = 5;
const BUILDINGS: [(&str, i32); 5] =
    [("dome", 54), ("tower", 94), ("tower", 850), ("dome", 894), ("tower", 934)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sky {
    City,
    Rings,
    Aurora,
    Embers,
    Mothership,
    Harbour,
    Storm,
    Ice,
    Eclipse,
    Hive,
}

impl Sky {
    /// Classic's, with two waves to each, and then Arcade's, with a sector to each.
    #[rustfmt::skip]
    pub const ALL: [Self; 2 * IN_A_MODE] = [
        Self::City, Self::Rings, Self::Aurora, Self::Embers, Self::Mothership,
        Self::Harbour, Self::Storm, Self::Ice, Self::Eclipse, Self::Hive,
    ];

    pub const fn of_sector(sector: usize) -> Self {
        Self::ALL[IN_A_MODE + sector]
    }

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
            Sky::Harbour => "backdrops/harbour.svg",
            Sky::Storm => "backdrops/storm.svg",
            Sky::Ice => "backdrops/ice.svg",
            Sky::Eclipse => "backdrops/eclipse.svg",
            Sky::Hive => "backdrops/hive.svg",
        }
    }

    fn next(self) -> Self {
        if self == Sky::Mothership { Sky::City } else { Self::ALL[(self as usize + 1) % Self::ALL.len()] }
    }

    fn rasterise(self) -> Bitmap {
        let svg = ASSETS.text(self.file());
        Bitmap::from_svg(svg, 1.0).dithered(&palette_of(svg), DITHER_SPREAD)
    }
}

/// Showing one sky begins the next on another thread, so that no change of wave waits for it.
#[derive(Default)]
pub(super) struct Skies {
    painted: [OnceCell<Sprite>; Sky::ALL.len()],
    coming: [Cell<Option<Later<Bitmap>>>; Sky::ALL.len()],
}

impl Skies {
    pub fn get(&self, sky: Sky, sheet: &Sheet) -> &Sprite {
        self.painted[sky as usize].get_or_init(|| {
            let next = sky.next();
            if self.painted[next as usize].get().is_none() {
                self.coming[next as usize].set(Some(Later::begin(move || next.rasterise())));
            }
            let backdrop = self.coming[sky as usize].take().map_or_else(|| sky.rasterise(), Later::take);
            with_base(backdrop.zoomed(ZOOM), sheet)
        })
    }
}

fn with_base(backdrop: Bitmap, sheet: &Sheet) -> Sprite {
    Sprite::layer(Rect::SCREEN, |canvas| {
        canvas.draw(&Sprite::cornered(backdrop), 0, 0);
        for (name, x) in BUILDINGS {
            let building = sheet.sprite(name);
            canvas.draw(building, x, GROUND_Y as i32 - building.height() + building.origin().y);
        }
        let ground = sheet.sprite("ground");
        let corner = vec2(0.0, GROUND_Y + ground.origin().y as f32);
        canvas.draw_repeating(ground, ground.width(), corner, Paint::PLAIN);
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Art;

    #[test]
    fn each_sky_is_begun_while_the_one_before_it_shows() {
        let Art { skies, sheet, .. } = Art::default();
        skies.get(Sky::Mothership, &sheet);
        for sky in &Sky::ALL[..4] {
            assert_eq!(skies.coming[*sky as usize].take().map(Later::take), Some(sky.rasterise()));
            skies.get(*sky, &sheet);
        }
    }
}
