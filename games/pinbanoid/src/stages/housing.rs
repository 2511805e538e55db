//! The funnel around the mouth of a ramp, a scoop, a lock or the exit. Its pointed roof sheds any ball.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::walls::{Wall, WallKind};

pub const USUAL_MOUTH_WIDTH: f32 = 52.0;
/// A ball that gets this many pixels from the throat has made the shot, and does not rattle out.
pub const THROAT_RADIUS: f32 = 24.0;
/// Pixels from the mouth to the throat.
const DEPTH: f32 = 26.0;
/// One side, from the back of the throat outwards: pixels inwards of the throat, and to the side.
const INSIDE: [Vec2; 3] = [vec2(13.0, 0.0), vec2(8.0, 10.0), vec2(0.0, 13.0)];
const ROOF: [Vec2; 2] = [vec2(6.0, 20.0), vec2(32.0, 0.0)];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Housing {
    pub throat: Vec2,
    /// The way in.
    pub way: Vec2,
    /// Of its mouth.
    pub width: f32,
}

impl Housing {
    pub fn mouth(&self) -> Vec2 {
        self.throat - self.way * DEPTH
    }

    /// The two ends of its mouth.
    pub fn lips(&self) -> [Vec2; 2] {
        [-0.5, 0.5].map(|side| self.mouth() + self.way.perp() * self.width * side)
    }

    pub fn walls(&self) -> Vec<Wall> {
        let lip = vec2(-DEPTH, self.width / 2.0);
        let side = [&INSIDE[..], &[lip], &ROOF].concat();
        let wall = |ends: &[Vec2], mirror: f32| {
            let place = |point: Vec2| self.throat + self.way.rotate(point * vec2(1.0, mirror));
            Wall { kind: WallKind::Rail, shape: Shape::Segment([place(ends[0]), place(ends[1])]) }
        };
        side.windows(2).flat_map(|ends| [wall(ends, 1.0), wall(ends, -1.0)]).collect()
    }
}
