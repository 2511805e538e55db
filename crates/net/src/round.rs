//! What one machine is doing under the present deal.

use std::rc::Rc;

use crate::deal::Terms;
use crate::playable::Playable;
use crate::rollback::Rollback;
use crate::table::MOST_MEMBERS;
use crate::watching::Watching;
use crate::wire::Ending;

pub enum Round<P: Playable> {
    Lobby,
    Playing(Box<Rollback<P>>),
    Watching(Watching<P>),
    Race(Race<P>),
}

pub struct Race<P> {
    /// What each try begins from.
    pub start: P,
    /// False for someone who only sees the others' progress.
    pub is_racing: bool,
    /// How long it had gone on when this machine came to it.
    pub first_tick: u64,
    pub last_tick: u64,
}

impl<P: Playable> Round<P> {
    /// `None` if the terms do not fit the run.
    pub(crate) fn begin(state: P, terms: &Terms, own_id: u8) -> Option<Self> {
        let has_seat = terms.seats.iter().any(|seat| seat.member == own_id);
        let fits =
            terms.seats.len() <= MOST_MEMBERS && terms.seats.iter().all(|seat| seat.seat < state.seats());
        Some(match () {
            () if terms.seats.is_empty() => Self::Lobby,
            () if state.is_race() => Self::Race(Race {
                start: state,
                is_racing: has_seat,
                first_tick: terms.ticks,
                last_tick: terms.last_tick,
            }),
            () if !fits => return None,
            () if has_seat => Self::Playing(Box::new(Rollback::new(state, terms, own_id).ok()?)),
            () => Self::Watching(Watching::new(state, terms.last_tick)),
        })
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        match self {
            Self::Playing(game) => game.ending(),
            Self::Watching(watching) => watching.ending(),
            Self::Lobby | Self::Race(_) => None,
        }
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self, Self::Lobby)
    }

    /// The run that everyone shares, as it is to be drawn.
    pub fn shown(&self) -> Option<&P> {
        match self {
            Self::Playing(game) => Some(&game.shown),
            Self::Watching(watching) => Some(&watching.shown),
            Self::Lobby | Self::Race(_) => None,
        }
    }

    /// The latest state of that run which rests on no guess.
    pub fn confirmed(&self) -> Option<Rc<P>> {
        match self {
            Self::Playing(game) => Some(Rc::clone(&game.confirmed)),
            _ => self.shown().cloned().map(Rc::new),
        }
    }
}
