//! The terms on which a Field is stocked and played.

use serde::{Deserialize, Serialize};

use crate::stages::{MOST_SEATS, Powerup, PowerupSet, is_default};

/// How a battle's round is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    /// By the last one standing.
    #[default]
    Last,
    Crown,
    Paint,
    /// By all together, against waves of Monsters.
    Waves,
}

impl Contest {
    pub const ALL: [Self; 4] = [Self::Last, Self::Crown, Self::Paint, Self::Waves];
    /// Of wearing the crown, to win.
    pub const CROWN_TURNS: u16 = 20 * 60;

    pub const fn id(self) -> &'static str {
        ["last", "crown", "paint", "waves"][self as usize]
    }

    /// Whether the dead come back at once.
    pub const fn respawns(self) -> bool {
        matches!(self, Self::Crown | Self::Paint)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// Of Soft Blocks that hide a Powerup.
    pub item_percent: u32,
    pub has_curses: bool,
    pub banned: PowerupSet,
    /// Beyond the Layout's own.
    pub extra_monsters: u8,
    /// The time of a battle's round, or of one wave; `None` in a stage.
    pub turns: Option<u32>,
    pub contest: Contest,
    /// To be beaten.
    pub waves: u8,
    pub has_riders: bool,
    /// A bit for each seat that a person holds, against waves with bots for allies.
    #[serde(skip_serializing_if = "is_default")]
    pub people: u8,
}

impl Terms {
    pub const ITEM_PERCENT: u32 = 35;

    pub const fn is_battle(self) -> bool {
        self.turns.is_some()
    }

    pub fn is_a_person(self, seat: usize) -> bool {
        seat < MOST_SEATS && self.people >> seat & 1 == 1
    }

    pub(super) fn never_dealt(self) -> PowerupSet {
        PowerupSet::of(|powerup| {
            self.banned.contains(powerup) || powerup == Powerup::Curse && !self.has_curses
        })
    }
}
