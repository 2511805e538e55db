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
mod features;
mod flipper;
mod game;
mod lesson;
mod notice;
mod paddle;
mod phase;
mod pickups;
mod play;
mod repeats;
mod route;
mod run;
mod score;
mod setup;
mod skill;
mod sounds;
mod strain;
mod table;
#[cfg(test)]
mod tests;
pub mod twists;
mod virus;

pub use arena::{Arena, Half};
pub use ball::{Ball, Hold};
pub use course::{CLOSING, ENDING_PAGES, MOST_LIVES};
pub use effects::Decor;
pub use event::{Award, Deed, Event};
pub use features::HIGHEST_BONUS_MULTIPLIER;
pub use game::Game;
pub use lesson::{LESSON_TRIES, PASSES_NEEDED, Technique};
pub use paddle::{PADDLE_Y, STEEPEST_AIM_DEGREES};
pub use phase::Phase;
pub use pickups::SHIELD_Y;
pub use play::RECHARGE_TICKS;
pub use route::Route;
pub use setup::{Goal, Players, START_PITCH, Setup};
pub use skill::skill_pulls;
pub use virus::{GLOB_TICKS, Stance, Virus};
