//! Finds what need not be painted in a band, because later things cover all of it.

use kit::{Blend, Paint, Rect};

use crate::place::{Placed, What};
use crate::raster::Raster;

/// With its raster, if it is a sprite.
pub type Part<'a> = (&'a Placed<'a>, Option<&'a Raster>);

/// The last of `parts` from which on they cover all of `band`, whatever was there. Only covers that are laid from
/// left to right are found, as backdrops are.
pub fn first_seen(band: Rect, parts: &[Part]) -> Option<usize> {
    let mut bare_until = band.right();
    parts.iter().rposition(|&(placed, raster)| {
        let area = placed.area;
        let is_next = area.x < bare_until && area.right() >= bare_until;
        if is_next
            && area.y <= band.y
            && area.bottom() >= band.bottom()
            && is_solid(&placed.what, raster, band)
        {
            bare_until = area.x;
        }
        bare_until <= band.x
    })
}

fn is_solid(what: &What, raster: Option<&Raster>, band: Rect) -> bool {
    match (what, raster) {
        (&What::Fill { top, bottom, blend: Blend::Over, .. }, _) => {
            (top.pixel() & bottom.pixel()) >> 24 == 255
        }
        (&What::Sprite { whole, paint: Paint::PLAIN, .. }, Some(raster)) => {
            (band.y..band.bottom()).all(|y| raster.is_solid(y - whole.y))
        }
        _ => false,
    }
}
