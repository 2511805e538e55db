//! The screens, what each holds while it is open, and what one asks for when it is done.

use kit::{Focus, List, Pager};

use crate::rules::Setup;

#[derive(Default)]
pub(super) enum Screen {
    #[default]
    Title,
    Gore(GoreNotice),
    Story(Story),
    Credits,
    Select,
    /// With whether it was entered from the stage select.
    Store(bool),
    Deeds(Deeds),
    Notes(Notes),
    OwnMaps,
    After(After),
}

pub(super) type Step = kit::Step<Screen, Setup>;

#[derive(Default)]
pub struct GoreNotice {
    pub(super) list: Option<List>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tale {
    Opening,
    Ending,
}

pub struct Story {
    pub(super) tale: Tale,
    pub(super) pager: Pager,
}

#[derive(Default)]
pub struct Deeds {
    pub(super) focus: Focus,
}

#[derive(Default)]
pub struct Notes {
    pub(super) list: List,
}

pub struct After {
    pub(super) stage: usize,
    pub(super) is_won: bool,
    pub(super) is_record: bool,
    pub(super) earned: u32,
    pub(super) spent: u32,
    pub(super) ticks: u32,
    pub(super) age: u32,
}
