//! What a campaign or a match keeps from one Field to the next.

use kit::Twists;
use serde::{Deserialize, Serialize};

use super::field::Powers;
use super::setup::BattleRules;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Story(Story),
    Battle(Battle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Story {
    /// From 0.
    pub stage: usize,
    pub is_campaign: bool,
    /// The title of a player's map.
    pub own_title: Option<String>,
    pub score: u64,
    /// What the stage just won took, and what its speed earned.
    pub seconds: u32,
    pub bonus: u32,
    /// What the first player brought to this stage.
    pub brought: Powers,
    pub is_won: bool,
    /// Of each stage won in this run.
    #[serde(default)]
    pub feats: Vec<Feat>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

/// How a stage was won.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Feat {
    pub stage: usize,
    pub seconds: u32,
    pub is_in_time: bool,
    pub has_secret: bool,
    /// With no death.
    pub is_clean: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub rules: BattleRules,
    /// A stage's id, or the title of a player's map.
    pub arena: String,
    pub is_own_map: bool,
    /// From 1.
    pub round: u32,
    /// As many of these as it takes wins to win end the match as a draw.
    pub draws: u8,
    /// The team that won the last round.
    pub winner: Option<u8>,
    /// Of the people in an online match, by seat.
    pub names: Vec<String>,
    /// Places in the list of arenas that a rotation leaves out.
    #[serde(default)]
    pub locked: Vec<usize>,
}
