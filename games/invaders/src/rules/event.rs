use kit::Vec2;

use super::power::Power;
use crate::stages::Kind;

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

    Marched { beat: u32, x: f32 },
    SteppedDown,
    EnemyFired { kind: Kind, at: Vec2 },
    EnemyKilled { kind: Kind, at: Vec2 },
    EnemiesLanded,
    BonusCalled { at: Vec2 },
    BonusKilled { points: u32, at: Vec2 },

    BoltLeft { at: Vec2 },
    Bounced { at: Vec2 },
    ShotsCancelled { kind: Kind, at: Vec2 },
    ShotBlocked { at: Vec2 },
    ShotFizzled { kind: Kind, at: Vec2 },
    ObstacleHit { at: Vec2, damage: u8 },
    ObstacleLost { at: Vec2 },

    WaveArrived,
    WaveCleared,
    Celebrated,
}
