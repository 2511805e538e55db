//! The pictures. All but the skies are made at once, so that nothing is made in mid-battle.

mod fire;
mod lettering;
mod light;
mod ruin;
mod sky;

use kit::{Bitmap, Canvas, Sheet, Sprite};

pub use sky::Sky;

use super::ZOOM;
use super::palette::{Ramp, ramp_of};
use crate::assets::ASSETS;
use crate::rules::{Hue, Kind};

pub struct Art {
    sheet: Sheet,
    /// One for each amount of damage.
    pub obstacles: Vec<Sprite>,
    pub blast: Animation,
    pub wreck: Animation,
    /// White, to be tinted.
    pub ring: Animation,
    pub bubble: Sprite,
    /// White, to be tinted and added.
    pub small_glow: Sprite,
    pub large_glow: Sprite,
    pub logo: Sprite,
    headings: lettering::Headings,
    skies: sky::Skies,
}

impl Default for Art {
    fn default() -> Self {
        Self {
            sheet: read_grids(&["enemies", "defence"], ZOOM),
            obstacles: ruin::stages(read_grids(&["obstacle"], 1).sprite("obstacle").image()),
            blast: fire::explosion(17.0, 9),
            wreck: fire::explosion(32.0, 14),
            ring: light::ring(),
            bubble: light::bubble(),
            small_glow: light::glow(13),
            large_glow: light::glow(36),
            logo: lettering::logo(),
            headings: lettering::Headings::default(),
            skies: sky::Skies::default(),
        }
    }
}

impl Art {
    pub fn sprite(&self, name: &str) -> &Sprite {
        self.sheet.sprite(name)
    }

    /// One of two frames.
    pub fn frame(&self, name: &str, frame: usize) -> &Sprite {
        self.sprite(&format!("{name}-{}", frame % 2))
    }

    pub fn shot(&self, kind: Kind) -> &Sprite {
        self.sprite(&format!("shot-{}", kind.id()))
    }

    /// The whole screen, ground included.
    pub fn sky(&self, sky: Sky) -> &Sprite {
        self.skies.get(sky, &self.sheet)
    }

    /// Large lettering, centred on its origin.
    pub fn heading(&self, text: &str, ramp: Ramp) -> Sprite {
        self.headings.get(text, ramp)
    }

    /// A pool of light in someone's colour.
    pub fn draw_glow(&self, canvas: &mut Canvas, at: kit::Vec2, hue: Hue, strength: f32) {
        canvas.draw_at(
            &self.small_glow,
            at,
            kit::Paint::LIGHT.tint(ramp_of(hue).base, 1.0).opacity(strength),
        );
    }
}

pub struct Animation(Vec<Sprite>);

impl Animation {
    /// `make` is given each frame's share of the whole, from 0 to 1.
    fn new(frames: usize, make: impl Fn(f32) -> Bitmap) -> Self {
        Self((0..frames).map(|frame| zoomed(&make((frame as f32 + 0.5) / frames as f32))).collect())
    }

    pub fn at(&self, share: f32) -> &Sprite {
        &self.0[((share * self.0.len() as f32) as usize).min(self.0.len() - 1)]
    }
}

fn read_grids(files: &[&str], zoom: i32) -> Sheet {
    let mut sheet = Sheet::default();
    for file in files {
        let grids = [ASSETS.text("art/palette.txt"), ASSETS.text(&format!("art/{file}.txt"))];
        sheet.add_grids(&grids.concat(), zoom);
    }
    sheet
}

/// Pixel art at the screen's size, centred on its origin.
fn zoomed(image: &Bitmap) -> Sprite {
    Sprite::new(image.zoomed(ZOOM), image.bounds().centre() * ZOOM)
}

/// A square picture, shaded by each pixel's offset from its middle.
fn radial(radius: i32, shade: impl Fn(kit::Vec2) -> kit::Color) -> Bitmap {
    let offset = |x, y| kit::ivec2(x - radius, y - radius).as_vec2() + 0.5;
    Bitmap::from_fn(2 * radius, 2 * radius, |x, y| shade(offset(x, y)).pixel())
}
