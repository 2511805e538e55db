use kit::Vec2;
use serde::{Deserialize, Serialize};

use super::power::Power;
use crate::stages::{Grade, Kind, Weapon};

/// Something that happened in a tick, and that the player should see and hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ShipFired { at: Vec2, doubled: bool },
    FireRefused { at: Vec2 },
    ShipLost { at: Vec2 },
    ShipReturned { at: Vec2 },
    LifeGained { at: Vec2 },
    PowerGiven(Power),
    PowerEnded,
    Armed { weapon: Weapon, at: Vec2 },
    WeaponFired { weapon: Weapon, at: Vec2 },
    ShieldLost { at: Vec2 },
    ShipCaptured { at: Vec2 },
    ShipFreed { at: Vec2 },
    WingmanLost { at: Vec2 },

    Marched { beat: u32, x: f32 },
    SteppedDown,
    EnemyFired { kind: Kind, at: Vec2 },
    EnemyKilled { kind: Kind, points: u32, at: Vec2 },
    EnemiesLanded,
    BonusCalled { at: Vec2 },
    BonusKilled { points: u32, at: Vec2 },
    Reared { x: f32 },
    CaptorBeamed { x: f32 },
    Hopped { at: Vec2 },
    Hatched { kind: Kind, at: Vec2 },

    BoltLeft { at: Vec2 },
    Bounced { at: Vec2 },
    ShotsCancelled { kind: Kind, at: Vec2 },
    ShotBlocked { at: Vec2 },
    ShotFizzled { kind: Kind, at: Vec2 },
    ObstacleHit { at: Vec2, damage: u8 },
    ObstacleLost { at: Vec2 },
    Rebuilt { at: Vec2 },
    Glanced { at: Vec2 },
    Reflected { at: Vec2 },
    Arced { from: Vec2, to: Vec2 },
    Burst { at: Vec2 },

    Warned { x: f32 },
    BeamLit { x: f32 },
    RockBroke { at: Vec2 },
    Gusted,

    Scored { points: u32, at: Vec2 },
    Achieved { feat: Feat, points: u32, at: Vec2 },
    Linked { links: u8, x: f32 },
    SetMade { multiplier: u32, at: Vec2 },
    ChainBroken { at: Vec2 },
    FeverBegan,

    BossArrived,
    BossRoared,
    Slammed { at: Vec2 },
    PartHit { at: Vec2 },
    PartLost { at: Vec2 },
    BossBurned { at: Vec2 },
    BossFell,

    WaveArrived,
    WaveCleared,
    Graded(Grade),
    Chose,
    Celebrated,
}

/// What earns points of its own, and is named on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    Column,
    Row,
    Diver,
}
