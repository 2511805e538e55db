//! The menu's screens, and what one answers after a tick.

use crate::rules::Setup;

#[derive(Clone, Copy, Default)]
pub(super) enum Screen {
    #[default]
    Title,
    Enemies,
}

pub(super) type Step = kit::Step<Screen, Setup>;
