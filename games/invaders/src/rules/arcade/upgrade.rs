//! What can be chosen between sectors. Two players both get it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upgrade {
    /// Two shots in a lane.
    Twin,
    Thrusters,
    /// Capsules steer towards the ship, and hold twice the shots.
    Magnet,
    /// A shield in each stage, which takes one hit.
    Aegis,
    /// A cancelled shot is a link of the chain, and the shot that cancelled it flies on.
    Parry,
    /// A wrong kind costs one set, and not the whole chain.
    Anchor,
    /// A fever lasts longer, and clears the sky as it begins.
    Furnace,
    /// The ship's shots pass through its obstacles.
    Portholes,
}

impl Upgrade {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Twin, Self::Thrusters, Self::Magnet, Self::Aegis, Self::Parry, Self::Anchor, Self::Furnace, Self::Portholes,
    ];

    /// Its name in the assets.
    pub const fn id(self) -> &'static str {
        match self {
            Upgrade::Twin => "twin",
            Upgrade::Thrusters => "thrusters",
            Upgrade::Magnet => "magnet",
            Upgrade::Aegis => "aegis",
            Upgrade::Parry => "parry",
            Upgrade::Anchor => "anchor",
            Upgrade::Furnace => "furnace",
            Upgrade::Portholes => "portholes",
        }
    }
}
