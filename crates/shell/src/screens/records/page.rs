//! What a page of the records room is given, and what it may answer.

use kit::{Ui, ticks};

use super::decor::Decor;
use crate::diary::{Keeper, Trial};
use crate::game::Day;
use crate::screens::hall::{Exhibit, HallChoice};

/// After a run, presses are not heeded for this long, since the player may still be firing.
pub(super) const HEEDLESS_TICKS: u32 = ticks(0.8);

pub(super) trait Page {
    /// One tick: it reads the player's moves, and draws over the room's wall.
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn>;
}

pub(super) struct Visit<'a> {
    pub decor: &'a Decor,
    pub exhibits: &'a [Exhibit],
    pub keeper: &'a mut Keeper,
    /// In seconds from 1970, by UTC.
    pub now: i64,
    pub today: Day,
    /// A fresh number.
    pub chance: u64,
}

pub(super) enum Turn {
    To(Destination),
    Ask(HallChoice),
    Leave,
}

impl Turn {
    pub fn back_to(door: Door) -> Self {
        Self::To(Destination::Entrance(door))
    }
}

/// One of the things that stand in the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Door {
    Daily,
    Tournament,
    Replays,
    Jukebox,
    Calendar,
    Trophies,
    Players,
}

pub(crate) enum Destination {
    /// The room itself, with that thing in focus.
    Entrance(Door),
    Today,
    /// A day's challenges, chosen in the calendar.
    Day(Day),
    /// Where the result of a try shows.
    After(Trial),
    Calendar(Day),
    Trophies,
    Jukebox,
    Players,
    /// The same, straight from the hall and back to it.
    WhoIsPlaying,
    SignUp,
    Scoreboard,
    Podium,
}
