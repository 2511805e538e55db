//! Which pulls of the plunger make the skill shot, found by trying each.

use kit::{Input, ticks};

use super::arena::{Arena, Half};
use super::event::{Award, Event};
use super::table::FULL_PULL_TICKS;
use crate::stages::{PartKind, Stage};

const FLIGHT_TICKS: u32 = ticks(2.0);

/// From 0 to 1, in order.
pub fn skill_pulls(stage: &Stage) -> Vec<f32> {
    if stage.table.parts.iter().all(|part| part.kind != PartKind::Skill) {
        return Vec::new();
    }
    let makes_it = |pull_ticks: &u32| {
        let (mut arena, mut events) = (Arena::new(stage, Half::Table, 0.0, 0), Vec::new());
        arena.table.pull_ticks = *pull_ticks;
        (0..FLIGHT_TICKS).for_each(|_| arena.step(Input::IDLE, &mut events));
        events.iter().any(|event| matches!(event, Event::Awarded { award: Award::SkillShot, .. }))
    };
    (1..=FULL_PULL_TICKS)
        .filter(makes_it)
        .map(|pull_ticks| pull_ticks as f32 / FULL_PULL_TICKS as f32)
        .collect()
}
