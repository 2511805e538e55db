//! What the rules report, for sound, sparks and score.

use serde::{Deserialize, Serialize};

use super::powerup::{Curse, Mount};
use crate::stages::{Cell, Kind, Powerup, Treasure, World};

/// Of an Explosion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Bomb,
    Grass,
    Keg,
    Cannon,
    Mirror,
    Lightning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Laid {
        cell: Cell,
    },
    /// The Bomb button did nothing.
    Refused {
        seat: u8,
    },
    Kicked {
        cell: Cell,
    },
    BombStopped {
        cell: Cell,
    },
    Detonated {
        seat: u8,
    },
    Exploded {
        cell: Cell,
        strength: u8,
        source: Source,
    },
    Crumbled {
        cell: Cell,
        by: Option<u8>,
    },
    Revealed {
        cell: Cell,
    },
    PowerupBurnt {
        cell: Cell,
    },
    Collected {
        seat: u8,
        powerup: Powerup,
        /// Whether it added nothing.
        is_spare: bool,
    },
    Cursed {
        seat: u8,
        curse: Curse,
    },
    Cured {
        seat: u8,
    },
    Tunnelled {
        from: Cell,
        to: Cell,
    },
    /// A shield, or one of a Boss's hit points, took the hit.
    Survived {
        seat: u8,
    },
    /// `by` owns the Explosion; `is_unaided` if nobody else kicked its Bomb or set it off.
    Died {
        seat: u8,
        by: Option<u8>,
        is_unaided: bool,
    },
    Respawned {
        seat: u8,
    },
    MonsterHurt {
        cell: Cell,
    },
    MonsterDied {
        cell: Cell,
        kind: Kind,
        by: Option<u8>,
    },
    /// A Monster gives its warning.
    Threatened {
        cell: Cell,
        kind: Kind,
    },
    /// A hop lands, or a charge ends.
    Thudded {
        cell: Cell,
    },
    /// A Boss comes down.
    Stomped {
        cell: Cell,
    },
    BombEaten {
        cell: Cell,
    },
    Hatched {
        cell: Cell,
    },
    TrickBegun {
        cell: Cell,
        world: World,
    },
    /// A Boss begins a new phase.
    Enraged {
        cell: Cell,
    },
    /// A flame did nothing to a Boss or a beetle.
    Deflected {
        cell: Cell,
    },
    /// The arena has winded a Boss, or a Bomb has fallen on a head.
    Stunned {
        cell: Cell,
    },
    /// A Bomb leaves the ground.
    Tossed {
        cell: Cell,
    },
    Lifted {
        cell: Cell,
    },
    /// A Bomb is lost in a pit or the tide.
    Sank {
        cell: Cell,
    },
    Stunt {
        seat: u8,
        mount: Mount,
    },
    Unseated {
        seat: u8,
    },
    /// Whoever is out takes to the border.
    Boarded {
        seat: u8,
    },
    Found {
        seat: u8,
        treasure: Treasure,
    },
    CrownDropped {
        cell: Cell,
    },
    Switched {
        cell: Cell,
    },
    BeaconLit {
        cell: Cell,
    },
    BeaconOut {
        cell: Cell,
    },
    IdolBroken {
        cell: Cell,
    },
    FloorCracked {
        cell: Cell,
    },
    FloorFell {
        cell: Cell,
    },
    FriendHurt {
        cell: Cell,
    },
    ExitOpened {
        cell: Cell,
    },
    Flood,
    WindTurned,
    WaveBegun,
    Hurry,
    BlockFell {
        cell: Cell,
    },
}
