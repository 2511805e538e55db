//! Joins aiming and dodging into the input of one tick.

use kit::{Input, Pilot};

use super::{aim, dodge};
use crate::controls::{FIRE, LEFT, RIGHT};
use crate::rules::Game;

/// It needs no memory: every tick it chooses anew where to stand, and the safest way there.
#[derive(Default)]
pub struct Bot;

impl Pilot<Game> for Bot {
    fn input(&mut self, game: &Game) -> Input {
        let direction = dodge::safest_direction(game, aim::best_stand(game));
        Input::IDLE
            .with_if(LEFT, direction < 0)
            .with_if(RIGHT, direction > 0)
            .with_if(FIRE, aim::is_worth_firing(game))
    }
}
