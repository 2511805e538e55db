//! The CPU back end. It paints a band of rows at a time, which stays in the cache however often it is painted over.

mod band;
mod blit;
mod hidden;
mod lay;
mod pose;
mod shapes;

use std::sync::Arc;

use kit::{Artwork, IVec2, Rect, Sprite};

use self::band::Band;
use self::hidden::{Part, first_seen};
use crate::place::{self, Layers, Placed, What};
use crate::raster::Raster;
use crate::rasters::Rasters;
use crate::wide::widely;
use crate::workers::Slot;

/// A quarter of a common second-level cache.
const BAND_PIXELS: i32 = 32 * 1024;

/// Where the pixels go.
pub enum Target<'a> {
    /// Whole rows, from the top.
    Rows(&'a mut dyn FnMut(&[u32])),
    /// They are painted in place, and only the bits of the mask are kept of each.
    Picture(&'a mut [u32], u32),
}

/// What nothing covers is transparent.
pub fn draw(placed: &[Placed], size: IVec2, rasters: &mut Rasters, mut target: Target) {
    let made = |placed: &Placed| match placed.what {
        What::Sprite { sprite, .. } | What::Posed { sprite, .. } => Some(made(sprite, rasters)),
        What::Fill { .. } | What::Shape { .. } => None,
    };
    let slots: Vec<_> = placed.iter().map(made).collect();
    let rows = (BAND_PIXELS / size.x.max(1)).max(1);
    let mut bands = vec![Vec::new(); (size.y + rows - 1) as usize / rows as usize];
    for (placed, slot) in placed.iter().zip(&slots) {
        let crossed = (placed.area.y / rows) as usize..=((placed.area.bottom() - 1) / rows) as usize;
        let raster = slot.as_ref().and_then(|slot| slot.raster.get());
        bands[crossed].iter_mut().for_each(|band| band.push((placed, raster)));
    }
    let mut spare = Vec::new();
    for (top, parts) in (0..).step_by(rows as usize).zip(&bands) {
        let area = Rect::new(0, top, size.x, rows.min(size.y - top));
        let length = (area.w * area.h) as usize;
        match &mut target {
            Target::Picture(pixels, mask) => {
                let (pixels, mask) = (&mut pixels[(top * size.x) as usize..][..length], *mask);
                paint_all(Band { pixels, area }, parts);
                if mask != u32::MAX {
                    widely(
                        #[inline(always)]
                        move || pixels.iter_mut().for_each(move |pixel| *pixel &= mask),
                    );
                }
            }
            Target::Rows(take) => {
                spare.resize(length, 0);
                paint_all(Band { pixels: &mut spare, area }, parts);
                take(&spare);
            }
        }
    }
}

fn paint_all(mut band: Band, parts: &[Part]) {
    let first = first_seen(band.area, parts);
    if first.is_none() {
        band.pixels.fill(0);
    }
    widely(
        #[inline(always)]
        || {
            for &(placed, raster) in &parts[first.unwrap_or(0)..] {
                paint(&mut band, placed, raster);
            }
        },
    );
}

#[inline(always)]
fn paint(band: &mut Band, placed: &Placed, raster: Option<&Raster>) {
    let area = placed.area.intersection(band.area);
    match (&placed.what, raster) {
        (&What::Fill { whole, top, bottom, blend }, _) => band.fill(area, whole, [top, bottom], blend),
        (&What::Shape { edge, color }, _) => band.shape(area, edge, color),
        (&What::Sprite { whole, paint, .. }, Some(raster)) => band.blit(area, raster, whole, paint),
        (&What::Posed { to_raster, paint, .. }, Some(raster)) => {
            band.pose(area, raster.bitmap(), to_raster, paint)
        }
        (_, None) => {}
    }
}

fn made(sprite: &Sprite, rasters: &mut Rasters) -> Arc<Slot> {
    let slot = rasters.slot(sprite);
    if let Artwork::Layer(commands) = sprite.artwork() {
        slot.raster.get_or_init(|| {
            let bounds = sprite.pixel_bounds(slot.scale);
            let placed = place::layer(commands, bounds, slot.scale, Layers::Whole);
            Raster::from_rows(|take| {
                let mut split = |rows: &[u32]| rows.chunks(bounds.w.max(1) as usize).for_each(&mut *take);
                draw(&placed, bounds.size(), rasters, Target::Rows(&mut split));
            })
        });
    } else {
        slot.make(sprite);
    }
    slot
}
