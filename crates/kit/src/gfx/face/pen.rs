//! The shape that a pen leaves along a path.

use glam::{Affine2, Vec2, vec2};
use resvg::tiny_skia::{LineCap, LineJoin, Path, PathBuilder, PathSegment, Point, Stroke, Transform};

const PIECES_OF_A_CURVE: u8 = 8;

#[derive(Clone, Copy)]
pub(super) enum Tip {
    Oval,
    /// A broad nib, which leaves sharp corners.
    Chisel,
}

/// Its sizes are in hundredths of a capital's height.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub tip: Tip,
    pub width: f32,
    pub thickness: f32,
    /// How far its right end is raised.
    pub tilt_degrees: f32,
}

impl Pen {
    /// How far the ink reaches over a level stroke's path.
    pub fn reach(self) -> f32 {
        let shape = self.shape(1.0).matrix2;
        let heights = vec2(shape.x_axis.y, shape.y_axis.y) * self.width / 2.0;
        match self.tip {
            Tip::Oval => heights.length(),
            Tip::Chisel => heights.abs().element_sum(),
        }
    }

    /// The ink, as outlines that may overlap and that all wind the same way.
    pub fn draw(self, path: Path, weight: f32) -> Option<Path> {
        let shape = self.shape(weight);
        match self.tip {
            Tip::Oval => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let round = Stroke { width: self.width, line_cap, line_join, ..Stroke::default() };
                path.transform(transform(shape.inverse()))?.stroke(&round, 1.0)?.transform(transform(shape))
            }
            Tip::Chisel => {
                let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
                let corners = corners.map(|corner| shape.transform_vector2(corner * self.width / 2.0));
                let mut ink = PathBuilder::new();
                straight_pieces(&path).into_iter().for_each(|piece| sweep(corners, piece, &mut ink));
                ink.finish()
            }
        }
    }

    /// From a circle or a square as wide as the pen, to its tip.
    fn shape(self, weight: f32) -> Affine2 {
        let (sin, cos) = libm::sincosf(self.tilt_degrees.to_radians());
        let along = vec2(cos, sin) * weight;
        Affine2::from_cols(along, along.perp() * self.thickness / self.width, Vec2::ZERO)
    }
}

/// Adds what a tip covers on a straight way: its sides that face ahead, at the end, and the rest at the start.
fn sweep(corners: [Vec2; 4], [from, to]: [Vec2; 2], ink: &mut PathBuilder) {
    let outline = (0..corners.len()).flat_map(|index| {
        let side = [corners[index], corners[(index + 1) % corners.len()]];
        let place = if (to - from).perp_dot(side[1] - side[0]) > 0.0 { to } else { from };
        side.map(|corner| place + corner)
    });
    let mut outline: Vec<_> = outline.collect();
    outline.dedup();
    ink.move_to(outline[0].x, outline[0].y);
    outline[1..].iter().for_each(|point| ink.line_to(point.x, point.y));
    ink.close();
}

pub(super) fn straight_pieces(path: &Path) -> Vec<[Vec2; 2]> {
    let vector = |point: Point| vec2(point.x, point.y);
    let (mut pieces, mut start, mut last) = (Vec::new(), Vec2::ZERO, Vec2::ZERO);
    for segment in path.segments() {
        let curve = match segment {
            PathSegment::MoveTo(to) => {
                (start, last) = (vector(to), vector(to));
                continue;
            }
            PathSegment::LineTo(to) => vec![last, vector(to)],
            PathSegment::QuadTo(handle, to) => vec![last, vector(handle), vector(to)],
            PathSegment::CubicTo(first, second, to) => vec![last, vector(first), vector(second), vector(to)],
            PathSegment::Close => vec![last, start],
        };
        let count = if curve.len() == 2 { 1 } else { PIECES_OF_A_CURVE };
        for step in 1..=count {
            let next = along(&curve, f32::from(step) / f32::from(count));
            pieces.push([std::mem::replace(&mut last, next), next]);
        }
    }
    pieces
}

/// A point of a Bézier curve.
fn along(curve: &[Vec2], share: f32) -> Vec2 {
    match curve {
        [point] => *point,
        _ => along(&curve[..curve.len() - 1], share).lerp(along(&curve[1..], share), share),
    }
}

pub(super) fn transform(affine: Affine2) -> Transform {
    let [sx, ky, kx, sy, tx, ty] = affine.to_cols_array();
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}
