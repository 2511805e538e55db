//! What the rules report. Places are in the half's own pixels.

use kit::Vec2;

use crate::stages::{Capsule, Material, PartKind, ShotKind, Side};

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
    /// A stroke, while flapping runs ball save down.
    SaveWasted,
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
        pickup: Capsule,
        at: Vec2,
    },
    LaserFired {
        at: Vec2,
    },
    ShieldHit {
        at: Vec2,
    },
    /// A charged ball spent the antivirus.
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
    BallsMet {
        at: Vec2,
        speed: f32,
    },
    LiveCatch {
        at: Vec2,
    },
    Exploded {
        at: Vec2,
    },
    /// A block grew, woke or was brought back.
    BlockCame {
        at: Vec2,
    },
    Healed {
        at: Vec2,
    },
    RampEntered {
        at: Vec2,
    },
    ShotMade {
        kind: ShotKind,
        at: Vec2,
        /// The shot before was the same one.
        is_repeat: bool,
    },
    Awarded {
        award: Award,
        at: Vec2,
    },
    MissionLapsed,
    FinalMode,
    Charged {
        at: Vec2,
    },
    Virus {
        deed: Deed,
        at: Vec2,
    },
    /// A glob reached the foot of the half.
    Splashed {
        at: Vec2,
        has_hit: bool,
    },
    Tried {
        has_passed: bool,
    },
    BonusCounted,
    TurnPassed,
    LifeGained,
    Celebrated,
    PageTurned,
}

/// What an aimed shot can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    SkillShot,
    Step,
    /// Counted from 0.
    Mission(usize),
    Lock,
    Jackpot,
    SuperJackpot,
}

/// What the virus does, or suffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Warned,
    Glitched,
    Spat,
    Bared,
    /// The ball hit it, and did no harm.
    Parried,
    Wounded,
    Died,
}
