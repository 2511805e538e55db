//! The records room, and all that it leads to: the daily challenges and their calendar, the trophies, the
//! jukebox, a tournament and the players.

mod calendar;
mod cards;
mod daily;
mod decor;
mod entrance;
mod jukebox;
mod players;
mod podium;
mod scoreboard;
mod sign_up;
mod trial_tag;
mod trophies;
mod words;

use kit::{Language, Ui};

use self::daily::DailyPage;
use self::decor::Decor;
use self::entrance::{Door, EntrancePage};
use self::players::PlayersPage;
use self::scoreboard::ScoreboardPage;
pub(crate) use self::trial_tag::draw_trial_tag;
use super::hall::{Exhibit, HallChoice};
use crate::diary::{Keeper, Trial};
use crate::game::{Day, Game};

pub(crate) struct RecordsRoom {
    decor: Decor,
    page: Page,
}

pub(crate) struct Page(Box<dyn Show>);

/// One tick of a page: it reads the player's moves, and draws over the room's wall.
trait Show {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn>;
}

/// What a page is given.
struct Visit<'a> {
    decor: &'a Decor,
    exhibits: &'a [Exhibit],
    keeper: &'a mut Keeper,
    /// In seconds from 1970, by UTC.
    now: i64,
    today: Day,
    /// A fresh number.
    chance: u64,
}

enum Turn {
    To(Page),
    Ask(HallChoice),
    Leave,
}

impl Turn {
    fn to(page: impl Show + 'static) -> Self {
        Self::To(Page(Box::new(page)))
    }

    fn back_to(door: Door) -> Self {
        Self::to(EntrancePage::at(door))
    }
}

impl Page {
    pub fn entrance() -> Self {
        Self(Box::new(EntrancePage::at(Door::Daily)))
    }

    pub fn who_is_playing() -> Self {
        Self(Box::new(PlayersPage::from_the_hall()))
    }

    /// Where its result shows.
    pub fn after(trial: &Trial) -> Self {
        match trial.day() {
            Some(day) => Self(Box::new(DailyPage::after(day, trial))),
            None => Self(Box::new(ScoreboardPage::after_a_turn())),
        }
    }
}

impl RecordsRoom {
    /// `None` in a hall with no games.
    pub fn new(games: &[Game], language: Language, page: Page) -> Option<Self> {
        Some(Self { decor: Decor::new(games, language)?, page })
    }

    /// `None` once the player has left the room.
    pub fn tick(
        &mut self,
        exhibits: &[Exhibit],
        keeper: &mut Keeper,
        (now, chance): (i64, u64),
        ui: &mut Ui,
    ) -> Option<HallChoice> {
        self.decor.draw_wall(ui.canvas);
        let mut visit = Visit { decor: &self.decor, exhibits, keeper, now, today: Day::at(now), chance };
        let Some(turn) = self.page.0.show(&mut visit, ui) else { return Some(HallChoice::Stay) };
        ui.turned_page = true;
        match turn {
            Turn::To(page) => self.page = page,
            Turn::Ask(choice) => return Some(choice),
            Turn::Leave => return None,
        }
        Some(HallChoice::Stay)
    }
}
