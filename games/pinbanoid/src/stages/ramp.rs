//! A ramp and its wire lane: a track on the second level, over everything on the floor.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use super::measures::is_in_range;

/// Pixels between two points of a track.
const PITCH: f32 = 4.0;
/// Pixels from the throat to the top of the climb.
pub const CLIMB_LENGTH: f32 = 64.0;
pub const LONGEST_RAMP: f32 = 2000.0;
const SMOOTHING_PASSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ramp {
    /// Evenly spaced, from the throat to where the ball drops.
    pub points: Vec<Vec2>,
}

impl Ramp {
    /// Along `line`, with its corners rounded. `None` if it ends before it has climbed, or is too long.
    pub fn along(line: &[Vec2]) -> Option<Self> {
        let drawn: f32 = line.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        if drawn > LONGEST_RAMP {
            return None;
        }
        let line = (0..SMOOTHING_PASSES).fold(line.to_vec(), |line, _| cut_corners(&line));
        let (mut points, mut due) = (Vec::new(), 0.0);
        for pair in line.windows(2) {
            let length = pair[0].distance(pair[1]);
            while due < length {
                points.push(pair[0].lerp(pair[1], due / length));
                due += PITCH;
            }
            due -= length;
        }
        Some(Self { points }).filter(Self::is_possible)
    }

    pub fn is_possible(&self) -> bool {
        self.length() > CLIMB_LENGTH && self.points.iter().copied().all(is_in_range)
    }

    pub fn length(&self) -> f32 {
        PITCH * self.points.len().saturating_sub(1) as f32
    }

    pub fn throat(&self) -> Vec2 {
        self.points[0]
    }

    pub fn end(&self) -> Vec2 {
        self.points[self.points.len() - 1]
    }

    /// The point that is `along` pixels from the throat, and the way on from there.
    pub fn place(&self, along: f32) -> (Vec2, Vec2) {
        let steps = along.clamp(0.0, self.length()) / PITCH;
        let index = (steps as usize).min(self.points.len() - 2);
        let [from, to] = [self.points[index], self.points[index + 1]];
        (from.lerp(to, steps - index as f32), (to - from).normalize_or(Vec2::NEG_Y))
    }

    /// From 0 on the floor to 1 on the second level.
    pub fn height(along: f32) -> f32 {
        (along / CLIMB_LENGTH).clamp(0.0, 1.0)
    }
}

/// Chaikin's corner cutting, with both ends kept.
fn cut_corners(line: &[Vec2]) -> Vec<Vec2> {
    let cuts = line.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0].lerp(pair[1], share)));
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}
