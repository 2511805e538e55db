//! The last level's contest: Will's right answers drain Sloth's meter.

use super::judge::Judge;

/// How the duel stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    right: usize,
    wrong: usize,
    answers: usize,
    allowed_slips: usize,
}

impl Duel {
    pub fn of(judge: &Judge, allowed_slips: usize) -> Self {
        let given = || judge.starts.iter().flatten();
        let right = given().filter(|answer| answer.is_right()).count();
        Self { right, wrong: given().count() - right, answers: judge.starts.len(), allowed_slips }
    }

    /// From 1 down to 0. It falls with each right answer, and what is left goes when the duel is won.
    pub fn meter(self) -> f32 {
        if self.is_won() { 0.0 } else { 1.0 - self.right as f32 / self.answers.max(1) as f32 }
    }

    pub fn is_won(self) -> bool {
        self.right + self.wrong == self.answers && !self.is_lost()
    }

    /// How many more answers may be wrong; `None` once too few are left to drain the meter.
    pub fn slips_left(self) -> Option<usize> {
        self.allowed_slips.checked_sub(self.wrong)
    }

    pub fn is_lost(self) -> bool {
        self.slips_left().is_none()
    }
}
