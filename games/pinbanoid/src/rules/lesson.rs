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

    /// From letting a cradled ball go to the flip, if the technique has such a flip.
    pub const fn beat_ticks(self) -> Option<u32> {
        match self {
            Self::Aim => Some(72),
            Self::PostPass => Some(17),
            _ => None,
        }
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
    /// The try's age when the ball was last in the cradle.
    #[serde(default)]
    pub cradled_at: Option<u32>,
}

impl Lesson {
    pub fn new(technique: Technique) -> Self {
        Self { technique, passes: 0, tries: 0, age: 0, is_half_done: false, cradled_at: None }
    }

    /// The share of the wait for the flip that is left, once a cradled ball has been let go.
    pub fn wait_left(&self) -> Option<f32> {
        let (beat, waited) = (self.technique.beat_ticks()?, self.age.checked_sub(self.cradled_at?)?);
        (1..=beat).contains(&waited).then(|| 1.0 - waited as f32 / beat as f32)
    }
}
