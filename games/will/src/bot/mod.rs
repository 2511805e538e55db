//! The autopilot: a player who knows the level's route by heart, and presses its buttons on the beat.

mod newcomer;

use kit::{Input, Pilot};

pub use self::newcomer::Beginner;
use crate::rules::{Game, Phase};

#[derive(Default)]
pub struct Bot;

impl Pilot<Game> for Bot {
    fn input(&mut self, game: &Game) -> Input {
        if game.phase == Phase::Running {
            game.buttons_for(game.level().route_input(game.attempt.runner.tick))
        } else {
            Input::IDLE
        }
    }
}
