//! Blocks, and the scripts that move a layer of them.

use std::f32::consts::TAU;

use kit::{TICKS_PER_SECOND, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::capsule::Capsule;
use super::measures::is_in_range;
use super::shape::Touch;

pub const BLOCK_HALF: Vec2 = vec2(16.0, 8.0);
/// Of a level set's blocks, whose corridors are one block high and must let the ball through.
pub const LARGE_BLOCK_HALF: Vec2 = vec2(22.0, 11.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Material {
    Red,
    Yellow,
    Blue,
    Wood,
    Stone,
    Metal,
    Steel,
    /// Breaks the blocks around it.
    Exploding,
    /// Leaves new blocks in the free places around it.
    Growing,
    /// Mends itself if it is left alone.
    Healing,
    /// Unseen until it is hit.
    Hidden,
    /// Throws the ball off at any angle, and holds any capsule.
    Random,
    /// Throws the ball off at any angle, and only a fireball breaks it.
    Chaos,
    /// Only a fireball breaks it.
    Armour,
}

/// Each material's name, the hits that break it, and its points; in the order of [`Material::ALL`].
const MATERIALS: [(&str, Option<u8>, u32); 14] = [
    ("red", Some(1), 100),
    ("yellow", Some(1), 70),
    ("blue", Some(1), 50),
    ("wood", Some(2), 150),
    ("stone", Some(3), 250),
    ("metal", Some(4), 400),
    ("steel", None, 0),
    ("exploding", Some(1), 150),
    ("growing", Some(1), 150),
    ("healing", Some(3), 500),
    ("hidden", Some(2), 300),
    ("random", Some(1), 200),
    ("chaos", None, 500),
    ("armour", None, 500),
];

impl Material {
    pub const ALL: [Self; 14] = [
        Self::Red,
        Self::Yellow,
        Self::Blue,
        Self::Wood,
        Self::Stone,
        Self::Metal,
        Self::Steel,
        Self::Exploding,
        Self::Growing,
        Self::Healing,
        Self::Hidden,
        Self::Random,
        Self::Chaos,
        Self::Armour,
    ];

    /// The name of its tile, its sprite and its sound.
    pub const fn id(self) -> &'static str {
        MATERIALS[self as usize].0
    }

    /// `None` for what no number of hits breaks, and so need not be cleared.
    pub const fn hits(self) -> Option<u8> {
        MATERIALS[self as usize].1
    }

    pub const fn points(self) -> u32 {
        MATERIALS[self as usize].2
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
    #[serde(default)]
    pub is_large: bool,
    /// Red, green and blue, for a block of one hit that has a colour of its own.
    #[serde(default)]
    pub tint: Option<[u8; 3]>,
    /// What it drops when it breaks.
    #[serde(default)]
    pub capsule: Option<Capsule>,
    /// The mission, counted from 1, until whose end it is not there; 0 once it is.
    #[serde(default)]
    pub seal: u8,
    /// Ticks until it heals; 0 if it is not healing.
    #[serde(default)]
    pub timer: u32,
}

impl Block {
    pub fn new(material: Material, at: Vec2) -> Self {
        Self {
            material,
            home: at,
            at,
            drift: None,
            damage: 0,
            flash: 0,
            is_large: false,
            tint: None,
            capsule: None,
            seal: 0,
            timer: 0,
        }
    }

    pub fn is_possible(&self) -> bool {
        is_in_range(self.home) && is_in_range(self.at)
    }

    /// From its middle to a corner.
    #[inline]
    pub fn half(&self) -> Vec2 {
        if self.is_large { LARGE_BLOCK_HALF } else { BLOCK_HALF }
    }

    #[inline]
    pub fn is_broken(&self) -> bool {
        self.damage >= self.material.hits().unwrap_or(u8::MAX)
    }

    #[inline]
    pub fn must_be_cleared(&self) -> bool {
        self.material.hits().is_some_and(|hits| self.damage < hits)
    }

    #[inline]
    pub fn is_solid(&self) -> bool {
        self.seal == 0 && !self.is_broken()
    }

    #[inline]
    pub fn can_be_harmed(&self) -> bool {
        self.seal == 0 && self.must_be_cleared()
    }

    #[inline]
    pub fn touch(&self, point: Vec2) -> Touch {
        Touch::of_disc(point.clamp(self.at - self.half(), self.at + self.half()), 0.0, point)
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
