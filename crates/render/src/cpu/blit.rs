//! Sprites at whole pixels: empty stretches are skipped, flat ones filled and opaque ones copied.

use kit::{Paint, Rect};

use super::band::Band;
use super::lay::{lay, wash};
use crate::raster::{Content, Raster};

impl Band<'_> {
    /// Paints the `area` that shows of a raster that lies over `whole`.
    #[inline(always)]
    pub fn blit(&mut self, area: Rect, raster: &Raster, whole: Rect, paint: Paint) {
        let copies = paint.flip_y(false) == Paint { tint: paint.tint, crisp: paint.crisp, ..Paint::PLAIN };
        // The raster's columns that show.
        let first = if paint.flip_x { whole.right() - area.right() } else { area.x - whole.x };
        let last = first + area.w;
        let mut blended = Vec::new();
        for (y, row) in self.rows(area) {
            for span in raster.row(if paint.flip_y { whole.bottom() - 1 - y } else { y - whole.y }) {
                let (start, end) = (span.start.max(first), span.end.min(last));
                if start >= end {
                    continue;
                }
                let (from, length) =
                    (if paint.flip_x { last - end } else { start - first }, (end - start) as usize);
                let target = &mut row[from as usize..][..length];
                let skipped = (start - span.start) as usize;
                let source = match span.content {
                    Content::Flat(pixel) => {
                        wash(paint.blend, target, if copies { pixel } else { paint.shade(pixel) });
                        continue;
                    }
                    Content::Opaque(at) | Content::Mixed(at) => {
                        &raster.pixels()[at as usize + skipped..][..length]
                    }
                    Content::Between(at, share) => {
                        blended.resize(length, 0);
                        raster.blend(at as usize + skipped, share, &mut blended);
                        &blended
                    }
                };
                match span.content {
                    Content::Opaque(_) if copies => target.copy_from_slice(source),
                    _ if paint.flip_x => lay(paint, target, source.iter().rev().copied()),
                    _ => lay(paint, target, source.iter().copied()),
                }
            }
        }
    }
}
