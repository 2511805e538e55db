//! A stage as its map gives it. Distances are pixels from the top left of each half.

mod block;
mod layout;
mod measures;
mod mount;
mod part;
mod read;
mod shape;
mod stage;
mod survey;
#[cfg(test)]
mod tests;
mod walls;

use std::sync::OnceLock;

use kit::Source;

pub use block::{BLOCK_HALF, Block, Material};
pub use layout::Layout;
pub use measures::{BALL_DIAMETER, BALL_RADIUS, FIELD_SIZE, TABLE_SIZE, heading, is_in_range};
pub use mount::{FLIPPER_LENGTH, FLIPPER_SWING_RADIANS, Mount, Side};
pub use part::{Part, PartKind};
pub use shape::{Shape, Touch};
pub use stage::{STAGES, Stage};
pub use survey::{CELL, Survey};
pub use walls::{WALL_RADIUS, WallKind};

use crate::assets::ASSETS;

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
}

/// The id of a built-in stage, counted from 0 and round again after the last.
pub fn id(index: usize) -> String {
    (index % STAGES + 1).to_string()
}
