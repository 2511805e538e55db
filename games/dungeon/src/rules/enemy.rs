//! The cannibals and their figures. `play::behaviour` has what they do.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;

/// The height of one duck, in pixels.
pub(super) const DUCK: f32 = 48.0;
pub const FLASH_TICKS: u8 = 6;
const RAISING_PIXELS: Vec2 = vec2(340.0, 200.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Runner,
    Cook,
    Butcher,
    Flyer,
    Hatchling,
    /// Its lid stops whatever comes from the front.
    Lid,
    /// Crawls on the ceiling.
    Dripper,
    /// Raises the dead.
    Priest,
    /// Passes for a chest, and is as hard as one while shut.
    Mimic,
    /// Moves, and opens, only behind his back.
    Doll,
    /// Races at him and leaves a bomb.
    Windup,
}

impl Kind {
    pub const ALL: [Self; 11] = [
        Self::Runner,
        Self::Cook,
        Self::Butcher,
        Self::Flyer,
        Self::Hatchling,
        Self::Lid,
        Self::Dripper,
        Self::Priest,
        Self::Mimic,
        Self::Doll,
        Self::Windup,
    ];

    pub fn walks(self) -> bool {
        !matches!(self, Self::Flyer | Self::Dripper)
    }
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
const FIGURES: [Figures; 11] = [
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
    Figures { ids: ["lid", "lid-tough"], ducks: 1.125, width: 32.0, health: [40, 80], bounty: [9, 18],
        speed: 0.6, sight: vec2(130.0, 50.0), warning_ticks: 36, attack_ticks: 26, rest_ticks: 55, recoil: 1.0 },
    Figures { ids: ["dripper", "dripper-tough"], ducks: 0.5, width: 30.0, health: [20, 44], bounty: [6, 13],
        speed: 1.1, sight: vec2(70.0, 330.0), warning_ticks: 28, attack_ticks: 12, rest_ticks: 60, recoil: 1.5 },
    Figures { ids: ["priest", "priest-tough"], ducks: 1.25, width: 28.0, health: [55, 110], bounty: [20, 36],
        speed: 0.0, sight: vec2(330.0, 130.0), warning_ticks: 55, attack_ticks: 20, rest_ticks: 60, recoil: 0.8 },
    Figures { ids: ["mimic", "mimic-tough"], ducks: 0.667, width: 30.0, health: [70, 120], bounty: [25, 45],
        speed: 0.0, sight: vec2(110.0, 50.0), warning_ticks: 30, attack_ticks: 30, rest_ticks: 70, recoil: 1.2 },
    Figures { ids: ["doll", "doll-tough"], ducks: 1.0, width: 26.0, health: [50, 90], bounty: [16, 28],
        speed: 1.9, sight: vec2(100.0, 50.0), warning_ticks: 28, attack_ticks: 22, rest_ticks: 30, recoil: 1.6 },
    Figures { ids: ["windup", "windup-tough"], ducks: 0.7, width: 26.0, health: [30, 60], bounty: [7, 14],
        speed: 0.8, sight: vec2(300.0, 50.0), warning_ticks: 40, attack_ticks: 80, rest_ticks: 1, recoil: 3.0 },
];

impl Species {
    pub fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|is_tough| Kind::ALL.map(|kind| Self { kind, is_tough }))
    }

    /// What takes its place on the second journey. `turn` counts the stage's enemies, so that they vary.
    pub(super) fn on_second_journey(self, turn: usize) -> Self {
        use Kind::*;
        let kinds: &[Kind] = match self.kind {
            Runner => &[Windup, Lid, Doll],
            Cook => &[Priest, Cook, Butcher],
            Hatchling => &[Runner, Hatchling, Windup],
            Butcher => &[Mimic, Butcher, Lid],
            Lid => &[Doll, Lid, Butcher],
            Windup => &[Windup, Lid],
            Doll => &[Doll, Windup],
            Flyer | Dripper | Priest | Mimic => &[self.kind],
        };
        Self { kind: kinds[turn % kinds.len()], is_tough: true }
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
    /// Its place among the stage's things; `None` if it was raised, or called by a boss.
    #[serde(default)]
    pub(super) thing: Option<u32>,
    /// One that was raised or called pays nothing.
    #[serde(default)]
    pub is_summoned: bool,
    /// Grows by the tick while he is behind a lid, or has his back to a doll.
    #[serde(default)]
    pub unwatched: u8,
}

/// Where an enemy died, for a priest to find.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remains {
    pub species: Species,
    pub at: Vec2,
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
            thing: None,
            is_summoned: false,
            unwatched: 0,
        }
    }

    pub(super) fn summoned(species: Species, at: Vec2) -> Self {
        Self { is_summoned: true, mood: Mood::Rest, ..Self::new(species, at) }
    }

    /// Whether a level shot that flies along `way` would bounce off.
    pub fn is_guarded(&self, way: f32) -> bool {
        match self.species.kind {
            Kind::Lid => way * self.facing() < 0.0,
            Kind::Mimic => matches!(self.mood, Mood::Roam | Mood::Warn),
            Kind::Doll => self.unwatched == 0 && self.mood == Mood::Roam,
            _ => false,
        }
    }

    pub fn is_disguised(&self) -> bool {
        self.species.kind == Kind::Mimic && self.mood == Mood::Roam && self.health == self.species.health()
    }

    /// The remains that it would raise, as a place in the list.
    pub fn would_raise(&self, remains: &[Remains]) -> Option<usize> {
        let is_near = |remains: &Remains| (remains.at - self.at).abs().cmplt(RAISING_PIXELS).all();
        (self.species.kind == Kind::Priest).then(|| remains.iter().position(is_near))?
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, self.species.size())
    }

    pub fn facing(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }
}
