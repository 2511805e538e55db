//! The autopilot. It has the four buttons and nothing else, not even the mouse.

#[cfg(test)]
mod aimer;
mod field;
#[cfg(test)]
mod flapping;
mod newcomer;
mod table;
#[cfg(test)]
mod tests;

use kit::{Input, Pilot};

pub use self::newcomer::Beginner;
use crate::rules::{Game, Half, Phase};

#[derive(Default)]
pub struct Bot {
    flippers: table::Player,
    paddle: field::Player,
}

impl Pilot<Game> for Bot {
    fn input(&mut self, game: &Game) -> Input {
        match (game.phase, game.arena.half) {
            (Phase::Playing, Half::Table) => self.flippers.input(&game.arena),
            (Phase::Playing, Half::Field) => self.paddle.input(&game.arena),
            _ => {
                *self = Self::default();
                Input::IDLE
            }
        }
    }
}
