//! All that a map puts in one half.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::block::{Block, Drift};
use super::measures::is_in_range;
use super::mount::Mount;
use super::part::{Part, PartKind};
use super::shape::Shape;
use super::walls::{Wall, WallKind};

/// One half of a stage. A field has no flippers, plunger or exit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub walls: Vec<Wall>,
    pub parts: Vec<Part>,
    pub blocks: Vec<Block>,
    pub drifts: Vec<Drift>,
    /// The lowest come first.
    pub flippers: Vec<Mount>,
    pub plunger: Vec2,
    pub exit: Vec2,
}

impl Layout {
    pub fn is_possible(&self) -> bool {
        let in_walls = self.walls.iter().flat_map(|wall| match wall.shape {
            Shape::Segment([from, to]) => [from, to, from, to],
            // A very gentle curve has its centre far away.
            Shape::Arc { centre, radius, ends: [from, to] } => {
                [from, to, centre / 1e3, Vec2::X * radius / 1e3]
            }
        });
        let in_parts = self.parts.iter().flat_map(|part| {
            let own = match part.kind {
                PartKind::Sling { back: own } | PartKind::Hole { eject: own, .. } => own,
                PartKind::Wind { towards } => towards,
                _ => Vec2::ZERO,
            };
            [part.at, part.span, Vec2::X * part.radius, own]
        });
        let in_drifts =
            self.drifts.iter().flat_map(|drift| [vec2(drift.sway, drift.bob), drift.hub.unwrap_or_default()]);
        let in_flippers = self.flippers.iter().flat_map(|mount| [mount.pivot, Vec2::X * mount.rest_radians]);
        let mut all =
            in_walls.chain(in_parts).chain(in_drifts).chain(in_flippers).chain([self.plunger, self.exit]);
        all.all(is_in_range) && self.blocks.iter().all(Block::is_possible)
    }

    pub fn breakable_blocks(&self) -> usize {
        self.blocks.iter().filter(|block| block.must_be_cleared()).count()
    }

    /// Midway between the two lowest flippers.
    pub fn mouth(&self) -> Vec2 {
        let lowest = &self.flippers[..self.flippers.len().min(2)];
        lowest.iter().map(|mount| mount.pivot).sum::<Vec2>() / lowest.len().max(1) as f32
    }

    /// Where to shoot to leave: the middle of the door, or the exit itself if it has none.
    pub fn doorway(&self) -> Vec2 {
        let door = self.walls.iter().find(|wall| wall.kind == WallKind::Door);
        door.map_or(self.exit, |door| door.shape.middle())
    }
}
