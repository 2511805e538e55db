//! The five cannibals and their figures. `play::behaviour` has what they do.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;

/// The height of one duck, in pixels.
pub(super) const DUCK: f32 = 48.0;
pub const FLASH_TICKS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Runner,
    Cook,
    Butcher,
    Flyer,
    Hatchling,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Runner, Self::Cook, Self::Butcher, Self::Flyer, Self::Hatchling];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Species {
    pub kind: Kind,
    pub is_tough: bool,
}

/// Pairs are for the plain form and the tough one. Speeds are pixels a tick.
pub(super) struct Figures {
    ids: [&'static str; 2],
    ducks: f32,
    width: f32,
    health: [u16; 2],
    bounty: [u32; 2],
    pub speed: f32,
    /// How far off it notices him, across and up or down.
    pub sight: Vec2,
    pub warning_ticks: u16,
    pub attack_ticks: u16,
    pub rest_ticks: u16,
    /// How fast a shot pushes it back.
    pub(super) recoil: f32,
}

#[rustfmt::skip]
const FIGURES: [Figures; 5] = [
    Figures { ids: ["runner", "runner-tough"], ducks: 1.0, width: 28.0, health: [30, 60], bounty: [3, 8],
        speed: 0.9, sight: vec2(250.0, 50.0), warning_ticks: 32, attack_ticks: 55, rest_ticks: 45, recoil: 3.2 },
    Figures { ids: ["cook", "cook-tough"], ducks: 1.0, width: 26.0, health: [40, 70], bounty: [5, 12],
        speed: 0.5, sight: vec2(380.0, 110.0), warning_ticks: 38, attack_ticks: 18, rest_ticks: 85, recoil: 2.6 },
    Figures { ids: ["butcher", "butcher-tough"], ducks: 1.5, width: 50.0, health: [100, 170], bounty: [15, 30],
        speed: 0.55, sight: vec2(270.0, 70.0), warning_ticks: 45, attack_ticks: 26, rest_ticks: 80, recoil: 0.9 },
    Figures { ids: ["flyer", "flyer-tough"], ducks: 0.75, width: 30.0, health: [20, 40], bounty: [4, 10],
        speed: 1.7, sight: vec2(230.0, 220.0), warning_ticks: 40, attack_ticks: 75, rest_ticks: 80, recoil: 3.6 },
    Figures { ids: ["hatchling", "hatchling-tough"], ducks: 0.5, width: 18.0, health: [10, 20], bounty: [1, 2],
        speed: 0.7, sight: vec2(190.0, 70.0), warning_ticks: 24, attack_ticks: 30, rest_ticks: 30, recoil: 4.0 },
];

impl Species {
    pub fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|is_tough| Kind::ALL.map(|kind| Self { kind, is_tough }))
    }

    pub(super) fn figures(self) -> &'static Figures {
        &FIGURES[self.kind as usize]
    }

    pub fn id(self) -> &'static str {
        self.figures().ids[usize::from(self.is_tough)]
    }

    pub fn size(self) -> Vec2 {
        vec2(self.figures().width, self.figures().ducks * DUCK)
    }

    pub fn health(self) -> u16 {
        self.figures().health[usize::from(self.is_tough)]
    }

    pub fn bounty(self) -> u32 {
        self.figures().bounty[usize::from(self.is_tough)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Roam,
    Warn,
    Attack,
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub species: Species,
    /// Its feet.
    pub at: Vec2,
    pub before: Vec2,
    pub health: u16,
    pub faces_left: bool,
    pub mood: Mood,
    /// Ticks in this mood.
    pub age: u16,
    pub flash: u8,
    pub(super) home: Vec2,
    pub(super) velocity: Vec2,
    /// Knock-back, in pixels a tick.
    pub(super) push: f32,
}

impl Enemy {
    pub fn new(species: Species, at: Vec2) -> Self {
        Self {
            species,
            at,
            before: at,
            health: species.health(),
            faces_left: true,
            mood: Mood::Roam,
            age: 0,
            flash: 0,
            home: at,
            velocity: Vec2::ZERO,
            push: 0.0,
        }
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, self.species.size())
    }

    pub fn facing(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }
}
