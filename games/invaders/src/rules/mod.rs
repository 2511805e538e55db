//! The game as a value, and its step. Distances are canvas pixels and times are ticks.
//!
//! Each topic changes the [`Game`] and reports `Event`s; `Effects` alone turns those into what is
//! seen and heard.

mod bonus;
mod course;
mod effects;
mod enemy;
mod event;
mod field;
mod flight;
mod formation;
mod game;
mod hits;
mod obstacle;
mod phase;
mod power;
mod powers;
mod setup;
mod ship;
mod shot;
mod steering;
mod step;
#[cfg(test)]
mod tests;
mod volley;

pub use bonus::BONUS_POINTS;
pub use effects::{Decor, Hue};
pub use enemy::Enemy;
pub use field::{FIELD_WIDTH, GROUND_Y, Hitbox, Motion};
pub use game::Game;
pub use obstacle::{OBSTACLE_STRENGTH, Obstacle};
pub use phase::Phase;
pub use power::Power;
pub use powers::{POWER_INTERVAL_TICKS, POWER_TICKS};
pub use setup::{Goal, Setup};
pub use ship::{MOST_LIVES, SHIP_SPEED, Ship};
pub use shot::{EnemyShot, Flight, SHIP_SHOT_SPEED};

pub use crate::stages::{DESIGNED_WAVES, Kind, Wave};
