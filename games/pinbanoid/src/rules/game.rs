//! A run, as a value.

use kit::Controls;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::combo::Combo;
use super::effects::Effects;
use super::phase::Phase;
use super::route::Route;
use super::setup::Goal;
use crate::stages::Stage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub goal: Goal,
    pub is_own_map: bool,
    /// Stages behind this one; the second loop begins at 20.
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
    #[serde(default)]
    pub route: Route,
    /// The round at which the run began.
    #[serde(default)]
    pub first_round: usize,
    /// How often the table was cleared, when it is played for points.
    #[serde(default)]
    pub laps: u16,
    /// Whose game this is, counted from 0.
    #[serde(default)]
    pub player: u8,
    /// The seat whose controls play it.
    #[serde(default)]
    pub seat: u8,
    /// The game of the player who waits for a turn.
    #[serde(default)]
    pub other: Option<Box<Game>>,
}

impl Game {
    pub fn is_ranked(&self) -> bool {
        self.goal.board(&self.route, self.first_round).is_some()
    }

    /// This game, and the other player's.
    pub fn each_player(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.other.as_deref())
    }
}
