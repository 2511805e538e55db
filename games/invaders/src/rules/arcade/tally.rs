//! What is counted through a stage, and the four marks that it is graded by.

use kit::{TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};

use super::chain::SETS_TO_A_FEVER;
use crate::stages::Grade;
use crate::stages::plan::Plan;

const GOOD_ACCURACY_PERCENT: u32 = 80;
/// A bonus stage has two marks for the share that was shot down. The first also gives a life.
pub(super) const BONUS_LIFE_PERCENT: u32 = 70;
const BONUS_GREAT_PERCENT: u32 = 95;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub ticks: u32,
    pub score_before: u64,
    /// What the marks, the accuracy and the obstacles paid at its end.
    pub bonus: u32,
    pub(super) shots: u16,
    pub(super) hits: u16,
    pub(super) kills: u16,
    pub(super) escapes: u16,
    pub(super) ships_lost: u16,
    pub(super) most_sets: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    ShipsLost,
    Seconds,
    Accuracy,
    Sets,
    ShotDown,
    NearlyAllShotDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub measure: Measure,
    pub value: u32,
    pub goal: u32,
}

impl Mark {
    pub const fn is_earned(self) -> bool {
        match self.measure {
            Measure::ShipsLost | Measure::Seconds => self.value <= self.goal,
            _ => self.value >= self.goal,
        }
    }
}

impl Tally {
    pub fn accuracy_percent(&self) -> u32 {
        (100 * u32::from(self.hits) / u32::from(self.shots).max(1)).min(100)
    }

    pub fn shot_down_percent(&self) -> u32 {
        100 * u32::from(self.kills) / (u32::from(self.kills) + u32::from(self.escapes)).max(1)
    }

    pub fn is_past_par(&self, plan: &Plan) -> bool {
        !plan.is_bonus() && self.ticks > ticks(plan.par)
    }

    pub fn marks(&self, plan: &Plan) -> [Mark; 4] {
        let mark = |measure, value, goal| Mark { measure, value, goal };
        let [first, second] = if plan.is_bonus() {
            let share = self.shot_down_percent();
            [
                mark(Measure::ShotDown, share, BONUS_LIFE_PERCENT),
                mark(Measure::NearlyAllShotDown, share, BONUS_GREAT_PERCENT),
            ]
        } else {
            [
                mark(Measure::ShipsLost, self.ships_lost.into(), 0),
                mark(Measure::Seconds, self.ticks.div_ceil(TICKS_PER_SECOND), plan.par as u32),
            ]
        };
        let accuracy = mark(Measure::Accuracy, self.accuracy_percent(), GOOD_ACCURACY_PERCENT);
        [first, second, accuracy, mark(Measure::Sets, self.most_sets, SETS_TO_A_FEVER)]
    }

    pub fn grade(&self, plan: &Plan) -> Grade {
        Grade::for_marks(self.marks(plan).into_iter().filter(|mark| mark.is_earned()).count())
    }
}

pub(super) const fn count(counter: &mut u16) {
    *counter = counter.saturating_add(1);
}
