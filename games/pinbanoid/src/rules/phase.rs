//! The phases of a run, and how long each lasts.

use kit::{Vec2, Verdict, ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    BallLost,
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
    /// How many ticks it lasts, if time is what ends it.
    pub const fn length(self) -> Option<u32> {
        match self {
            Phase::BallLost => Some(ticks(1.2)),
            Phase::Warp { .. } => Some(ticks(1.8)),
            Phase::Cleared => Some(ticks(4.0)),
            Phase::Ending { .. } => Some(ticks(8.0)),
            Phase::GameOver => Some(ticks(6.0)),
            Phase::Playing | Phase::Ended(_) => None,
        }
    }
}
