//! Smooth-edged shapes, for what changes too often to be a sprite.

use glam::Vec2;

use super::{Canvas, Color, Rect};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A box with round corners, which discs, rings and lines are too.
    Rounded {
        centre: Vec2,
        half_size: Vec2,
        /// The direction of its width, of length 1.
        along: Vec2,
        radius: f32,
        /// How far the paint reaches in from the edge; `None` fills it.
        thickness: Option<f32>,
    },
    Triangle([Vec2; 3]),
}

impl Shape {
    fn round(centre: Vec2, radius: f32, thickness: Option<f32>) -> Self {
        Self::Rounded { centre, half_size: Vec2::splat(radius), along: Vec2::X, radius, thickness }
    }

    fn boxed(area: Rect, radius: i32, thickness: Option<f32>) -> Self {
        let half_size = area.size().as_vec2() / 2.0;
        let radius = radius.min(area.w / 2).min(area.h / 2).max(0) as f32;
        Self::Rounded {
            centre: area.corner().as_vec2() + half_size,
            half_size,
            along: Vec2::X,
            radius,
            thickness,
        }
    }
}

impl Canvas {
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.shape(Shape::round(centre, radius, None), color);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, thickness: f32, color: Color) {
        self.shape(Shape::round(centre, radius + thickness / 2.0, Some(thickness)), color);
    }

    /// With round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, color: Color) {
        let (centre, along, radius) = (from.midpoint(to), (to - from).normalize_or(Vec2::X), thickness / 2.0);
        let half_size = Vec2::X * from.distance(centre) + radius;
        self.shape(Shape::Rounded { centre, half_size, along, radius, thickness: None }, color);
    }

    pub fn triangle(&mut self, corners: [Vec2; 3], color: Color) {
        self.shape(Shape::Triangle(corners), color);
    }

    pub fn rounded(&mut self, area: Rect, radius: i32, color: Color) {
        if !area.is_empty() {
            self.shape(Shape::boxed(area, radius, None), color);
        }
    }

    /// A border of `thickness` inside `area`.
    pub fn rounded_frame(&mut self, area: Rect, radius: i32, thickness: i32, color: Color) {
        if radius.min(area.w / 2).min(area.h / 2) <= thickness {
            return self.frame(area, thickness, color);
        }
        self.shape(Shape::boxed(area, radius, Some(thickness as f32)), color);
    }
}
