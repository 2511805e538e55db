//! What the hall remembers of a player besides each game's progress.

mod book;
mod dailies;
mod keeper;
mod tournament;
mod trial;

pub(crate) use self::book::Diary;
pub(crate) use self::dailies::DayResult;
pub(crate) use self::keeper::Keeper;
pub(crate) use self::tournament::{ENTRANTS, Entrant, Round, Standing, TURN_MINUTES, Tournament};
pub(crate) use self::trial::{Showing, Stake, Trial};
