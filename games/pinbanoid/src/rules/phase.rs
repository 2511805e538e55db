//! The phases of a run, and how long each lasts.

use kit::{Vec2, Verdict, ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    BallLost,
    /// A ball was lost on the table, and its bonus is counted.
    Bonus,
    /// A table that is played for points was cleared.
    Rebuilding,
    /// The ball flies from the table's exit to the paddle.
    Warp {
        from: Vec2,
    },
    Cleared,
    Ending {
        page: usize,
    },
    GameOver,
    Ended(Verdict),
}

impl Phase {
    /// Whether the half goes on moving.
    pub const fn is_live(self) -> bool {
        matches!(self, Phase::Playing | Phase::BallLost | Phase::Bonus)
    }

    /// How many ticks it lasts, if time is what ends it.
    pub const fn length(self) -> Option<u32> {
        match self {
            Phase::BallLost => Some(ticks(1.2)),
            Phase::Bonus | Phase::Rebuilding => Some(ticks(2.6)),
            Phase::Warp { .. } => Some(ticks(1.8)),
            Phase::Cleared => Some(ticks(4.0)),
            Phase::Ending { .. } => Some(ticks(8.0)),
            Phase::GameOver => Some(ticks(6.0)),
            Phase::Playing | Phase::Ended(_) => None,
        }
    }
}
