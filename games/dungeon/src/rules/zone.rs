//! Set pieces, each of which happens in a box of the stage: an ambush, a flood or a chase.

use kit::{Vec2, ticks};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::enemy::Enemy;

/// An ambush sends its enemies this many at a time.
pub(super) const WAVE_SIZE: usize = 3;
/// Their places glow for this long first.
pub(super) const WAVE_WARNING_TICKS: u32 = ticks(0.9);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ZoneKind {
    Ambush,
    Flood,
    ChaseRight,
    ChaseLeft,
}

impl ZoneKind {
    pub const ALL: [Self; 4] = [Self::Ambush, Self::Flood, Self::ChaseRight, Self::ChaseLeft];

    pub const fn id(self) -> &'static str {
        ["ambush", "flood", "chase-right", "chase-left"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub kind: ZoneKind,
    pub area: Area,
}

impl Zone {
    /// How many pixels `point` lies past the side from which its flood or chase comes.
    pub fn depth(self, point: Vec2) -> f32 {
        match self.kind {
            ZoneKind::Flood => self.area.max.y - point.y,
            ZoneKind::ChaseLeft => self.area.max.x - point.x,
            ZoneKind::ChaseRight | ZoneKind::Ambush => point.x - self.area.min.x,
        }
    }

    pub fn length(self) -> f32 {
        self.depth(self.area.min).max(self.depth(self.area.max))
    }
}

/// A room that locks until its enemies are dead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ambush {
    pub area: Area,
    /// Those that have yet to come, in their order.
    pub waiting: Vec<Enemy>,
    pub is_sprung: bool,
    /// Ticks for which the room has been empty.
    pub(super) lull: u32,
    /// Ticks since the last wave came.
    pub(super) age: u32,
}

impl Ambush {
    pub fn new(area: Area) -> Self {
        Self { area, waiting: Vec::new(), is_sprung: false, lull: 0, age: 0 }
    }

    /// Those that are about to appear.
    pub fn coming(&self) -> impl Iterator<Item = &Enemy> {
        self.waiting.iter().take(if self.lull > 0 { WAVE_SIZE } else { 0 })
    }
}

/// A flood or a chase that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surge {
    pub zone: Zone,
    /// How far it has come, as a [`Zone::depth`].
    pub reach: f32,
    /// It falls back, and does no harm, after it has caught him or lost him.
    pub is_ebbing: bool,
}
