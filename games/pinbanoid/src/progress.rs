//! What outlives a run. The top tens are the shell's.

use std::collections::BTreeSet;

use kit::{Completion, Verdict};
use serde::{Deserialize, Serialize};

use crate::rules::{Game, Goal, PASSES_NEEDED, Phase, Route, Technique};
use crate::stages::{self, FIELDS, STAGES};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the stages and fields reached in ranked runs.
    reached: BTreeSet<String>,
    pub has_seen_opening: bool,
    pub has_seen_ending: bool,
    /// The ids of the techniques whose lessons were passed.
    learnt: BTreeSet<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_cleared_last_field: bool,
}

impl Progress {
    pub fn bank(&mut self, game: &Game) {
        for game in game.each_player() {
            let passed = game.arena.lesson.filter(|lesson| lesson.passes >= PASSES_NEEDED);
            self.learnt.extend(passed.map(|lesson| lesson.technique.id().to_owned()));
            match (game.goal, &game.route) {
                (Goal::OneStage | Goal::Points, _) | (_, Route::Set(_)) => {}
                (_, Route::Paddle) => {
                    self.reached.extend((0..=game.round.min(FIELDS - 1)).map(stages::field_id));
                    self.has_cleared_last_field |= game.phase == Phase::Ended(Verdict::Won);
                }
                (_, Route::Story) => {
                    self.reach(game.round.min(STAGES - 1));
                    self.has_seen_ending |= game.has_beaten_virus();
                }
            }
        }
    }

    /// `stage` counts from 0.
    pub fn reach(&mut self, stage: usize) {
        self.reached.extend((0..=stage).map(stages::id));
    }

    /// The furthest stage reached, counted from 0.
    pub fn furthest(&self) -> usize {
        (0..STAGES).rfind(|index| self.reached.contains(&stages::id(*index))).unwrap_or(0)
    }

    /// The furthest field reached in the paddle-only mode, counted from 0.
    pub fn furthest_field(&self) -> usize {
        (0..FIELDS).rfind(|index| self.reached.contains(&stages::field_id(*index))).unwrap_or(0)
    }

    pub fn has_learnt(&self, technique: Technique) -> bool {
        self.learnt.contains(technique.id())
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.reached.extend(other.reached.iter().cloned());
        self.learnt.extend(other.learnt.iter().cloned());
        self.has_seen_opening |= other.has_seen_opening;
        self.has_seen_ending |= other.has_seen_ending;
        self.has_cleared_last_field |= other.has_cleared_last_field;
    }

    fn completion(&self) -> Completion {
        let lessons = Technique::ALL.into_iter().filter(|technique| self.has_learnt(*technique)).count();
        let percent = Completion::percent_of(&[
            (55, self.furthest() + usize::from(self.has_seen_ending), STAGES),
            (35, self.furthest_field() + usize::from(self.has_cleared_last_field), FIELDS),
            (10, lessons, Technique::ALL.len()),
        ]);
        Completion { percent, has_ending: self.has_seen_ending, is_mastered: percent == 100 }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("progress-stages", self.furthest() as u64),
            ("progress-endings", self.has_seen_ending.into()),
            ("progress-fields", self.furthest_field() as u64),
            ("progress-lessons", self.learnt.len() as u64),
        ]
    }
}
