//! The autopilot and the game's part of the novice. Both think with the opponents' [`Brain`].

mod newcomer;
mod riddler;
mod solver;
#[cfg(test)]
mod tests;

use kit::{Input, Pilot};

pub use self::newcomer::Beginner;
use self::riddler::Riddler;
use crate::rules::{Brain, Game, Skill};

/// A hard bot in a person's seat.
pub struct Autopilot {
    brain: Brain,
    riddler: Riddler,
    seat: usize,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self::for_seat(0)
    }
}

impl Pilot<Game> for Autopilot {
    fn for_seat(seat: usize) -> Self {
        Self { brain: Brain::new(Skill::Hard, 0, seat), riddler: Riddler::default(), seat }
    }

    fn input(&mut self, game: &Game) -> Input {
        let is_playing = game.phase.moves_field() && self.seat < game.seats.len();
        if is_playing {
            self.riddler.input(&mut self.brain, Skill::Hard.style(), &game.field, self.seat)
        } else {
            Input::IDLE
        }
    }
}
