//! One try at a challenge, and what it is for.

use kit::Challenge;
use serde::{Deserialize, Serialize};

use crate::game::Day;

/// How far a try has come. Of two states of one try the later is the greater, so the order of the fields matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Showing {
    pub ticks: u32,
    pub points: u64,
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    /// `began` is in seconds from 1970, by UTC.
    FirstTry {
        day: Day,
        began: i64,
    },
    Practice(Day),
    /// In a tournament.
    Turn {
        name: String,
        most_ticks: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    /// Its place among the hall's games.
    pub game: usize,
    pub challenge: Challenge,
    pub stake: Stake,
    pub showing: Showing,
}

impl Trial {
    pub fn new(game: usize, challenge: Challenge, stake: Stake) -> Self {
        Self { game, challenge, stake, showing: Showing::default() }
    }

    /// The same challenge again, unless it is a tournament's.
    pub fn as_practice(&self) -> Option<Self> {
        Some(Self::new(self.game, self.challenge, Stake::Practice(self.day()?)))
    }

    pub fn day(&self) -> Option<Day> {
        match self.stake {
            Stake::FirstTry { day, .. } | Stake::Practice(day) => Some(day),
            Stake::Turn { .. } => None,
        }
    }

    /// `None` if it has no clock.
    pub fn ticks_left(&self) -> Option<u32> {
        let Stake::Turn { most_ticks, .. } = self.stake else { return None };
        Some(most_ticks.saturating_sub(self.showing.ticks))
    }
}
