//! What a run starts from, and where it stops.

use kit::{Refusal, Shared, Source, Twists};
use serde::{Deserialize, Serialize};

use super::lesson::Technique;
use super::route::Route;
use crate::stages::{FIELDS, FieldSet, Stage};

/// A ranked run may start at every stage whose number is a multiple of this.
pub const START_PITCH: usize = 5;

/// Stages and fields are counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    /// From the first stage, for the top ten.
    Campaign(Goal),
    /// One stage of the story.
    Practice(usize),
    /// A player's own map, and the name of its file.
    Own {
        stage: Stage,
        file: String,
    },
    /// Any route from any of its stages.
    Along {
        route: Route,
        from: usize,
        goal: Goal,
    },
    Lesson(Technique),
    /// Two players, who take turns at the same controls.
    Pair(Box<Setup>),
    /// The same, each in a seat of their own.
    SeatedPair(Box<Setup>),
    /// One field of the paddle-only mode.
    Challenge {
        field: usize,
        twists: Twists,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    One,
    Sharing,
    Seated,
}

impl Players {
    pub const ALL: [Self; 3] = [Self::One, Self::Sharing, Self::Seated];

    pub const fn id(self) -> &'static str {
        ["one", "sharing", "seated"][self as usize]
    }
}

impl Setup {
    /// A map or a level set.
    pub fn own(source: &Source) -> Result<Self, Refusal> {
        Ok(if FieldSet::is_one(source) {
            Self::Along {
                route: Route::Set(Shared::new(FieldSet::read(source)?)),
                from: 0,
                goal: Goal::Ending,
            }
        } else {
            Self::Own { stage: Stage::read(source)?, file: source.name.clone() }
        })
    }

    pub fn for_players(self, players: Players) -> Self {
        match players {
            Players::One => self,
            Players::Sharing => Self::Pair(Box::new(self)),
            Players::Seated => Self::SeatedPair(Box::new(self)),
        }
    }

    pub fn players(&self) -> Players {
        match self {
            Self::Pair(_) => Players::Sharing,
            Self::SeatedPair(_) => Players::Seated,
            _ => Players::One,
        }
    }

    /// What each player starts from.
    pub fn alone(&self) -> &Self {
        if let Self::Pair(each) | Self::SeatedPair(each) = self { each } else { self }
    }

    pub fn is_possible(&self) -> bool {
        match self.alone() {
            Self::Own { stage, .. } => stage.is_possible(),
            Self::Along { route, from, .. } => route.is_possible() && *from < route.length(),
            Self::Challenge { field, .. } => *field < FIELDS,
            Self::Pair(_) | Self::SeatedPair(_) => false,
            _ => true,
        }
    }
}

/// Where a run stops if the lives last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OneStage,
    Ending,
    Endless,
    /// One table, built again whenever it is cleared.
    Points,
}

impl Goal {
    /// The top ten of a run along `route` that starts at `from`.
    pub fn board(self, route: &Route, from: usize) -> Option<String> {
        let number = from + 1;
        Some(match (self, route) {
            (Goal::OneStage, _) => return None,
            (Goal::Points, _) => format!("table-{number}"),
            (_, Route::Story) if from == 0 => kit::MAIN_BOARD.into(),
            (_, Route::Story) => format!("from-{number}"),
            (_, Route::Paddle) => format!("paddle-{number}"),
            (_, Route::Set(set)) => (from == 0).then(|| format!("set-{:016x}", set.hash()))?,
        })
    }
}
