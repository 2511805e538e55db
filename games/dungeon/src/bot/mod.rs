//! The autopilot. It searches a few tiles ahead for a route, stands to shoot what is in its way, and
//! tries each move on a copy of the world before making it. For the game's own stages that work is kept
//! as a route, so that the launcher's preview costs nothing.

mod explore;
mod fight;
mod kept;
mod memory;
mod moves;
mod newcomer;
mod rhythms;
mod search;
mod searcher;
#[cfg(test)]
mod survey;
mod tactics;
#[cfg(test)]
mod tests;

use kit::{Input, Pilot};

pub use newcomer::Beginner;

use self::kept::Kept;
use self::searcher::Searcher;
use crate::rules::Game;

#[derive(Default)]
pub struct Bot {
    /// `None` until the first tick.
    kept: Option<Kept>,
    searcher: Searcher,
}

impl Pilot<Game> for Bot {
    fn input(&mut self, game: &Game) -> Input {
        let kept = self.kept.get_or_insert_with(|| Kept::of(&game.world));
        kept.input(&game.world).unwrap_or_else(|| self.searcher.input(&game.world))
    }
}
