//! The screens, and what one asks for when it is done.

use kit::Pager;

use crate::rules::Setup;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Screen {
    #[default]
    Title,
    Start,
    Seats,
    Practice,
    Tables,
    Story {
        pager: Pager,
        then_plays: bool,
    },
}

pub(super) type Step = kit::Step<Screen, Setup>;
