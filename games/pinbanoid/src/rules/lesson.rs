//! A lesson in one technique, and how far the pupil has come.

use serde::{Deserialize, Serialize};

pub const PASSES_NEEDED: u8 = 3;
pub const LESSON_TRIES: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Technique {
    Cradle,
    Aim,
    DeadBounce,
    LiveCatch,
    PostPass,
}

impl Technique {
    pub const ALL: [Self; 5] = [Self::Cradle, Self::Aim, Self::DeadBounce, Self::LiveCatch, Self::PostPass];

    pub const fn id(self) -> &'static str {
        ["cradle", "aim", "dead-bounce", "live-catch", "post-pass"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub technique: Technique,
    pub passes: u8,
    /// Those that are over.
    pub tries: u8,
    /// Ticks since this try began; its ball comes after a pause.
    pub age: u32,
    /// The first half of the technique is done.
    pub is_half_done: bool,
}

impl Lesson {
    pub fn new(technique: Technique) -> Self {
        Self { technique, passes: 0, tries: 0, age: 0, is_half_done: false }
    }
}
