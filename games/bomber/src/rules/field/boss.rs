//! Bosses: Characters with three phases. Each phase has a trick, which leaves the Boss winded, and only then
//! does a flame hurt it.

use serde::{Deserialize, Serialize};

use crate::stages::{Cell, Kind, World};

pub const STRIKE_STRENGTH: u8 = 1;
/// A lobbed Bomb has burnt most of its fuse in the air.
pub const LOBBED_FUSE_TURNS: u16 = 55;
pub const BOSS_LEAP_TURNS: u16 = 75;
const HEALTH_A_PHASE: u8 = 2;
/// In the first world and phase, from the end of a rest to the next trick.
const RECOVERY_TURNS: u16 = 330;
const RECOVERY_TURNS_A_STEP: u16 = 15;
/// In the first world; each later world and phase takes some off.
const WINDED_TURNS: u16 = 330;
const WINDED_TURNS_A_WORLD: u16 = 12;
const WINDED_TURNS_A_PHASE: u16 = 30;
/// By world.
const ECHOED_PHASES: [usize; World::ALL.len()] = [0, 0, 0, 1, 1, 1];
const WINDUP_TURNS: u16 = 60;
const WINDUP_TURNS_A_WORLD: u16 = 4;

/// A phase's trick. A number is how many, or how many times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Hatch(Kind),
    /// Bombs with short fuses.
    Lob(u16),
    /// Crystals that burst.
    Rain(u16),
    Charge(u8),
    /// On to a player's Cell.
    Leap(u8),
    /// Every cannon fires.
    Broadside,
    /// A cross of flame from where it stands.
    Breath,
    /// Rings of flame around it, from the outside in.
    Rings,
    /// Lightning that runs down whole lanes.
    Storm(u16),
    /// Every cracked floor falls, and crystals with them.
    Quake,
}

const ATTACKS: [[Attack; 3]; World::ALL.len()] = [
    [Attack::Hatch(Kind::Ant), Attack::Charge(1), Attack::Leap(2)],
    [Attack::Lob(3), Attack::Broadside, Attack::Rings],
    [Attack::Rain(4), Attack::Leap(1), Attack::Storm(2)],
    [Attack::Charge(1), Attack::Lob(5), Attack::Charge(3)],
    [Attack::Breath, Attack::Hatch(Kind::Tumbleweed), Attack::Leap(3)],
    [Attack::Hatch(Kind::Firefly), Attack::Quake, Attack::Storm(4)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trick {
    None,
    /// Turns left.
    Windup(u16),
    Charging,
    /// Where it comes down, and the turns left.
    Leaping(Cell, u16),
    /// Turns left until what it has sent is over.
    Casting(u16),
    /// Turns left.
    Winded(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boss {
    pub world: World,
    pub health: u8,
    pub trick: Trick,
    /// Turns until it may play its trick again.
    pub recovery: u16,
    /// Charges or leaps made in this trick.
    #[serde(default)]
    pub repeats: u8,
}

impl Boss {
    pub const FULL_HEALTH: u8 = 3 * HEALTH_A_PHASE;

    /// From 0.
    pub fn phase(self) -> usize {
        usize::from(Self::FULL_HEALTH.saturating_sub(self.health) / HEALTH_A_PHASE).min(2)
    }

    pub fn attack(self) -> Attack {
        ATTACKS[self.world as usize][self.phase()]
    }

    /// In its last phase an earlier trick comes with the new one.
    pub(super) fn echo(self) -> Option<Attack> {
        (self.phase() == 2 && self.repeats == 0)
            .then(|| ATTACKS[self.world as usize][ECHOED_PHASES[self.world as usize]])
    }

    /// Whether it can walk and lay Bombs.
    pub fn is_free(self) -> bool {
        self.trick == Trick::None
    }

    pub fn is_winded(self) -> bool {
        matches!(self.trick, Trick::Winded(_))
    }

    pub(super) fn windup(self) -> Trick {
        Trick::Windup(WINDUP_TURNS - WINDUP_TURNS_A_WORLD * self.world as u16)
    }

    pub(super) fn winded(self) -> Trick {
        Trick::Winded(
            WINDED_TURNS
                - WINDED_TURNS_A_WORLD * self.world as u16
                - WINDED_TURNS_A_PHASE * self.phase() as u16,
        )
    }

    /// The arena always earns the longest rest.
    pub(super) const STUNNED: Trick = Trick::Winded(WINDED_TURNS);

    pub(super) fn come_round(&mut self) {
        let steps = self.world as u16 + self.phase() as u16;
        (self.trick, self.repeats, self.recovery) =
            (Trick::None, 0, RECOVERY_TURNS - RECOVERY_TURNS_A_STEP * steps);
    }

    /// Whether any is left. A hit brings it to its senses.
    pub(super) fn lose_health(&mut self) -> bool {
        self.health = self.health.saturating_sub(1);
        self.come_round();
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
