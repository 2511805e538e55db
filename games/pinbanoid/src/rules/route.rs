//! The stages that a run goes through, and how fast each is.

use kit::Shared;
use serde::{Deserialize, Serialize};

use crate::stages::{FIELDS, FieldSet, STAGES, Stage};

/// A later loop of the story starts this much harder than the last stage, and gains half as much again.
const LOOP_LEAD: f32 = 0.05;
/// A level set goes from the first of these to the second in so many fields.
const SET_DIFFICULTY: ([f32; 2], usize) = ([0.2, 0.6], 20);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Route {
    #[default]
    Story,
    /// The fields of the paddle-only mode.
    Paddle,
    Set(Shared<FieldSet>),
}

impl Route {
    pub fn length(&self) -> usize {
        match self {
            Route::Story => STAGES,
            Route::Paddle => FIELDS,
            Route::Set(set) => set.count(),
        }
    }

    pub fn stage(&self, round: usize) -> Stage {
        match self {
            Route::Story => Stage::built_in(round).clone(),
            Route::Paddle => Stage::built_in_field(round).clone(),
            Route::Set(set) => Stage::of_set(set, round),
        }
    }

    /// 0 in the story's first stage, 1 in its last, and more in later loops.
    pub fn difficulty(&self, round: usize) -> f32 {
        let share = |round: usize, last: usize| round.min(last) as f32 / last as f32;
        let ([first, last], fields) = SET_DIFFICULTY;
        match self {
            Route::Story if round >= STAGES => 1.0 + LOOP_LEAD + share(round - STAGES, STAGES) / 2.0,
            Route::Story | Route::Paddle => share(round, self.length() - 1),
            Route::Set(_) => first + (last - first) * share(round, fields),
        }
    }

    pub fn is_possible(&self) -> bool {
        !matches!(self, Route::Set(set) if !set.is_possible())
    }
}
