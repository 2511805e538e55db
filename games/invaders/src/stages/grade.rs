//! How well a stage of Arcade was played.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    D,
    C,
    B,
    A,
    S,
}

impl Grade {
    /// For so many of a stage's four marks.
    pub const fn for_marks(earned: usize) -> Self {
        match earned {
            0 => Grade::D,
            1 => Grade::C,
            2 => Grade::B,
            3 => Grade::A,
            _ => Grade::S,
        }
    }

    pub const fn letter(self) -> &'static str {
        ["D", "C", "B", "A", "S"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    pub grade: Grade,
    pub score: u64,
}

impl Showing {
    /// The better grade and the better score, which may be of different runs.
    pub fn best(self, other: Self) -> Self {
        Self { grade: self.grade.max(other.grade), score: self.score.max(other.score) }
    }
}
