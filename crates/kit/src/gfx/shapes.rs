//! Smooth-edged shapes, for what changes too often to be a sprite.

use super::color::{over, scale, weight};
use crate::{Canvas, Color, Rect, Vec2, vec2};

impl Canvas {
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.shape(box_around(centre, centre, radius), color, |at| at.distance(centre) - radius);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, thickness: f32, color: Color) {
        let area = box_around(centre, centre, radius + thickness);
        self.shape(area, color, |at| (at.distance(centre) - radius).abs() - thickness / 2.0);
    }

    /// With round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, color: Color) {
        let along = to - from;
        let reach = along / along.length_squared().max(f32::EPSILON);
        self.shape(box_around(from, to, thickness), color, |at| {
            at.distance(from + along * (at - from).dot(reach).clamp(0.0, 1.0)) - thickness / 2.0
        });
    }

    pub fn triangle(&mut self, corners: [Vec2; 3], color: Color) {
        let [a, b, c] = corners;
        let winding = (b - a).perp_dot(c - a).signum();
        let sides = [(a, b), (b, c), (c, a)]
            .map(|(from, to)| (from, (from - to).perp().normalize_or(Vec2::X) * winding));
        self.shape(box_around(a.min(b).min(c), a.max(b).max(c), 0.0), color, |at| {
            sides.iter().map(|(from, outward)| (at - *from).dot(*outward)).fold(f32::MIN, f32::max)
        });
    }

    pub fn rounded(&mut self, area: Rect, radius: i32, color: Color) {
        let radius = radius.min(area.w / 2).min(area.h / 2).max(0);
        let core = area.inset(radius);
        self.fill(Rect { y: core.y, h: core.h, ..area }, color);
        for (y, centre_y) in [(area.y, core.y), (core.bottom(), core.bottom())] {
            self.fill(Rect::new(core.x, y, core.w, radius), color);
            for (x, centre_x) in [(area.x, core.x), (core.right(), core.right())] {
                let centre = vec2(centre_x as f32, centre_y as f32);
                self.shape(Rect::new(x, y, radius, radius), color, |at| at.distance(centre) - radius as f32);
            }
        }
    }

    /// A border of `thickness` inside `area`.
    pub fn rounded_frame(&mut self, area: Rect, radius: i32, thickness: i32, color: Color) {
        let radius = radius.min(area.w / 2).min(area.h / 2);
        if radius <= thickness {
            return self.frame(area, thickness, color);
        }
        let core = area.inset(radius);
        let half = thickness as f32 / 2.0;
        for (y, centre_y) in [(area.y, core.y), (core.bottom(), core.bottom())] {
            for (x, centre_x) in [(area.x, core.x), (core.right(), core.right())] {
                let centre = vec2(centre_x as f32, centre_y as f32);
                let distance = |at: Vec2| (at.distance(centre) - radius as f32 + half).abs() - half;
                self.shape(Rect::new(x, y, radius, radius), color, distance);
            }
        }
        for y in [area.y, area.bottom() - thickness] {
            self.fill(Rect::new(core.x, y, core.w, thickness), color);
        }
        for x in [area.x, area.right() - thickness] {
            self.fill(Rect::new(x, core.y, thickness, core.h), color);
        }
    }

    /// Paints where `distance` to the shape's edge, in pixels, is negative.
    fn shape(&mut self, area: Rect, color: Color, distance: impl Fn(Vec2) -> f32) {
        let (area, shift, top) = (self.visible(area), self.shift.as_vec2(), color.pixel());
        for (y, row) in self.rows(area) {
            let mut column = 0;
            while column < row.len() {
                let away = distance(vec2((area.x + column as i32) as f32, y as f32) + 0.5 - shift);
                if away < 0.5 {
                    row[column] = over(scale(top, weight(0.5 - away)), row[column]);
                }
                // Nothing of the shape is nearer than `away`, so that many pixels can be passed.
                column += ((away - 0.5) as usize).clamp(1, row.len());
            }
        }
    }
}

fn box_around(one: Vec2, other: Vec2, margin: f32) -> Rect {
    let low = (one.min(other) - margin - 1.0).as_ivec2();
    let size = (one.max(other) + margin + 2.0).as_ivec2().saturating_sub(low);
    Rect::new(low.x, low.y, size.x, size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covered(draw: impl FnOnce(&mut Canvas)) -> f32 {
        let mut canvas = Canvas::new(100, 100);
        draw(&mut canvas);
        canvas.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
    }

    #[test]
    fn shapes_cover_their_area() {
        let near = |found: f32, expected: f32| {
            assert!((found / expected - 1.0).abs() < 0.02, "{found} for {expected}")
        };
        let (centre, pi) = (vec2(50.0, 50.0), std::f32::consts::PI);
        near(covered(|canvas| canvas.disc(centre, 30.0, Color::WHITE)), pi * 900.0);
        near(covered(|canvas| canvas.ring(centre, 30.0, 4.0, Color::WHITE)), pi * 240.0);
        near(
            covered(|canvas| canvas.rounded(Rect::new(5, 5, 80, 40), 10, Color::WHITE)),
            2800.0 + pi * 100.0,
        );
        for corners in
            [[vec2(10.0, 10.0), vec2(90.0, 10.0), centre], [centre, vec2(90.0, 10.0), vec2(10.0, 10.0)]]
        {
            near(covered(|canvas| canvas.triangle(corners, Color::WHITE)), 1600.0);
        }
    }
}
