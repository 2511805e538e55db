//! The changes to the rules that a challenge may bring.

use kit::{Twist, Twists};

use crate::stages::{Hazard, Weapon};

/// There are no obstacles.
pub const OPEN_SKY: Twist = Twist::new(0, "open-sky");
/// The wind takes the place of the sector's hazard, and never leaves. So do the next two.
pub const GALE: Twist = Twist::new(1, "gale");
/// Rocks fall.
pub const METEORS: Twist = Twist::new(2, "meteors");
/// It drags the ship.
pub const BLACK_HOLE: Twist = Twist::new(3, "black-hole");
/// Every shot is a bomb.
pub const BOMBS: Twist = Twist::new(4, "bombs");
/// Every shot is an arc.
pub const LIGHTNING: Twist = Twist::new(5, "lightning");
/// Each stage begins with one.
pub const WINGMAN: Twist = Twist::new(6, "wingman");
/// The rules of the second loop.
pub const FURY: Twist = Twist::new(7, "fury");

pub(super) fn hazard(twists: Twists) -> Option<Hazard> {
    let all = [(GALE, Hazard::Wind), (METEORS, Hazard::Meteors), (BLACK_HOLE, Hazard::BlackHole)];
    all.into_iter().find(|(twist, _)| twists.has(*twist)).map(|(_, hazard)| hazard)
}

pub(super) fn weapon(twists: Twists) -> Option<Weapon> {
    let all = [(BOMBS, Weapon::Bomb), (LIGHTNING, Weapon::Arc)];
    all.into_iter().find(|(twist, _)| twists.has(*twist)).map(|(_, weapon)| weapon)
}
