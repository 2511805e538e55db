//! Bosses: Characters with three phases. A flame hurts one only while it is winded, and in each phase one
//! thing in its lair winds it.

use serde::{Deserialize, Serialize};

use super::fights::{Attack, Bout, FIGHTS, Opening, Stance};
use crate::stages::{Cell, World};

pub const STRIKE_STRENGTH: u8 = 1;
/// A lobbed Bomb has burnt most of its fuse in the air.
pub const LOBBED_FUSE_TURNS: u16 = 55;
pub const BOSS_LEAP_TURNS: u16 = 75;
const HEALTH_A_PHASE: u8 = 2;
/// Between the tricks of a Boss that is away from home.
const AWAY_PAUSE_TURNS: u16 = 270;
/// In the first world; each later one takes some off.
const WINDED_TURNS: u16 = 380;
const WINDED_TURNS_A_WORLD: u16 = 10;
const WINDUP_TURNS: u16 = 60;
const WINDUP_TURNS_A_WORLD: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trick {
    None,
    /// Turns left.
    Windup(u16),
    Charging,
    /// Where it comes down, and the turns left.
    Leaping(Cell, u16),
    /// Turns left until what it has sent is over, or it has got its breath back.
    Casting(u16),
    /// Turns left.
    Winded(u16),
}

/// Why a Boss is in the air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Jump {
    #[default]
    Attack,
    Move,
    /// On to a Bomb.
    Pounce,
    /// It was struck over water, and will land winded and harmless.
    Flung,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boss {
    pub world: World,
    pub health: u8,
    pub trick: Trick,
    /// Turns until it may play its next trick.
    pub recovery: u16,
    /// Charges or leaps made in this trick.
    #[serde(default)]
    pub repeats: u8,
    /// Whether the map has all the terrain of its fight. Elsewhere it walks, and each trick winds it.
    #[serde(default)]
    pub is_at_home: bool,
    /// The place of its next trick in the phase's list.
    #[serde(default)]
    pub played: u8,
    /// Turns until it leaves its post.
    #[serde(default)]
    pub posted: u16,
    #[serde(default)]
    pub jump: Jump,
}

impl Boss {
    pub const FULL_HEALTH: u8 = 3 * HEALTH_A_PHASE;
    /// A landing hits whoever is within this many Cells.
    pub const STOMP_CELLS: i32 = 1;

    /// From 0.
    pub fn phase(self) -> usize {
        usize::from(Self::FULL_HEALTH.saturating_sub(self.health) / HEALTH_A_PHASE).min(2)
    }

    /// Whether it has yet to be hit in this phase.
    pub fn is_in_new_phase(self) -> bool {
        self.health.is_multiple_of(HEALTH_A_PHASE)
    }

    pub fn bout(self) -> &'static Bout {
        &FIGHTS[self.world as usize][self.phase()]
    }

    /// The trick that it plays now, or will play next.
    pub fn attack(self) -> Attack {
        let tricks = self.bout().tricks;
        tricks[usize::from(self.played) % tricks.len()]
    }

    pub fn opening(self) -> Option<Opening> {
        self.is_at_home.then(|| self.bout().opening)
    }

    pub fn stance(self) -> Stance {
        if self.is_at_home { self.bout().stance } else { Stance::Walks }
    }

    /// Whether it is between tricks.
    pub fn is_free(self) -> bool {
        self.trick == Trick::None
    }

    pub fn is_winded(self) -> bool {
        matches!(self.trick, Trick::Winded(_))
    }

    /// Where its landing will hurt, and in how many turns.
    pub fn stomp(self) -> Option<(Cell, u16)> {
        match self.trick {
            Trick::Leaping(to, turns) if self.jump != Jump::Flung => Some((to, turns)),
            _ => None,
        }
    }

    pub fn windup_turns(self) -> u16 {
        WINDUP_TURNS - WINDUP_TURNS_A_WORLD * self.world as u16
    }

    pub(super) fn winded(self) -> Trick {
        Trick::Winded(WINDED_TURNS - WINDED_TURNS_A_WORLD * self.world as u16)
    }

    pub(super) fn leap(&mut self, to: Cell, jump: Jump) -> Trick {
        (self.jump, self.posted) = (jump, 0);
        Trick::Leaping(to, BOSS_LEAP_TURNS)
    }

    pub(super) fn go_on(&mut self) -> Trick {
        self.played = self.played.wrapping_add(1) % self.bout().tricks.len() as u8;
        self.repeats = 0;
        self.recovery = if self.is_at_home { self.bout().pause } else { AWAY_PAUSE_TURNS };
        Trick::None
    }

    /// At home it begins its tricks again, from another post.
    pub(super) fn come_round(&mut self) -> Trick {
        self.go_on();
        if self.is_at_home {
            (self.played, self.posted) = (0, 0);
        }
        Trick::None
    }

    /// Whether any is left. A hit brings it to its senses.
    pub(super) fn lose_health(&mut self) -> bool {
        self.health = self.health.saturating_sub(1);
        self.trick = self.come_round();
        self.health > 0
    }
}

/// Something on its way down to a marked Cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub cell: Cell,
    pub turns: u16,
    /// A Bomb, or else a crystal that bursts.
    pub is_bomb: bool,
}
