//! What the rules report. Places are in the half's own pixels.

use kit::Vec2;

use super::pickups::Pickup;
use crate::stages::{Material, PartKind, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    BlockHit {
        material: Material,
        at: Vec2,
        broke: bool,
    },
    /// `speed` is into the wall, in pixels a second.
    WallHit {
        at: Vec2,
        speed: f32,
    },
    CeilingHit {
        at: Vec2,
    },
    FlipperHit {
        at: Vec2,
        speed: f32,
    },
    PaddleHit {
        at: Vec2,
    },
    PartHit {
        kind: PartKind,
        at: Vec2,
    },
    Flipped {
        side: Side,
        is_up: bool,
    },
    Ejected {
        at: Vec2,
    },
    LanesLit,
    TargetsDown,
    Multiball,
    Pulled,
    Launched {
        at: Vec2,
    },
    Served {
        at: Vec2,
    },
    Nudged {
        is_warning: bool,
    },
    Tilted,
    Drained {
        at: Vec2,
    },
    BallSaved,
    LastBallLost,
    ExitOpened,
    Exited {
        at: Vec2,
    },
    PickupTaken {
        pickup: Pickup,
        at: Vec2,
    },
    LaserFired {
        at: Vec2,
    },
    ShieldHit {
        at: Vec2,
    },
    /// The antivirus struck a block.
    Zapped {
        at: Vec2,
    },
    /// A stuck or looping ball was kicked.
    Rescued {
        at: Vec2,
    },
    Scored {
        at: Vec2,
        points: u32,
    },
    ComboRose {
        multiplier: u32,
    },
    LifeGained,
    Celebrated,
    PageTurned,
}
