//! The six capsules of paddle mode. None changes the ball's speed.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

pub const SHIELD_Y: f32 = 502.0;
/// Pixels a tick.
const FALL_SPEED: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pickup {
    Wide,
    /// The ball sticks to the paddle until it is served again.
    Catch,
    Laser,
    /// The ball goes through all but steel.
    Fireball,
    Split,
    /// A floor that returns one ball.
    Shield,
}

impl Pickup {
    pub const ALL: [Self; 6] =
        [Self::Wide, Self::Catch, Self::Laser, Self::Fireball, Self::Split, Self::Shield];

    pub const fn id(self) -> &'static str {
        ["wide", "catch", "laser", "fireball", "split", "shield"][self as usize]
    }

    /// 0 for those that time does not end.
    pub const fn ticks(self) -> u32 {
        match self {
            Self::Wide => ticks(20.0),
            Self::Catch => ticks(12.0),
            Self::Laser => ticks(7.0),
            Self::Fireball => ticks(5.0),
            Self::Split | Self::Shield => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pickups {
    pub falling: Vec<(Pickup, Vec2)>,
    pub lasers: Vec<Vec2>,
    /// In the order of [`Pickup::ALL`].
    pub ticks_left: [u32; 6],
    pub has_shield: bool,
}

impl Pickups {
    pub const FALL: Vec2 = vec2(0.0, FALL_SPEED);

    pub fn has(&self, pickup: Pickup) -> bool {
        self.ticks_left[pickup as usize] > 0 || pickup == Pickup::Shield && self.has_shield
    }

    /// Each capsule, where it is drawn between the last tick and this one.
    pub fn capsules(&self, blend: f32) -> impl Iterator<Item = (Pickup, Vec2)> {
        self.falling.iter().map(move |(pickup, at)| (*pickup, *at - Self::FALL * (1.0 - blend)))
    }
}
