//! Walls from a map's lines: rounded with true arcs and welded, so that a rolling ball meets no seam.

use kit::{Vec2, libm};
use serde::{Deserialize, Serialize};

use super::measures::heading;
use super::mount::{BASE_RADIUS, Mount};
use super::shape::Shape;

/// Half a wall's thickness.
pub const WALL_RADIUS: f32 = 2.0;
/// A line's end is joined to an arc's end within this many pixels.
const ARC_WELD_REACH: f32 = 6.0;
const FLIPPER_WELD_REACH: f32 = 14.0;
const LONGEST_ARC_DEGREES: f32 = 90.0;
/// A corner that turns less than this is left sharp: its arc would be too short to compute.
const LEAST_ROUNDED_RADIANS: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WallKind {
    Rail,
    Ceiling,
    /// Lets the ball through upwards only.
    Gate,
    /// Shuts the exit lane until the blocks are gone.
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    pub kind: WallKind,
    pub shape: Shape,
}

/// A polyline or polygon, before it is welded.
pub struct Outline {
    pub kind: WallKind,
    pub points: Vec<Vec2>,
    pub is_closed: bool,
    /// The radius of its corners, where there is room. A point given twice stays sharp.
    pub round: f32,
}

/// Clockwise, in degrees from straight up.
pub fn arcs(centre: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Wall> {
    let sweep = Some((to - from).rem_euclid(360.0)).filter(|sweep| *sweep > 0.0).unwrap_or(360.0);
    let pieces = (sweep / LONGEST_ARC_DEGREES).ceil();
    (0..pieces as u8).map(move |piece| {
        let end = |piece: u8| centre + radius * heading(from + sweep * f32::from(piece) / pieces);
        Wall {
            kind: WallKind::Rail,
            shape: Shape::Arc { centre, radius, ends: [end(piece), end(piece + 1)] },
        }
    })
}

impl Outline {
    /// Joins each end to a nearby arc, or lays it flush with the top of a nearby flipper.
    pub fn weld(&mut self, arcs: &[Wall], flippers: &[Mount]) {
        let last = self.points.len() - 1;
        for (end, neighbour) in [(0, 1), (last, last - 1)].into_iter().filter(|_| !self.is_closed) {
            let (point, neighbour) = (self.points[end], self.points[neighbour]);
            let flipper = flippers.iter().find(|mount| mount.pivot.distance(point) < FLIPPER_WELD_REACH);
            let mut arc_ends = arcs.iter().flat_map(|arc| arc.shape.ends());
            let on_arc = arc_ends.find(|end| end.distance(point) < ARC_WELD_REACH);
            self.points[end] = flipper.map(|mount| flush_with(mount, neighbour)).or(on_arc).unwrap_or(point);
        }
    }

    pub fn walls(&self) -> Vec<Wall> {
        let count = self.points.len();
        let point = |index: usize| self.points[index % count];
        let corner = |index: usize| {
            let is_end = !self.is_closed && (index == 0 || index == count - 1);
            let rounded = fillet([point(index + count - 1), point(index), point(index + 1)], self.round);
            rounded.filter(|_| !is_end).unwrap_or(([point(index); 2], None))
        };
        let mut shapes = Vec::new();
        for index in 0..count - usize::from(!self.is_closed) {
            let (([_, from], arc), ([to, _], _)) = (corner(index), corner(index + 1));
            shapes.extend(arc);
            shapes.extend((from.distance(to) > 0.01).then_some(Shape::Segment([from, to])));
        }
        shapes.into_iter().map(|shape| Wall { kind: self.kind, shape }).collect()
    }
}

/// Where a wall that comes from `from` must end for its upper face to be tangent to the flipper's base.
fn flush_with(mount: &Mount, from: Vec2) -> Vec2 {
    let (out, inset) = (from - mount.pivot, BASE_RADIUS - WALL_RADIUS);
    let cosine = inset / out.length().max(inset);
    let turn = Vec2::new(cosine, (1.0 - cosine * cosine).sqrt() * mount.side.inward());
    mount.pivot + turn.rotate(out.normalize_or_zero()) * inset
}

/// Where the arc of a corner leaves one side and meets the other, and the arc.
fn fillet([before, corner, after]: [Vec2; 3], radius: f32) -> Option<([Vec2; 2], Option<Shape>)> {
    let (inward, outward) = ((corner - before).try_normalize()?, (after - corner).try_normalize()?);
    let turn = libm::atan2f(inward.perp_dot(outward), inward.dot(outward));
    let slope = libm::tanf(turn.abs() / 2.0);
    let cut = (radius * slope).min(corner.distance(before) / 2.0).min(corner.distance(after) / 2.0);
    if turn.abs() < LEAST_ROUNDED_RADIANS || cut < 0.1 {
        return None;
    }
    let (from, to, radius) = (corner - inward * cut, corner + outward * cut, cut / slope);
    let centre = from + inward.perp() * radius * turn.signum();
    let ends = if turn > 0.0 { [from, to] } else { [to, from] };
    Some(([from, to], Some(Shape::Arc { centre, radius, ends })))
}
