//! The shots of a table: what a player aims at, and what missions ask for.

use kit::Vec2;
use serde::{Deserialize, Serialize};

pub const MOST_SHOTS: usize = u16::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotKind {
    Ramp,
    Orbit,
    Lock,
    Scoop,
    Standup,
    /// All the drop targets.
    Targets,
    /// Any bumper, any spinner, and all the lettered lanes. These count only as steps of a mission.
    Bumpers,
    Spinners,
    Lanes,
}

impl ShotKind {
    pub const fn id(self) -> &'static str {
        ["ramp", "orbit", "lock", "scoop", "standup", "targets", "bumpers", "spinners", "lanes"]
            [self as usize]
    }

    /// It scores, and joins a combo.
    pub const fn is_aimed(self) -> bool {
        !matches!(self, Self::Bumpers | Self::Spinners | Self::Lanes)
    }

    /// It stands for all the parts of one kind.
    pub const fn is_group(self) -> bool {
        matches!(self, Self::Targets) || !self.is_aimed()
    }

    /// The ball comes back from it at once, so it carries jackpots and the antivirus.
    pub const fn flows(self) -> bool {
        matches!(self, Self::Ramp | Self::Orbit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub kind: ShotKind,
    /// Its place among the ramps if it is one, and else among the parts.
    pub source: usize,
    /// Where the ball goes in.
    pub mouth: Vec2,
}

/// Some of a table's shots, or of a mission's steps, by their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Set(u16);

impl Set {
    pub const EMPTY: Self = Self(0);

    pub fn has(self, index: usize) -> bool {
        index < MOST_SHOTS && self.0 >> index & 1 == 1
    }

    pub fn with(self, index: usize) -> Self {
        if index < MOST_SHOTS { Self(self.0 | 1 << index) } else { self }
    }

    pub fn without(self, index: usize) -> Self {
        self.iter().filter(|other| *other != index).collect()
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..MOST_SHOTS).filter(move |index| self.has(*index))
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, Self::with)
    }
}
