//! The novice reads each move off the level as it comes into view, well before it is due, and makes it by
//! the beat. So only its timing can fail it.

use kit::{Input, LATE_TICKS, Newcomer, Sight};

use crate::rules::{Game, Phase};

#[derive(Default)]
pub struct Beginner {
    /// How many of the route's moves it has begun.
    begun: usize,
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        if sight.seen.phase != Phase::Running {
            self.begun = 0;
            return Input::IDLE;
        }
        let (route, tick) = (&sight.seen.level().route, sight.seen.runner.tick + LATE_TICKS);
        let held = sight.pressed.back().copied().unwrap_or_default();
        match route.get(self.begun).filter(|next| tick + sight.early_ticks >= next.tick) {
            Some(next) if held.holds(next.action.button()) => Input::IDLE,
            Some(next) => {
                self.begun += 1;
                Input::IDLE.with(next.action.button())
            }
            None if route[..self.begun].last().is_some_and(|last| tick < last.tick + last.held_ticks) => held,
            None => Input::IDLE,
        }
    }
}
