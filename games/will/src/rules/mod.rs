//! The rules. A [`Game`] is tries at one level. In each, the `runner` decides whether Will survives, the
//! `judge` how well he keeps time, and the `collection` what that earns.

mod advice;
mod attempt;
mod chapter;
mod collection;
mod duel;
mod effects;
mod event;
mod game;
mod grade;
mod judge;
mod level;
mod pieces;
mod runner;
mod scenery;
mod setup;
mod streak;
#[cfg(test)]
mod tests;
pub mod twists;
mod will;

pub use advice::{Fault, mean_milliseconds};
pub use chapter::Chapter;
pub use collection::Fate;
pub use duel::Duel;
pub use effects::{Decor, Remark};
pub use game::{Game, Phase, RESULT_TALLY_TICKS};
pub use grade::{Grade, Judgement, PRESS_WINDOWS, STAR_SCORES, milliseconds, stars};
pub use level::*;
pub use pieces::*;
pub use runner::{HURT_PIXELS, Runner};
pub use scenery::Scenery;
pub use setup::{Difficulty, Gender, Origin, Practice, Setup};
pub use streak::{LAYERS, MOVES_A_LAYER, Streak};
pub use will::{
    BOUNCE_PIXELS, FOOT_PIXELS, Fist, Footing, JUMP_PIXELS, PUNCH_TICKS, STEP_PIXELS, Will,
    walked_fall_pixels,
};
