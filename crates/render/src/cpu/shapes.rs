//! Boxes and smooth-edged shapes.

use kit::pixel::{over, scale, weight};
use kit::{Blend, Color, Rect, vec2};

use super::band::Band;
use super::lay::wash;
use crate::edge::Edge;

impl Band<'_> {
    #[inline(always)]
    pub fn fill(&mut self, area: Rect, whole: Rect, [top, bottom]: [Color; 2], blend: Blend) {
        for (y, row) in self.rows(area) {
            let share = || (y - whole.y) as f32 / (whole.h - 1).max(1) as f32;
            wash(blend, row, if top == bottom { top } else { top.mix(bottom, share()) }.pixel());
        }
    }

    #[inline(always)]
    pub fn shape(&mut self, area: Rect, edge: Edge, color: Color) {
        let (top, even) = (color.pixel(), edge.even_columns());
        for (y, row) in self.rows(area) {
            let mut column = 0;
            while column < row.len() {
                let x = area.x + column as i32;
                let away = edge.distance(vec2(x as f32, y as f32) + 0.5);
                // The edge is no nearer than `away`, so that many pixels are covered as this one is.
                let alike =
                    if even.contains(&x) { (even.end - x) as usize } else { (away.abs() - 0.5) as usize };
                let alike = alike.clamp(1, row.len() - column);
                if away < 0.5 && alike == 1 {
                    row[column] = over(scale(top, weight(0.5 - away)), row[column]);
                } else if away < 0.5 {
                    wash(Blend::Over, &mut row[column..][..alike], scale(top, weight(0.5 - away)));
                }
                column += alike;
            }
        }
    }
}
