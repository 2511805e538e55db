//! A run, as a value.

use kit::Controls;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::combo::Combo;
use super::effects::Effects;
use super::phase::Phase;
use super::setup::Goal;
use crate::stages::Stage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub goal: Goal,
    pub is_own_map: bool,
    /// Stages behind this one; the second loop begins at 10.
    pub round: usize,
    pub stage: Stage,
    pub arena: Arena,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_age: u32,
    pub tick: u32,
    pub score: u64,
    pub lives: u8,
    pub combo: Combo,
    pub effects: Effects,
    pub(super) controls: Controls,
    /// The press that skipped a scene is still held, and must not pull the next table's plunger.
    #[serde(default)]
    pub(super) is_launch_spent: bool,
}

impl Game {
    pub fn is_ranked(&self) -> bool {
        self.goal != Goal::OneStage
    }
}
