//! A run: a campaign or a match, made of one Field after another.

mod animal;
mod battle;
mod brain;
mod effects;
mod ending;
pub mod field;
mod game;
mod mode;
mod phase;
mod replay;
mod run;
mod scene;
mod seat;
mod setup;
mod story;
#[cfg(test)]
pub mod tests;
pub mod twists;

pub use animal::Animal;
pub use brain::{Brain, Skill, Style};
pub use effects::Decor;
pub use ending::{ENDING_LINE_TICKS, ENDING_LINES, FIREWORKS, TICKS_BETWEEN_FIREWORKS};
pub use field::*;
pub use game::Game;
pub use mode::{Battle, Mode, Story};
pub use phase::Phase;
pub use scene::{SCENE_LINE_TICKS, SCENE_LINES};
pub use setup::*;
pub use story::cap_of;

pub use crate::stages::{MOST_PLAYERS, OwnMap};
