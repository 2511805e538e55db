//! One round or stage, as a value. Distance is in cells and time in turns.

mod body;
mod bomb;
mod boss;
mod character;
mod event;
mod explosion;
mod monster;
mod powerup;
mod sealing;
mod state;
mod stocking;
mod sudden_death;
mod terms;
#[cfg(test)]
pub mod tests;
mod turn;

pub use body::{Body, CELL, Speed};
pub use bomb::{Bomb, CARRIED_SPEED, CHAIN_TURNS, KICKED_SPEED};
pub use boss::{Boss, LOBBED_FUSE_TURNS, STRIKE_STRENGTH, Trick};
pub use character::{Character, DYING_TURNS, Life};
pub use event::Event;
pub use explosion::{Explosion, FLAME_TURNS};
pub use monster::{Act, FIREFLY_STRENGTH, Monster, ROLL_SPEED};
pub use powerup::{Curse, Powers};
pub use state::Field;
pub use stocking::Entrant;
pub use sudden_death::SuddenDeath;
pub use terms::Terms;
pub use turn::CUT_CORNER;

pub use crate::stages::{
    Block, Cell, Direction, Floor, Grid, Kind, Layout, MOST_SEATS, Powerup, SIDES, World,
};
