//! What a run is started from: a proved level, and how it is to be played.

use std::ops::Range;

use kit::{MAIN_BOARD, Shared, Twists};
use serde::{Deserialize, Serialize};

use super::chapter::Chapter;
use super::level::Level;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub level: Shared<Level>,
    pub origin: Origin,
    pub difficulty: Difficulty,
    pub gender: Gender,
    pub practice: Option<Practice>,
    /// Whether a defeat starts the level again, or ends the run.
    pub retries: bool,
    /// Whether the moves that are to be played from memory are marked like any other.
    pub shows_answers: bool,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Story(Chapter),
    /// `fingerprint` names its rankings.
    Song {
        title: String,
        fingerprint: u64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

/// It allows the assists, and unlocks and ranks nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// An index into [`Level::sections`].
    pub section: usize,
    /// Whether that section is played over and over, or the level goes on from it.
    pub loops: bool,
    pub speed_percent: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    #[default]
    Neutral,
    Feminine,
    Masculine,
}

impl Setup {
    pub fn board(&self) -> String {
        match (&self.origin, self.difficulty) {
            (Origin::Story(Chapter::Intro), Difficulty::Normal) => MAIN_BOARD.to_owned(),
            (Origin::Story(chapter), Difficulty::Normal) => chapter.id().to_owned(),
            (Origin::Story(chapter), harder) => format!("{}-{}", chapter.id(), harder.id()),
            (Origin::Song { fingerprint, .. }, any) => format!("song-{fingerprint:016x}-{}", any.id()),
        }
    }

    /// The part of the level that the player plays.
    pub fn span(&self) -> Range<f32> {
        self.practice.unwrap_or_default().span(&self.level)
    }

    pub fn is_possible(&self) -> bool {
        self.level.is_possible()
            && self.practice.is_none_or(|practice| Practice::SPEEDS.contains(&practice.speed_percent))
    }
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
    pub const IN_THE_STORY: [Self; 3] = [Self::Normal, Self::Hard, Self::Expert];

    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }
}

impl Practice {
    /// In percent.
    pub const SPEEDS: [u32; 6] = [50, 60, 70, 80, 90, 100];

    pub fn span(self, level: &Level) -> Range<f32> {
        let mut starts = level.sections().skip(self.section);
        let from = starts.next().filter(|_| self.section > 0).unwrap_or(0.0);
        from..starts.next().filter(|_| self.loops).unwrap_or(level.finish_x())
    }
}

impl Default for Practice {
    fn default() -> Self {
        Self { section: 0, loops: false, speed_percent: 100 }
    }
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
