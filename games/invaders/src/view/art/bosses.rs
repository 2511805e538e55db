//! The bosses: SVG parts, dithered to the palette that each file names, and outlined.

use std::cell::OnceCell;

use kit::pixel_art::ZOOM;
use kit::{Sheet, Sprite};

use super::pixels::palette_of;
use crate::assets::ASSETS;
use crate::stages::SECTORS;
use crate::view::palette::INK;

/// Of 255.
const DITHER_SPREAD: i32 = 12;

/// By sector. Each is made as its stage is announced.
#[derive(Default)]
pub(super) struct Bosses([OnceCell<Sheet>; 5]);

impl Bosses {
    pub fn get(&self, sector: usize) -> &Sheet {
        self.0[sector].get_or_init(|| {
            let svg = ASSETS.text(&format!("bosses/{}.svg", SECTORS[sector].boss().id));
            let (mut outlines, mut sheet, palette) = (Sheet::default(), Sheet::default(), palette_of(svg));
            outlines.add_svg(svg, 1.0);
            for (name, part) in outlines.iter() {
                let image = part.image().dithered(&palette, DITHER_SPREAD).outlined(1, INK);
                sheet.insert(name, Sprite::new(image.zoomed(ZOOM), (part.origin() + 1) * ZOOM));
            }
            sheet
        })
    }
}
