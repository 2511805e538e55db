//! Where a screen can lead. The menu makes the next screen, so that no screen knows another.

use super::script::Scene;
use crate::rules::{Chapter, Setup};

pub(super) enum Destination {
    /// The number of one of the three opening screens.
    Opening(usize),
    Title,
    MapAt(Chapter),
    MapLeaving(Chapter),
    /// The scenes still to show, and the chapter that they follow.
    Scenes(&'static [Scene], Option<Chapter>),
    Levels,
    Songs,
    Options,
    Calibration,
    Credits,
}

pub(super) type Step = kit::Step<Destination, Setup>;
