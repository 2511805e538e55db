//! Breakables and caches. Each pays once, ever.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;

const PROP_SIZE: Vec2 = vec2(28.0, 32.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breakable {
    Skull,
    Bones,
    Corpse,
    Vase,
    Stone,
    Crate,
    Barrel,
    Crystal,
    Statue,
    Chest,
}

impl Breakable {
    /// With each one's id, health and worth in the cellar, in the order of the variants.
    pub const ALL: [(Self, &str, u16, u32); 10] = [
        (Self::Skull, "skull", 10, 1),
        (Self::Bones, "bones", 10, 2),
        (Self::Corpse, "corpse", 20, 3),
        (Self::Vase, "vase", 10, 2),
        (Self::Stone, "stone", 30, 3),
        (Self::Crate, "crate", 20, 3),
        (Self::Barrel, "barrel", 20, 4),
        (Self::Crystal, "crystal", 30, 8),
        (Self::Statue, "statue", 50, 10),
        (Self::Chest, "chest", 30, 20),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub kind: Breakable,
    pub at: Vec2,
    pub flash: u8,
    pub(super) health: u16,
    pub(super) thing: u32,
    /// Whether it was broken in an earlier run, and so is empty.
    pub is_empty: bool,
}

impl Prop {
    pub fn new(kind: Breakable, at: Vec2, thing: u32, is_empty: bool) -> Self {
        Self { kind, at, flash: 0, health: Breakable::ALL[kind as usize].2, thing, is_empty }
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, PROP_SIZE)
    }
}

/// A hoard that only an ability reaches. It opens at a touch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    pub at: Vec2,
    pub is_open: bool,
    /// Whether he has come to it in this run, which counts for the grade even if it is empty.
    #[serde(default)]
    pub is_visited: bool,
    pub(super) thing: u32,
}

pub fn cache_area(at: Vec2) -> Area {
    Area::standing(at, PROP_SIZE)
}
