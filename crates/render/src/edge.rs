//! A shape's edge in the screen's pixels, and how far a point is from it.

use std::ops::Range;

use kit::{Shape, Vec2};

#[derive(Clone, Copy)]
pub enum Edge {
    Rounded {
        centre: Vec2,
        half_size: Vec2,
        along: Vec2,
        radius: f32,
        thickness: f32,
    },
    /// A point of each side, and the direction out of it.
    Triangle([(Vec2, Vec2); 3]),
}

impl Edge {
    pub fn new(shape: Shape, scale: f32, offset: Vec2) -> Self {
        match shape {
            Shape::Rounded { centre, half_size, along, radius, thickness } => Self::Rounded {
                centre: centre * scale + offset,
                half_size: half_size * scale,
                along,
                radius: radius * scale,
                thickness: thickness.map_or(f32::MAX, |thickness| thickness * scale),
            },
            Shape::Triangle(corners) => {
                let [a, b, c] = corners.map(|corner| corner * scale + offset);
                let winding = (b - a).perp_dot(c - a).signum();
                let side =
                    |(from, to): (Vec2, Vec2)| (from, (from - to).perp().normalize_or(Vec2::X) * winding);
                Self::Triangle([(a, b), (b, c), (c, a)].map(side))
            }
        }
    }

    /// The corners of a box around it.
    pub fn corners(self) -> (Vec2, Vec2) {
        match self {
            Self::Rounded { centre, half_size, along, .. } => {
                let reach = along.abs() * half_size.x + along.perp().abs() * half_size.y;
                (centre - reach, centre + reach)
            }
            Self::Triangle([(a, _), (b, _), (c, _)]) => (a.min(b).min(c), a.max(b).max(c)),
        }
    }

    /// Negative inside.
    #[inline(always)]
    pub fn distance(&self, at: Vec2) -> f32 {
        match *self {
            Self::Rounded { centre, half_size, along, radius, thickness } => {
                let beyond = along.rotate((at - centre) * Vec2::new(1.0, -1.0)).abs() - half_size + radius;
                let outer = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
                outer.max(-outer - thickness)
            }
            Self::Triangle(sides) => {
                sides.iter().map(|(from, outward)| (at - *from).dot(*outward)).fold(f32::MIN, f32::max)
            }
        }
    }

    /// The columns across which each row is covered evenly: those between a level box's corners.
    pub fn even_columns(self) -> Range<i32> {
        match self {
            Self::Rounded { centre, half_size, along: Vec2::X, radius, .. } => {
                let reach = half_size.x - radius - 1.0;
                (centre.x - reach).ceil() as i32..(centre.x + reach).floor() as i32
            }
            _ => 0..0,
        }
    }
}
