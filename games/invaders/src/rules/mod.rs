//! The rules: no drawing and no I/O. Distances are canvas pixels and times are ticks.
//!
//! [`Field`] is what both modes have: the ships, the shots and the obstacles. `classic` and `arcade` each add
//! their own enemies to one. The rules report `Event`s; `Effects` alone turns those into what is seen and heard.

pub mod arcade;
mod beam;
mod bonus;
pub mod classic;
mod effects;
mod event;
mod field;
mod flight;
mod game;
mod geometry;
mod harm;
mod obstacle;
mod phase;
mod power;
mod setup;
mod ship;
mod shot;
mod sounds;
mod steering;
pub mod twists;
mod volley;

pub use beam::{Beam, BeamKind};
pub use bonus::BONUS_POINTS;
pub use effects::{Decor, Hue};
pub use event::Feat;
pub use field::Field;
pub use game::Game;
pub use geometry::{CEILING_Y, FIELD_WIDTH, GROUND_Y, Hitbox, LANE_WIDTH, Motion, ROW_HEIGHT};
pub use obstacle::{OBSTACLE_STRENGTH, Obstacle};
pub use phase::Phase;
pub use power::Power;
pub use setup::{ArcadeSetup, ClassicSetup, Goal, Loop, Players, Setup};
pub use ship::{MOST_LIVES, SHIP_Y, Ship, WINGMAN};
pub use shot::{EnemyShot, Flight, SHIP_SHOT_HALF_SIZE, ShipShot};

pub use crate::stages::{ArcadeStage, DESIGNED_WAVES, Grade, Kind, Showing, Wave, Weapon};
