//! The pictures. All but the skies and the bosses are made at once, so that nothing is made in mid-battle.

mod animation;
mod bosses;
mod fire;
mod lettering;
mod light;
mod pixels;
mod ruin;
mod sky;

use kit::pixel_art::ZOOM;
use kit::{Canvas, Sheet, Sprite};

use super::palette::{Ramp, ramp_of};
use crate::assets::ASSETS;
use crate::rules::{Hue, Kind};

pub use animation::Animation;
pub use sky::Sky;

pub struct Art {
    sheet: Sheet,
    /// The defence again, in the second player's colours.
    second_seat: Sheet,
    bosses: bosses::Bosses,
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
            sheet: read_grids(&["enemies", "arcade-enemies", "defence", "arcade"], ZOOM),
            second_seat: read_grids(&["second-seat", "defence"], ZOOM),
            bosses: bosses::Bosses::default(),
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

    pub fn in_colours_of(&self, seat: usize, name: &str) -> &Sprite {
        if seat == 0 { &self.sheet } else { &self.second_seat }.sprite(name)
    }

    /// The parts of a sector's boss.
    pub fn boss(&self, sector: usize) -> &Sheet {
        self.bosses.get(sector)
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

fn read_grids(files: &[&str], zoom: i32) -> Sheet {
    let texts = ["palette"].iter().chain(files).map(|file| ASSETS.text(&format!("art/{file}.txt")));
    let mut sheet = Sheet::default();
    sheet.add_grids(&texts.collect::<String>(), zoom);
    sheet
}
