//! A run as a replay and a ghost ask about it.

use kit::{Cabinet, Ghost, Language, Run, Text};
use store::Start;

use super::play::{PlayOf, PlayReplay, Rivalry};

impl<C: Cabinet> PlayReplay for PlayOf<C> {
    fn as_start(&self) -> Option<Start> {
        Start::write::<C>(&self.setup, &self.run, self.seed)
    }

    fn course(&self) -> Option<String> {
        if let Some(ghosts) = C::EXTRAS.ghosts {
            return Some(ghosts.course(&self.run));
        }
        // A board may take runs that begin at different stages.
        let board = self.run.ranked()?.board;
        Some(format!("{board} {}", C::place(&self.run, &Text::new(Language::English, C::INFO.assets))))
    }

    fn merit(&self) -> Option<u64> {
        match C::EXTRAS.ghosts {
            Some(ghosts) => ghosts.merit(&self.run),
            None => self.run.ranked().map(|ranked| ranked.score).filter(|score| *score > 0),
        }
    }

    fn claimed_score(&self) -> u64 {
        self.run.ranked().map_or_else(|| self.run.score(), |ranked| ranked.score)
    }

    fn ghost_clock(&self) -> Option<u32> {
        Some(C::EXTRAS.ghosts?.clock(&self.run))
    }

    fn ghost(&self) -> Option<Ghost> {
        C::EXTRAS.ghosts?.ghost(&self.run)
    }

    fn rivalry(&self) -> Rivalry {
        Rivalry {
            lead_at: C::LEAD_AT,
            lag_ticks: C::EXTRAS.ghosts.map_or(0, |ghosts| ghosts.lag_ticks()),
            is_against_the_clock: C::EXTRAS.ghosts.is_some_and(|ghosts| ghosts.is_against_the_clock()),
        }
    }
}
