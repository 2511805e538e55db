//! Where a screen can lead. The menu makes the next screen, so that no screen knows another.

use super::script::Scene;
use crate::rules::{Chapter, Setup};

pub(super) enum Destination {
    /// The number of one of the three opening screens.
    Opening(usize),
    Title,
    MapAt(Chapter, Purpose),
    MapLeaving(Chapter),
    /// The scenes still to show, and the chapter that they follow.
    Scenes(&'static [Scene], Option<Chapter>),
    Level(Chapter, Purpose),
    Songs,
    Options,
    Calibration,
    Credits,
}

/// What a gate of the map leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Straight into the level, until it is cleared.
    Story,
    /// To the level's choices and rankings.
    Levels,
}

pub(super) type Step = kit::Step<Destination, Setup>;
