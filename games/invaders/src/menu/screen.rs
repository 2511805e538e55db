//! The menu's screens, and what one answers after a tick.

use kit::Device;

use crate::rules::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Arcade,
    Classic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Title,
    Mode(Mode),
    /// With the devices that have joined.
    Pair(Mode, [Option<Device>; 2]),
    Practice,
    Guide,
}

pub(super) type Step = kit::Step<Screen, Setup>;
