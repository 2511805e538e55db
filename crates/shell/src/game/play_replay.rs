//! A run as a replay and a ghost ask about it.

use std::rc::Rc;

use kit::{Cabinet, Ghost, Language, Run, Text};
use store::{Allowance, Start};

use super::play::{Play, PlayOf, PlayReplay, Rivalry};

impl<C: Cabinet> PlayReplay for PlayOf<C> {
    fn as_start(&self) -> Option<Start> {
        Start::write::<C>(&self.setup, &self.run, self.seed)
    }

    fn as_snapshot(&self) -> Option<Start> {
        Start::write::<C>(&self.setup, &self.run, None)
    }

    fn load_snapshot(&self, state: &Start) -> Option<Box<dyn Play>> {
        let (_, run) = state.read::<C>(&mut Allowance::default()).ok()?;
        Some(Box::new(Self {
            lasting: Rc::clone(&self.lasting),
            setup: Rc::clone(&self.setup),
            run,
            seed: None,
        }))
    }

    fn tick_micros(&self) -> u32 {
        C::tick_micros(&self.run)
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
