//! What a Brain keeps from one turn to the next.

use kit::Rng;
use serde::{Deserialize, Serialize};

use super::style::Skill;
use crate::rules::field::{Cell, Direction};

/// Rules and decoration draw from streams below this one.
const FIRST_BRAIN_STREAM: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Move {
    Wait,
    Go(Direction),
    Lay,
    Detonate,
    /// The second button, or the first again, facing that way.
    Second(Direction),
    Again(Direction),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brain {
    pub skill: Skill,
    pub(super) rng: Rng,
    pub(super) plan: Move,
    /// Where it last thought. A new Cell wakes it early.
    pub(super) seen: Cell,
    pub(super) turns_to_think: u16,
    pub(super) dawdle: u16,
    pub(super) goal: Cell,
    pub(super) mood: u32,
    /// Where it lately wanted to lay a Bomb, and found no escape.
    pub(super) spurned: [Option<Cell>; 6],
    /// What was left of its stage at its last mood, and the moods since that changed.
    #[serde(default)]
    pub(super) left: usize,
    #[serde(default)]
    pub(super) stale_moods: u8,
    /// Where its user wants it to go, laying nothing on the way.
    #[serde(default)]
    pub errand: Option<Cell>,
    /// The Cells of a dark map that no light has reached, and the turn in which it last looked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) unseen: Vec<Cell>,
    #[serde(default)]
    pub(super) looked_at: u32,
}

impl Brain {
    pub fn new(skill: Skill, seed: u64, seat: usize) -> Self {
        let mut rng = Rng::stream(seed, FIRST_BRAIN_STREAM + seat as u64);
        Self {
            skill,
            mood: rng.bits(),
            rng,
            plan: Move::Wait,
            seen: Cell::default(),
            turns_to_think: 0,
            dawdle: 0,
            goal: Cell::default(),
            spurned: [None; 6],
            left: 0,
            stale_moods: 0,
            errand: None,
            unseen: Vec::new(),
            looked_at: 0,
        }
    }
}
