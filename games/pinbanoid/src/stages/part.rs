//! Pinball parts.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use super::shape::{Shape, Touch};

/// Pixels a second.
pub const EJECT_SPEED: f32 = 430.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PartKind {
    Bumper,
    Post,
    /// A triangle whose longest side kicks.
    Sling {
        back: Vec2,
    },
    /// Drops when it is hit.
    Target,
    Spinner,
    /// A switch in an in-lane or out-lane.
    Lane,
    /// One of the lettered lanes, which stay lit.
    Rollover,
    /// A target that stays up.
    Standup,
    /// A switch that only a ball on its way up trips.
    Orbit,
    /// A switch that only a ball fresh from the plunger trips.
    Skill,
    /// Keeps the ball when it is lit, and else gives it back as a hole does.
    Lock {
        eject: Vec2,
    },
    /// Gives the ball back along `eject`, whose length is a share of [`EJECT_SPEED`]; from its twin, if it has one.
    Hole {
        eject: Vec2,
        twin: Option<usize>,
    },
    /// Fires the ball back up an out-lane, and then has to recharge.
    Kicker,
    /// Pulls the ball towards its centre.
    Well,
    /// A box in which the ball is blown along `towards`.
    Wind {
        towards: Vec2,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub kind: PartKind,
    pub at: Vec2,
    /// From the middle to one end of a straight part, or to a corner of a box.
    pub span: Vec2,
    pub radius: f32,
}

impl Part {
    #[inline]
    pub fn line(&self) -> Shape {
        Shape::Segment([self.at - self.span, self.at + self.span])
    }

    #[inline]
    pub fn touch(&self, point: Vec2) -> Touch {
        self.line().touch(self.radius, point)
    }

    pub fn is_solid(&self) -> bool {
        self.kind.is_solid()
    }
}

impl PartKind {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Bumper | Self::Post | Self::Sling { .. } | Self::Target | Self::Standup)
    }
}
