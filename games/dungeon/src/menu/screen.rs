//! The screens, what each holds while it is open, and what one asks for when it is done.

use kit::{Focus, List, Pager};

use crate::rules::{Door, Grade, Journey, Setup};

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
    /// These three follow the first three bosses.
    Uncle,
    Chef,
    Mother,
    Ending,
    /// The ending for the player who has found every note.
    Dawn,
}

pub struct Story {
    pub(super) tale: Tale,
    pub(super) pager: Pager,
    /// The results that follow it.
    pub(super) after: Option<After>,
}

#[derive(Default)]
pub struct Deeds {
    pub(super) focus: Focus,
    pub(super) page: usize,
}

#[derive(Default)]
pub struct Notes {
    pub(super) list: List,
}

pub struct After {
    pub(super) stage: usize,
    pub(super) journey: Journey,
    pub(super) is_won: bool,
    pub(super) grade: Grade,
    /// If he may start again at a boss's door.
    pub(super) door: Option<Door>,
    pub(super) earned: u32,
    pub(super) spent: u32,

    pub(super) age: u32,
}
