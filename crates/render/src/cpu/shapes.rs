//! Boxes and smooth-edged shapes.

use std::ops::Range;

use kit::pixel::{holding, over, scale, weight};
use kit::{Blend, Color, Rect, Vec2, vec2};

use super::band::Band;
use super::lay::wash;
use crate::edge::Edge;

impl Band<'_> {
    #[inline(always)]
    pub fn fill(&mut self, area: Rect, whole: Rect, [top, bottom]: [Color; 2], blend: Blend) {
        let flat = (top == bottom).then_some(top.pixel());
        for (y, row) in self.rows(area) {
            let share = || (y - whole.y) as f32 / (whole.h - 1).max(1) as f32;
            wash(blend, row, flat.unwrap_or_else(|| top.mix(bottom, share()).pixel()));
        }
    }

    /// Only the pixels that an edge crosses are measured. Those between are washed, or skipped in a ring's hole.
    #[inline(always)]
    pub fn shape(&mut self, area: Rect, edge: Edge, color: Color) {
        let (top, thickness) = (color.pixel(), edge.thickness());
        for (y, row) in self.rows(area) {
            let start = vec2(area.x as f32, y as f32) + 0.5;
            let touched = columns(&edge, start, 0.5, &(0..row.len()));
            let covered = columns(&edge, start, -0.5, &touched);
            let (mut thinning, mut hole) = (covered.end..covered.end, covered.end..covered.end);
            if thickness < f32::MAX {
                thinning = columns(&edge, start, 0.5 - thickness, &covered);
                hole = columns(&edge, start, -0.5 - thickness, &thinning);
            }
            for solid in outside(&covered, &thinning) {
                wash(Blend::Over, &mut row[solid], top);
            }
            for crossed in [outside(&touched, &covered), outside(&thinning, &hole)].as_flattened() {
                for (column, under) in (crossed.start as i32..).zip(&mut row[crossed.clone()]) {
                    let away = edge.distance(start + vec2(column as f32, 0.0));
                    *under = over(scale(top, weight(0.5 - away)), *under);
                }
            }
        }
    }
}

/// Those of the columns `within`, of a row that begins at `start`, that are inside the outline moved out by `grown`.
#[inline(always)]
fn columns(edge: &Edge, start: Vec2, grown: f32, within: &Range<usize>) -> Range<usize> {
    let ends = holding(Vec2::from(edge.across(start.y, grown)) - start.x + 1.0);
    let left = ends.x.clamp(within.start as i32, within.end as i32);
    left as usize..ends.y.clamp(left, within.end as i32) as usize
}

/// What is left of `whole` on each side of its `part`.
#[inline(always)]
fn outside(whole: &Range<usize>, part: &Range<usize>) -> [Range<usize>; 2] {
    [whole.start..part.start, part.end..whole.end]
}
