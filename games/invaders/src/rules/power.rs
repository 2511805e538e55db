//! The kinds of power.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    /// Two shots of the ship's in a lane.
    DoubleShot,
    Shield,
}

impl Power {
    /// Its name in the assets.
    pub const fn id(self) -> &'static str {
        match self {
            Power::DoubleShot => "double",
            Power::Shield => "shield",
        }
    }

    pub(super) const fn other(self) -> Self {
        match self {
            Power::DoubleShot => Power::Shield,
            Power::Shield => Power::DoubleShot,
        }
    }
}
