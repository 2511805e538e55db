//! The records room, and all that it leads to: the daily challenges and their calendar, the trophies, the
//! jukebox, a tournament and the players.

mod calendar;
mod cards;
mod daily;
mod decor;
mod entrance;
mod jukebox;
mod page;
mod players;
mod podium;
mod room;
mod scoreboard;
mod sign_up;
mod trial_tag;
mod trophies;
mod words;

pub(crate) use self::page::{Destination, Door};
pub(crate) use self::room::RecordsRoom;
pub(crate) use self::trial_tag::{draw_points_tag, draw_trial_tag};
