//! A run: a campaign or a match, made of one Field after another.

mod battle;
mod brain;
mod effects;
mod ending;
pub mod field;
mod game;
mod mode;
mod phase;
mod run;
mod seat;
mod setup;
mod story;
#[cfg(test)]
pub mod tests;

pub use brain::{Brain, Skill, Style};
pub use effects::Decor;
pub use ending::{ENDING_LINE_TICKS, ENDING_LINES, FIREWORKS, TICKS_BETWEEN_FIREWORKS};
pub use field::*;
pub use game::Game;
pub use mode::{Battle, Mode, Story};
pub use phase::Phase;
pub use seat::Seat;
pub use setup::*;

pub use crate::stages::{MOST_PLAYERS, OwnMap};
