//! A Character: a seat's, or a Boss.

use kit::Controls;
use serde::{Deserialize, Serialize};

use super::body::{Body, Speed};
use super::bomb::{Bomb, FUSE_TURNS};
use super::boss::Boss;
use super::powerup::{Cap, Curse, Powers};
use super::rider::Rider;
use crate::stages::{Cell, Direction, MOST_SEATS, Powerup};

/// Turns without damage after a hit that is survived, or a respawn.
pub const GRACE_TURNS: u16 = 120;
pub const DYING_TURNS: u16 = 90;
const SLOWED_SPEED: Speed = Speed(2);
const RUSHED_SPEED: Speed = Speed(13);
/// The crown is heavy.
const CROWNED_SPEED_LOSS: u8 = 1;
pub const LEAP_TURNS: u16 = 16;
pub const SHELL_TURNS: u16 = 55;

/// What keeps a Character from walking as it likes. Each holds its turns left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stunt {
    Sprint,
    Leap(u16),
    Shell(u16),
    /// A Bomb fell on its head.
    Stunned(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Life {
    Alive,
    /// For this many turns.
    Dying(u16),
    Gone,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Character {
    pub body: Body,
    pub facing: Direction,
    pub start: Cell,
    /// Characters of one team win together. Explosions hurt them all the same.
    pub team: u8,
    pub life: Life,
    /// Counting the one in use.
    pub lives: u8,
    pub powers: Powers,
    /// With its turns left.
    pub curse: Option<(Curse, u16)>,
    pub grace: u16,
    pub boss: Option<Boss>,
    /// Sixteenths walked.
    pub walked: u16,
    pub is_walking: bool,
    pub(super) controls: Controls,
    pub(super) is_unhurt: bool,
    /// Whether the newer of two held directions is the vertical one.
    pub(super) prefers_vertical: bool,
    /// The way that ice would carry it.
    pub(super) momentum: Option<Direction>,
    /// Whether it has left the Cell where a tunnel last put it.
    pub may_tunnel: bool,
    #[serde(default)]
    pub cap: Cap,
    /// What it came with.
    #[serde(default)]
    pub brought: Powers,
    #[serde(default)]
    pub stunt: Option<Stunt>,
    /// Turns until its mount can do its trick again.
    #[serde(default)]
    pub mount_rest: u16,
    /// Lifted with the glove.
    #[serde(default)]
    pub held: Option<Bomb>,
    #[serde(default)]
    pub rider: Option<Rider>,
    #[serde(default)]
    pub has_crown: bool,
    /// Turns since it took the crown, and since it came to its Cell.
    #[serde(default)]
    pub(super) crowned_turns: u16,
    #[serde(default)]
    pub(super) settled_turns: u16,
    /// Turns with the crown, or Cells painted.
    #[serde(default)]
    pub points: u16,
}

impl Character {
    pub fn new(start: Cell, team: u8, lives: u8, powers: Powers) -> Self {
        Self {
            body: Body::on(start),
            facing: Direction::Down,
            start,
            team,
            life: if lives > 0 { Life::Alive } else { Life::Gone },
            lives,
            powers,
            curse: None,
            grace: 0,
            boss: None,
            walked: 0,
            is_walking: false,
            controls: Controls::default(),
            is_unhurt: false,
            prefers_vertical: false,
            momentum: None,
            may_tunnel: false,
            cap: Cap::FULL,
            brought: powers,
            stunt: None,
            mount_rest: 0,
            held: None,
            rider: None,
            has_crown: false,
            crowned_turns: 0,
            settled_turns: 0,
            points: 0,
        }
    }

    pub fn new_bomb(&self, cell: Cell, owner: u8) -> Bomb {
        Bomb {
            body: Body::on(cell),
            owner,
            strength: self.strength(),
            pierces: self.powers.pierce,
            is_remote: self.powers.remote,
            fuse: FUSE_TURNS,
            age: 0,
            heading: None,
            is_kicked: false,
            is_tampered: false,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether it can walk and lay Bombs.
    pub fn is_free(&self) -> bool {
        self.is_alive() && self.stunt.is_none() && self.boss.is_none_or(Boss::is_free)
    }

    pub fn is_player(&self) -> bool {
        self.is_alive() && self.boss.is_none()
    }

    /// Whether the Powerup would add to what it has.
    pub fn gains(&self, powerup: Powerup) -> bool {
        self.cap.limit(self.powers.with(powerup)) != self.powers
    }

    pub fn suffers(&self, curse: Curse) -> bool {
        self.curse.is_some_and(|(own, _)| own == curse)
    }

    pub fn speed(&self) -> Speed {
        match self.curse {
            Some((Curse::Slow, _)) => SLOWED_SPEED,
            Some((Curse::Rush, _)) => RUSHED_SPEED,
            _ if self.has_crown => Speed(self.powers.walking_speed().0 - CROWNED_SPEED_LOSS),
            _ => self.powers.walking_speed(),
        }
    }

    pub fn strength(&self) -> u8 {
        if self.suffers(Curse::Feeble) { 1 } else { self.powers.strength }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.powers.is_possible()
            && self.brought.is_possible()
            && usize::from(self.team) < MOST_SEATS
            && self.boss.is_none_or(|boss| boss.health <= Boss::FULL_HEALTH)
    }
}
