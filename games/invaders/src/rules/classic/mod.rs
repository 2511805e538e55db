//! Classic: one marching block in each wave, as the design states it.

mod course;
mod enemy;
mod formation;
mod game;
mod hits;
mod powers;
mod step;
#[cfg(test)]
mod tests;

pub use enemy::Enemy;
pub use formation::TOP_Y;
pub use game::Classic;
pub use powers::{POWER_INTERVAL_TICKS, POWER_TICKS};
