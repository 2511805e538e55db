//! The novice reads each move off the level as it comes into view, well before it is due, and makes it by
//! the beat. It remembers every call. So only its timing can fail it.

use kit::{Input, LATE_TICKS, Newcomer, Sight};

use crate::controls::Move;
use crate::rules::{Game, Phase, Press};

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
        let (route, tick) = (&sight.seen.level().route, sight.seen.attempt.runner.tick + LATE_TICKS);
        let held = sight.pressed.back().copied().unwrap_or_default();
        let is_slid = |last: &Press| last.action == Move::Slide && tick < last.end_tick();
        // In practice it may join a level half way.
        self.begun = self.begun.max(sight.seen.attempt.moves(sight.seen.level()).start);
        match route.get(self.begun).filter(|next| tick + sight.early_ticks >= next.tick) {
            Some(next) if held.holds(next.action.button()) => Input::IDLE,
            Some(next) => {
                self.begun += 1;
                Input::IDLE.with(next.action.button())
            }
            None if route[..self.begun].last().is_some_and(is_slid) => held,
            None => Input::IDLE,
        }
    }
}
