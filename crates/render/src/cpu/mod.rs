//! The CPU back end. It paints a band of rows at a time, which stays in the cache however often it is painted over.

mod band;
mod blit;
mod lay;
mod pose;
mod shapes;
mod wide;

use std::sync::Arc;

use kit::{Artwork, IVec2, Rect, Sprite};

use self::band::Band;
use self::wide::widely;
use crate::place::{self, Layers, Placed, What};
use crate::raster::Raster;
use crate::rasters::Rasters;
use crate::workers::Slot;

/// A quarter of a common second-level cache.
const BAND_PIXELS: i32 = 32 * 1024;

/// Gives `take` whole rows, from the top. What nothing covers is transparent.
pub fn draw(placed: &[Placed], size: IVec2, rasters: &mut Rasters, take: &mut dyn FnMut(&[u32])) {
    let made = |placed: &Placed| match placed.what {
        What::Sprite { sprite, .. } | What::Posed { sprite, .. } => Some(made(sprite, rasters)),
        What::Fill { .. } | What::Shape { .. } => None,
    };
    let slots: Vec<_> = placed.iter().map(made).collect();
    let rows = (BAND_PIXELS / size.x.max(1)).max(1);
    let mut pixels = vec![0; (rows * size.x) as usize];
    for top in (0..size.y).step_by(rows as usize) {
        let area = Rect::new(0, top, size.x, rows.min(size.y - top));
        let mut band = Band { pixels: &mut pixels[..(area.w * area.h) as usize], area };
        band.pixels.fill(0);
        for (placed, slot) in placed.iter().zip(&slots) {
            if placed.area.y < area.bottom() && placed.area.bottom() > top {
                paint(&mut band, placed, slot.as_ref().and_then(|slot| slot.raster.get()));
            }
        }
        take(band.pixels);
    }
}

fn paint(band: &mut Band, placed: &Placed, raster: Option<&Raster>) {
    let area = placed.area.intersection(band.area);
    widely(
        #[inline(always)]
        || match (&placed.what, raster) {
            (&What::Fill { whole, top, bottom, blend }, _) => band.fill(area, whole, [top, bottom], blend),
            (&What::Shape { edge, color }, _) => band.shape(area, edge, color),
            (&What::Sprite { whole, paint, .. }, Some(raster)) => band.blit(area, raster, whole, paint),
            (&What::Posed { to_raster, paint, .. }, Some(raster)) => {
                band.pose(area, raster.bitmap(), to_raster, paint)
            }
            (_, None) => {}
        },
    );
}

fn made(sprite: &Sprite, rasters: &mut Rasters) -> Arc<Slot> {
    let slot = rasters.slot(sprite);
    if let Artwork::Layer(canvas) = sprite.artwork() {
        slot.raster.get_or_init(|| {
            let bounds = sprite.pixel_bounds(slot.scale);
            let placed = place::layer(canvas, bounds, slot.scale, Layers::Whole);
            Raster::from_rows(|take| {
                draw(&placed, bounds.size(), rasters, &mut |rows| {
                    rows.chunks(bounds.w.max(1) as usize).for_each(&mut *take);
                });
            })
        });
    } else {
        slot.make(sprite);
    }
    slot
}
