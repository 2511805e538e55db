//! The pet at his side: one fetches money, one shoots, one stops missiles.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

pub(super) const PERCH: Vec2 = vec2(-34.0, -58.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PetKind {
    Collector,
    Shooter,
    Shield,
}

impl PetKind {
    pub fn id(self) -> &'static str {
        ["collector", "shooter", "shield"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pet {
    pub kind: PetKind,
    pub at: Vec2,
    pub before: Vec2,
    /// Ticks until it can shoot or block again.
    pub rest: u32,
}

impl Pet {
    pub fn new(kind: PetKind, hero: Vec2) -> Self {
        Self { kind, at: hero + PERCH, before: hero + PERCH, rest: 0 }
    }

    pub fn collects_at(self) -> Option<Vec2> {
        (self.kind == PetKind::Collector).then_some(self.at)
    }
}
