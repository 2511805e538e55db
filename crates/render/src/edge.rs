//! A shape's edge in the screen's pixels, and how far a point is from it.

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
                let outer =
                    beyond.max(Vec2::ZERO).length_squared().sqrt() + beyond.max_element().min(0.0) - radius;
                outer.max(-outer - thickness)
            }
            Self::Triangle(sides) => {
                sides.iter().map(|(from, outward)| (at - *from).dot(*outward)).fold(f32::MIN, f32::max)
            }
        }
    }

    /// How far the paint reaches in from the outline.
    pub fn thickness(&self) -> f32 {
        if let Self::Rounded { thickness, .. } = self { *thickness } else { f32::MAX }
    }

    /// The left and right ends of the level line at `y`, within the outline moved out by `grown`. They cross if
    /// it misses. For a turned box they are too far apart if it has grown, and cross if it has shrunk.
    #[inline(always)]
    pub fn across(&self, y: f32, grown: f32) -> (f32, f32) {
        match *self {
            Self::Rounded { centre, half_size, along: Vec2::X, radius, .. } => {
                let down = (y - centre.y).abs();
                let (rise, arc) = (down - half_size.y + radius, radius + grown);
                let reach = match half_size.x + grown {
                    _ if down > half_size.y + grown => return MISSED,
                    straight if rise <= 0.0 || arc <= 0.0 => straight,
                    straight => straight - arc + (arc * arc - rise * rise).max(0.0).sqrt(),
                };
                (centre.x - reach, centre.x + reach)
            }
            Self::Rounded { .. } if grown < 0.0 => MISSED,
            Self::Rounded { centre, half_size, along, .. } => {
                between([along.perp(), -along.perp()].map(|out| (centre + out * half_size.y, out)), y, grown)
            }
            Self::Triangle(sides) => between(sides, y, grown),
        }
    }
}

const MISSED: (f32, f32) = (f32::MAX, f32::MIN);

/// As [`Edge::across`], for straight sides.
#[inline(always)]
fn between<const SIDES: usize>(sides: [(Vec2, Vec2); SIDES], y: f32, grown: f32) -> (f32, f32) {
    sides.into_iter().fold((f32::MIN, f32::MAX), |(left, right), (from, outward)| {
        let room = grown - (y - from.y) * outward.y;
        match outward.x {
            0.0 if room < 0.0 => MISSED,
            0.0 => (left, right),
            ..0.0 => (left.max(from.x + room / outward.x), right),
            _ => (left, right.min(from.x + room / outward.x)),
        }
    })
}
