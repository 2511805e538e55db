//! What the rules report, for sound, sparks and score.

use super::powerup::Curse;
use crate::stages::{Cell, Kind, Powerup, World};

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
    Hurry,
    BlockFell {
        cell: Cell,
    },
}
