//! What a run is started from: a proved level, and how it is to be played.

use kit::{MAIN_BOARD, Shared};
use serde::{Deserialize, Serialize};

use super::level::{Level, Scenery};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Shared<Level>,
    pub origin: Origin,
    pub gender: Gender,
    /// Allows the assists, and unlocks and ranks nothing.
    pub is_practice: bool,
    /// Whether a defeat starts the level again, or ends the run.
    pub retries: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Story(Chapter),
    Song { title: String, board: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    Intro,
    Stone,
    Japan,
    Industry,
    Future,
    Sloth,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Intro, Self::Stone, Self::Japan, Self::Industry, Self::Future, Self::Sloth];

    pub fn id(self) -> &'static str {
        ["intro", "stone", "japan", "industry", "future", "sloth"][self as usize]
    }

    /// Where it opens.
    pub fn scenery(self) -> Scenery {
        use Scenery::{Edo, Factory, Forest, Future, Jurassic, Lair};
        [Forest, Jurassic, Edo, Factory, Future, Lair][self as usize]
    }

    pub fn board(self) -> &'static str {
        if self == Chapter::Intro { MAIN_BOARD } else { self.id() }
    }
}

impl Origin {
    pub fn board(&self) -> &str {
        match self {
            Origin::Story(chapter) => chapter.board(),
            Origin::Song { board, .. } => board,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    #[default]
    Neutral,
    Feminine,
    Masculine,
}

impl Gender {
    pub const ALL: [Self; 3] = [Self::Neutral, Self::Feminine, Self::Masculine];

    pub fn id(self) -> &'static str {
        ["neutral", "feminine", "masculine"][self as usize]
    }

    /// The one `step` places on, round and round.
    pub fn turned(self, step: i32) -> Self {
        Self::ALL[(self as i32 + step).rem_euclid(3) as usize]
    }
}
