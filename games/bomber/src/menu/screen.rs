//! The screens, and what one asks for when it is done.

use crate::rules::Setup;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Title,
    Campaign,
    Seats,
    Picker,
    Online,
    /// The picker, for an online lobby.
    HostPicker,
    OwnMaps,
    Guide,
}

pub(super) type Step = kit::Step<Screen, Setup>;
