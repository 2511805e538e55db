//! The game as a value, and its step.
//!
//! An [`Arena`] is the half in play. Its topics, in `play`, report [`Event`]s; the [`Game`] keeps score,
//! lives and the course from stage to stage by them, and [`effects::Effects`] alone turns them into what is
//! seen and heard.

mod arena;
mod ball;
mod combo;
mod course;
mod effects;
mod event;
mod flipper;
mod game;
mod paddle;
mod phase;
mod pickups;
mod play;
mod run;
mod score;
mod setup;
mod table;
#[cfg(test)]
mod tests;

pub use arena::{Arena, Half};
pub use ball::{Ball, Hold};
pub use course::{ENDING_PAGES, MOST_LIVES};
pub use effects::Decor;
pub use event::Event;
pub use game::Game;
pub use paddle::{PADDLE_Y, STEEPEST_AIM_DEGREES};
pub use phase::Phase;
pub use pickups::{Pickup, SHIELD_Y};
pub use play::{CAPTURES_FOR_MULTIBALL, RECHARGE_TICKS};
pub use setup::{Goal, Setup};
