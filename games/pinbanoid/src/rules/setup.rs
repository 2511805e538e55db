//! What a run starts from, and where it stops.

use kit::{Refusal, Source};
use serde::{Deserialize, Serialize};

use crate::stages::Stage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    /// From the first stage, for the top ten.
    Campaign(Goal),
    /// One built-in stage, counted from 0.
    Practice(usize),
    /// A player's own map, and the name of its file.
    Own { stage: Stage, file: String },
}

impl Setup {
    pub fn own(source: &Source) -> Result<Self, Refusal> {
        Ok(Self::Own { stage: Stage::read(source)?, file: source.name.clone() })
    }
}

/// Where a run stops if the lives last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OneStage,
    Ending,
    Endless,
}
