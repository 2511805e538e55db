//! The phases of a stage or a round, and how long each lasts.

use kit::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The story, at the start of a world.
    Scene,
    Ready,
    Play,
    /// A stage is won, and what is left can be collected.
    Collect,
    Cleared,
    /// The round is decided, or the last life is lost; the flames die down.
    Settle,
    /// The end of the round again, slowly.
    Replay,
    Scoreboard,
    Champion,
    GameOver,
    Ending,
    Over,
}

impl Phase {
    /// In ticks, for one that ends by itself.
    pub const fn length(self) -> Option<u32> {
        Some(ticks(match self {
            Self::Play | Self::Scene | Self::Replay | Self::Over => return None,
            Self::Ready => 1.8,
            Self::Collect => 5.0,
            Self::Cleared => 4.5,
            Self::Settle => 2.0,
            Self::Scoreboard => 3.5,
            Self::Champion | Self::GameOver => 7.0,
            Self::Ending => 20.0,
        }))
    }

    pub const fn moves_field(self) -> bool {
        matches!(self, Self::Play | Self::Collect | Self::Settle)
    }

    pub(super) const fn can_be_skipped(self) -> bool {
        matches!(
            self,
            Self::Cleared | Self::Replay | Self::Scoreboard | Self::Champion | Self::GameOver | Self::Ending
        )
    }
}
