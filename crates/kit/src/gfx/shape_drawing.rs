//! The shapes that a canvas draws.

use glam::Vec2;

use super::canvas::Canvas;
use super::color::Color;
use super::rect::Rect;
use super::shape::Shape;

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
