//! A stage as its map gives it. Distances are pixels from the top left of each half.

mod block;
mod built_in;
mod capsule;
mod draft;
mod form;
mod housing;
mod layout;
mod measures;
mod mission;
mod mount;
mod part;
mod ramp;
mod reach;
mod read;
mod set;
mod shape;
mod shot;
mod stage;
mod survey;
#[cfg(test)]
pub mod tests;
mod walls;

pub use block::{BLOCK_HALF, Block, LARGE_BLOCK_HALF, Material};
pub use built_in::{field_id, id};
pub use capsule::Capsule;
pub use draft::FIELD_LEFT;
pub use form::{Attack, Bout, Form, Gait, Lair};
pub use housing::{Housing, THROAT_RADIUS};
pub use layout::Layout;
pub use measures::{
    BALL_DIAMETER, BALL_RADIUS, FIELD_SIZE, GRAVITY, PADDLE_ROOM, TABLE_SIZE, heading, is_in_range,
};
pub use mission::{MISSIONS, MOST_STEPS, Mission};
pub use mount::{FLIPPER_LENGTH, FLIPPER_SWING_RADIANS, Mount, Side};
pub use part::{EJECT_SPEED, Part, PartKind};
pub use ramp::{CLIMB_LENGTH, Ramp};
pub use reach::{Misplaced, misplaced_on_field, misplaced_on_table};
pub use read::{CELL_PIXELS, MAP_CELLS, USUAL_DROP_PERCENT, USUAL_SAVE_SECONDS, legend};
pub use set::FieldSet;
pub use shape::{Shape, Touch};
pub use shot::{Set, ShotKind};
pub use stage::{FIELDS, STAGES, Stage};
pub use survey::{CELL, Survey};
pub use walls::{WALL_RADIUS, WallKind};
