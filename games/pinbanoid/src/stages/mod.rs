//! A stage as its map gives it. Distances are pixels from the top left of each half.

mod block;
mod mount;
mod part;
mod read;
mod shape;
mod survey;
#[cfg(test)]
mod tests;
mod walls;

use std::sync::OnceLock;

use kit::map::Remarks;
use kit::{Shared, Source, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub use block::{BLOCK_HALF, Block, Drift, Material};
pub use mount::{FLIPPER_LENGTH, FLIPPER_SWING_RADIANS, Mount, Side};
pub use part::{Part, PartKind};
pub use shape::{Shape, Touch};
pub use survey::{CELL, Survey};
pub use walls::{WALL_RADIUS, Wall, WallKind};

use crate::assets::ASSETS;

pub const STAGES: usize = 10;
pub const BALL_DIAMETER: f32 = 16.0;
pub const BALL_RADIUS: f32 = BALL_DIAMETER / 2.0;
pub const TABLE_SIZE: Vec2 = vec2(416.0, 528.0);
pub const FIELD_SIZE: Vec2 = vec2(640.0, 512.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub title: String,
    /// The built-in stage, counted from 0, whose backdrop, colours and music it has.
    pub theme: usize,
    pub table: Shared<Layout>,
    pub field: Shared<Layout>,
    /// For the start of a run, and so not saved with it.
    #[serde(skip)]
    pub remarks: Remarks,
}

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

impl Stage {
    /// Counted from 0, and round again after the last.
    pub fn built_in(index: usize) -> &'static Self {
        static READ: [OnceLock<Stage>; STAGES] = [const { OnceLock::new() }; STAGES];
        READ[index % STAGES].get_or_init(|| {
            let source = Self::source(&format!("stage-{}", index % STAGES + 1));
            Self::read(&source).unwrap_or_else(|refusal| panic!("{} is faulty: {refusal:?}", source.name))
        })
    }

    fn source(name: &str) -> Source {
        let name = format!("maps/{name}.tmx");
        Source::new(&name, ASSETS.bytes(&name))
    }

    pub fn is_possible(&self) -> bool {
        self.theme < STAGES
            && !self.table.flippers.is_empty()
            && self.table.is_possible()
            && self.field.is_possible()
    }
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

/// The id of a built-in stage, counted from 0 and round again after the last.
pub fn id(index: usize) -> String {
    (index % STAGES + 1).to_string()
}

/// Whether a place or a velocity is small enough to compute and draw with.
pub fn is_in_range(vector: Vec2) -> bool {
    vector.abs().cmplt(Vec2::splat(8192.0)).all()
}

/// A direction by its degrees clockwise from straight up.
pub fn heading(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y)
}
