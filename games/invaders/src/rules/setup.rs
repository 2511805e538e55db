//! Where a run starts and stops, and who plays it.

use std::collections::BTreeMap;

use kit::{MAIN_BOARD, Twists};
use serde::{Deserialize, Serialize};

use crate::stages::{ArcadeStage, OwnWave, Showing};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setup {
    Classic(ClassicSetup),
    Arcade(ArcadeSetup),
    /// One wave of Classic, with a player's formation.
    Own(OwnWave, Players),
}

impl Setup {
    /// Its top ten, unless it is practice.
    pub fn board(&self) -> Option<String> {
        match self {
            Setup::Classic(setup) => setup.board(),
            Setup::Arcade(setup) => setup.board(),
            Setup::Own(..) => None,
        }
    }

    pub fn is_possible(&self) -> bool {
        match self {
            Setup::Classic(setup) => setup.first_wave > 0,
            Setup::Arcade(setup) => setup.is_possible(),
            Setup::Own(wave, _) => wave.is_possible(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Players {
    #[default]
    One,
    Two,
}

impl Players {
    pub const fn count(self) -> usize {
        self as usize + 1
    }

    /// A pair has a top ten of its own.
    fn board(self, alone: &str) -> String {
        match self {
            Players::One => alone.to_owned(),
            Players::Two => format!("{alone}-pair"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicSetup {
    pub first_wave: u32,
    pub goal: Goal,
    pub players: Players,
}

impl ClassicSetup {
    /// What the menu starts.
    pub const ENDLESS: Self = Self::alone(1, Goal::Endless);

    pub const fn alone(first_wave: u32, goal: Goal) -> Self {
        Self { first_wave, goal, players: Players::One }
    }

    pub fn board(&self) -> Option<String> {
        (self.goal != Goal::OneWave).then(|| self.players.board(MAIN_BOARD))
    }
}

/// Where a run of Classic stops if the ship lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OneWave,
    DesignedWaves,
    Endless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loop {
    #[default]
    First,
    /// The same stages, faster and fiercer.
    Second,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArcadeSetup {
    pub first: ArcadeStage,
    pub last: ArcadeStage,
    pub lap: Loop,
    pub players: Players,
    /// The best so far in this loop, by stage id, to be shown beside each new grade.
    pub bests: BTreeMap<String, Showing>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

impl ArcadeSetup {
    pub const WHOLE: Self = Self::between(ArcadeStage::FIRST, ArcadeStage::LAST);

    pub const fn between(first: ArcadeStage, last: ArcadeStage) -> Self {
        Self {
            first,
            last,
            lap: Loop::First,
            players: Players::One,
            bests: BTreeMap::new(),
            twists: Twists::NONE,
        }
    }

    pub fn is_whole(&self) -> bool {
        (self.first, self.last) == (ArcadeStage::FIRST, ArcadeStage::LAST)
    }

    pub fn board(&self) -> Option<String> {
        let alone = if self.lap == Loop::First { "arcade" } else { "arcade-2" };
        self.is_whole().then(|| self.players.board(alone))
    }

    pub(super) fn is_possible(&self) -> bool {
        self.first <= self.last && self.last.is_possible()
    }
}
