//! Blocks, and the scripts that move a layer of them.

use std::f32::consts::TAU;

use kit::{TICKS_PER_SECOND, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::measures::is_in_range;
use super::shape::Touch;

pub const BLOCK_HALF: Vec2 = vec2(16.0, 8.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Material {
    Red,
    Yellow,
    Blue,
    Wood,
    Stone,
    Metal,
    Steel,
}

impl Material {
    pub const ALL: [Self; 7] =
        [Self::Red, Self::Yellow, Self::Blue, Self::Wood, Self::Stone, Self::Metal, Self::Steel];

    /// The name of its tile, its sprite and its sound.
    pub const fn id(self) -> &'static str {
        ["red", "yellow", "blue", "wood", "stone", "metal", "steel"][self as usize]
    }

    /// `None` for what never breaks.
    pub const fn hits(self) -> Option<u8> {
        match self {
            Self::Red | Self::Yellow | Self::Blue => Some(1),
            Self::Wood => Some(2),
            Self::Stone => Some(3),
            Self::Metal => Some(4),
            Self::Steel => None,
        }
    }

    pub const fn points(self) -> u32 {
        match self {
            Self::Red => 100,
            Self::Yellow => 70,
            Self::Blue => 50,
            Self::Wood => 150,
            Self::Stone => 250,
            Self::Metal => 400,
            Self::Steel => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub material: Material,
    /// Its centre in the map.
    pub home: Vec2,
    pub at: Vec2,
    /// Which of the layout's drifts moves it.
    pub drift: Option<usize>,
    pub damage: u8,
    /// Ticks for which it still shows a hit.
    pub flash: u8,
}

impl Block {
    pub fn new(material: Material, at: Vec2) -> Self {
        Self { material, home: at, at, drift: None, damage: 0, flash: 0 }
    }

    pub fn is_possible(&self) -> bool {
        is_in_range(self.home) && is_in_range(self.at)
    }

    #[inline]
    pub fn is_broken(&self) -> bool {
        self.material.hits().is_some_and(|hits| self.damage >= hits)
    }

    #[inline]
    pub fn must_be_cleared(&self) -> bool {
        self.material.hits().is_some_and(|hits| self.damage < hits)
    }

    #[inline]
    pub fn touch(&self, point: Vec2) -> Touch {
        Touch::of_disc(point.clamp(self.at - BLOCK_HALF, self.at + BLOCK_HALF), 0.0, point)
    }
}

/// A round trip that every block of a layer makes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drift {
    pub seconds: f32,
    /// Pixels to each side.
    pub sway: f32,
    /// Pixels up and down, a quarter of a trip ahead of the sway.
    pub bob: f32,
    /// The point that the layer turns about, once a trip.
    pub hub: Option<Vec2>,
}

impl Drift {
    pub fn place(&self, home: Vec2, tick: f32) -> Vec2 {
        self.place_at(home, self.turn(tick))
    }

    /// How far round its trip it is, as a direction.
    pub fn turn(&self, tick: f32) -> Vec2 {
        Vec2::from_angle(TAU * (tick / TICKS_PER_SECOND as f32 / self.seconds.max(1.0)).fract())
    }

    #[inline]
    pub fn place_at(&self, home: Vec2, turn: Vec2) -> Vec2 {
        self.hub.map_or(home, |hub| hub + turn.rotate(home - hub))
            + vec2(self.sway * turn.y, self.bob * turn.x)
    }
}
