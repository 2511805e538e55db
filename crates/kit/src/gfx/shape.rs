//! Smooth-edged shapes, for what changes too often to be a sprite.

use glam::Vec2;

use super::rect::Rect;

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
    pub(super) fn round(centre: Vec2, radius: f32, thickness: Option<f32>) -> Self {
        Self::Rounded { centre, half_size: Vec2::splat(radius), along: Vec2::X, radius, thickness }
    }

    pub(super) fn boxed(area: Rect, radius: i32, thickness: Option<f32>) -> Self {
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
