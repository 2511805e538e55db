//! The pilot of one seat, in either mode.

use kit::{Input, Pilot};

use super::arcade::Gunnery;
use super::classic;
use crate::rules::Game;

#[derive(Default)]
pub struct Bot {
    seat: usize,
    gunnery: Gunnery,
}

impl Bot {
    /// One who shoots whatever is nearest, and takes the chains that happen.
    pub(super) fn without_a_plan(seat: usize) -> Self {
        Self { seat, gunnery: Gunnery::without_a_plan() }
    }
}

impl Pilot<Game> for Bot {
    fn for_seat(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    fn input(&mut self, game: &Game) -> Input {
        let Some(ship) = game.field().ships.get(self.seat) else { return Input::IDLE };
        match game {
            Game::Classic(game) => classic::input(game, ship),
            Game::Arcade(game) => self.gunnery.input(game, ship),
        }
    }
}
