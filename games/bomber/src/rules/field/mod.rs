//! One round or stage, as a value. Distance is in cells and time in turns.

mod body;
mod bomb;
mod boss;
mod cart;
mod character;
mod contests;
mod event;
mod explosion;
mod fights;
mod flight;
mod friend;
mod goals;
mod lair;
mod monster;
mod powerup;
mod rider;
mod sealing;
mod state;
mod stocking;
mod sudden_death;
mod terms;
#[cfg(test)]
pub mod tests;
mod timer;
mod turn;
mod weather;

pub use body::{Body, CELL, Speed};
pub use bomb::{Bomb, CARRIED_SPEED, CHAIN_TURNS, FUSE_TURNS, KICKED_SPEED};
pub use boss::{BOSS_LEAP_TURNS, Boss, Jump, LOBBED_FUSE_TURNS, STRIKE_STRENGTH, Trick};
pub use cart::{CART_SPEED, Cart, way_on};
pub use character::{Character, DYING_TURNS, LEAP_TURNS, Life, Stunt};
pub use event::{Event, Source};
pub use explosion::{Explosion, FLAME_TURNS, GRASS_TURNS};
pub use fights::{Attack, Opening, Post, Stance};
pub use flight::{Flight, LEAST_LANDED_FUSE_TURNS, TOSS_CELLS};
pub use friend::Friend;
pub use monster::{Act, FIREFLY_STRENGTH, Monster, ROLL_SPEED};
pub use powerup::{Cap, Curse, Mount, Powers};
pub use rider::Rider;
pub use state::Field;
pub use stocking::Entrant;
pub use sudden_death::SuddenDeath;
pub use terms::{Contest, Terms};
pub use timer::{Due, FALLEN_FLOOR_TURNS};
pub use turn::CUT_CORNER;
pub use weather::{TIDE_WARNING_TURNS, WIND_TURNS, next_flood};

pub use crate::stages::{
    Block, Cell, Direction, Floor, Goal, Grid, Kind, Layout, MOST_SEATS, Powerup, PowerupSet, SIDES, Tile,
    Treasure, Wind, World,
};
