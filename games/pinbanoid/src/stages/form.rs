//! The forms of the virus, each a fixed script. It decides nothing.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::Attack::{Corrupt, Dark, Lean, Spit, Swap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Virus,
    Worm,
    Trojan,
    Rootkit,
    Kernel,
}

/// Where a form lives in a half.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lair {
    pub form: Form,
    pub at: Vec2,
    /// Pixels that it roams to each side, and up and down.
    pub reach: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// Brings back this many broken blocks.
    Corrupt(u8),
    /// This many globs, one after another.
    Spit(u8),
    /// The table leans to one side, and the paddle slides.
    Lean,
    /// Left is right.
    Swap,
    /// Only what is near a ball can be seen.
    Dark,
}

impl Attack {
    pub const fn id(self) -> &'static str {
        match self {
            Corrupt(_) => "corrupt",
            Spit(_) => "spit",
            Lean => "lean",
            Swap => "swap",
            Dark => "dark",
        }
    }
}

/// One phase of a fight.
pub struct Bout {
    /// Wounds that end it.
    pub wounds: u8,
    /// Made in turn, and round again.
    pub attacks: &'static [Attack],
    /// For how long the weak point is bare after each.
    pub bare_seconds: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Sways,
    /// A figure of eight, with a tail of this many guards.
    Slithers(u8),
    /// To the next of three places, as it winds up each attack.
    Hops,
    /// It sways, and this many guards go round it.
    Escorted(u8),
}

pub struct Script {
    pub id: &'static str,
    pub gait: Gait,
    /// Of one round trip.
    pub seconds: f32,
    /// Only the antivirus wounds it.
    pub is_armoured: bool,
    pub bouts: &'static [Bout],
}

const fn bout(wounds: u8, bare_seconds: f32, attacks: &'static [Attack]) -> Bout {
    Bout { wounds, attacks, bare_seconds }
}

/// In the order of [`Form::ALL`].
const SCRIPTS: [Script; 5] = [
    Script {
        id: "virus",
        gait: Gait::Sways,
        seconds: 12.0,
        is_armoured: false,
        bouts: &[
            bout(2, 9.0, &[Corrupt(3)]),
            bout(2, 8.0, &[Spit(2), Corrupt(3)]),
            bout(2, 7.0, &[Lean, Dark, Spit(3)]),
        ],
    },
    Script {
        id: "worm",
        gait: Gait::Slithers(3),
        seconds: 10.0,
        is_armoured: false,
        bouts: &[
            bout(2, 8.0, &[Spit(2)]),
            bout(3, 8.0, &[Lean, Spit(3)]),
            bout(3, 8.0, &[Corrupt(3), Spit(4), Lean]),
        ],
    },
    Script {
        id: "trojan",
        gait: Gait::Sways,
        seconds: 16.0,
        is_armoured: true,
        bouts: &[bout(1, 12.0, &[Corrupt(4)]), bout(2, 12.0, &[Swap, Corrupt(4)])],
    },
    Script {
        id: "rootkit",
        gait: Gait::Hops,
        seconds: 12.0,
        is_armoured: false,
        bouts: &[bout(2, 8.0, &[Dark, Corrupt(3)]), bout(3, 7.0, &[Spit(3), Swap, Dark])],
    },
    Script {
        id: "kernel",
        gait: Gait::Escorted(2),
        seconds: 14.0,
        is_armoured: false,
        bouts: &[
            bout(2, 8.0, &[Spit(3), Corrupt(4)]),
            bout(2, 8.0, &[Lean, Corrupt(5), Dark]),
            bout(3, 7.0, &[Swap, Spit(5), Lean, Corrupt(6)]),
        ],
    },
];

impl Form {
    pub const ALL: [Self; 5] = [Self::Virus, Self::Worm, Self::Trojan, Self::Rootkit, Self::Kernel];

    pub const fn script(self) -> &'static Script {
        &SCRIPTS[self as usize]
    }
}

impl Lair {
    /// Of the virus's body, and of each of its guards.
    pub const RADII: [f32; 2] = [26.0, 12.0];
    pub const USUAL_REACH: Vec2 = vec2(50.0, 0.0);
}
