//! The autopilot: a player who knows the level's route by heart, and presses its buttons on the beat.

use kit::{Input, Pilot};

use crate::rules::{Game, Phase};

#[derive(Default)]
pub struct Bot;

impl Pilot<Game> for Bot {
    fn input(&mut self, game: &Game) -> Input {
        if game.phase == Phase::Running { game.level().route_input(game.runner.tick) } else { Input::IDLE }
    }
}
