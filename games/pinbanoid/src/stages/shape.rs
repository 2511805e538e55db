//! The lines that walls follow, and how far a point is from them.

use kit::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Segment([Vec2; 2]),
    /// Clockwise between its ends, and less than half a turn.
    Arc {
        centre: Vec2,
        radius: f32,
        ends: [Vec2; 2],
    },
}

/// How a point stands to a surface.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// Negative inside.
    pub gap: f32,
    /// Out of the surface.
    pub normal: Vec2,
}

impl Touch {
    #[inline]
    pub fn of_disc(centre: Vec2, radius: f32, point: Vec2) -> Self {
        let distance = centre.distance(point);
        let normal = if distance > 1e-4 { (point - centre) / distance } else { Vec2::NEG_Y };
        Self { gap: distance - radius, normal }
    }
}

impl Shape {
    #[inline]
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        match *self {
            Shape::Segment([from, to]) => {
                let along = to - from;
                from + along * ((point - from).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0)
            }
            Shape::Arc { centre, radius, ends: [from, to] } => {
                let out = point - centre;
                if (from - centre).perp_dot(out) > 0.0 && out.perp_dot(to - centre) > 0.0 {
                    centre + out.normalize_or_zero() * radius
                } else if from.distance_squared(point) < to.distance_squared(point) {
                    from
                } else {
                    to
                }
            }
        }
    }

    /// As a rail that stands `radius` out from the line on every side.
    #[inline]
    pub fn touch(&self, radius: f32, point: Vec2) -> Touch {
        Touch::of_disc(self.nearest(point), radius, point)
    }

    pub fn ends(&self) -> [Vec2; 2] {
        let (Shape::Segment(ends) | Shape::Arc { ends, .. }) = *self;
        ends
    }

    pub fn middle(&self) -> Vec2 {
        let [from, to] = self.ends();
        self.nearest(from.midpoint(to))
    }

    /// The top left and bottom right of a box that holds it.
    pub fn bounds(&self) -> [Vec2; 2] {
        let [from, to] = self.ends();
        let bulge = self.middle().distance(from.midpoint(to));
        [from.min(to) - bulge, from.max(to) + bulge]
    }
}
