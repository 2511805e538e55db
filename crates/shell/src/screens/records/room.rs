//! Shows one page of the records room at a time.

use kit::{Language, Ui};

use super::calendar::CalendarPage;
use super::daily::DailyPage;
use super::decor::Decor;
use super::entrance::EntrancePage;
use super::jukebox::JukeboxPage;
use super::page::{Destination, Page, Turn, Visit};
use super::players::PlayersPage;
use super::podium::PodiumPage;
use super::scoreboard::ScoreboardPage;
use super::sign_up::SignUpPage;
use super::trophies::TrophiesPage;
use crate::diary::Keeper;
use crate::game::{Day, Game};
use crate::screens::hall::{Exhibit, HallChoice};

pub(crate) struct RecordsRoom {
    decor: Decor,
    destination: Destination,
    /// The destination's, made when it is first shown.
    page: Option<Box<dyn Page>>,
}

impl RecordsRoom {
    /// `None` in a hall with no games.
    pub fn new(games: &[Game], language: Language, destination: Destination) -> Option<Self> {
        Some(Self { decor: Decor::new(games, language)?, destination, page: None })
    }

    /// `now` is in seconds from 1970 by UTC, and `chance` a fresh number. Gives `None` once the player has left.
    pub fn tick(
        &mut self,
        exhibits: &[Exhibit],
        keeper: &mut Keeper,
        (now, chance): (i64, u64),
        ui: &mut Ui,
    ) -> Option<HallChoice> {
        self.decor.draw_wall(ui.canvas);
        let mut visit = Visit { decor: &self.decor, exhibits, keeper, now, today: Day::at(now), chance };
        let page = self.page.get_or_insert_with(|| open(&self.destination, &visit));
        let Some(turn) = page.show(&mut visit, ui) else { return Some(HallChoice::Stay) };
        ui.turned_page = true;
        match turn {
            Turn::To(destination) => (self.destination, self.page) = (destination, None),
            Turn::Ask(choice) => {
                // The list of replays opens over this picture.
                if choice == HallChoice::Replays {
                    self.decor.draw_wall(ui.canvas);
                }
                return Some(choice);
            }
            Turn::Leave => return None,
        }
        Some(HallChoice::Stay)
    }
}

fn open(destination: &Destination, visit: &Visit) -> Box<dyn Page> {
    match destination {
        Destination::Entrance(door) => Box::new(EntrancePage::at(*door)),
        Destination::Today => Box::new(DailyPage::of_today(visit)),
        Destination::Day(day) => Box::new(DailyPage::from_calendar(*day)),
        Destination::After(trial) => match trial.day() {
            Some(day) => Box::new(DailyPage::after(day, trial)),
            None => Box::new(ScoreboardPage::after_a_turn()),
        },
        Destination::Calendar(day) => Box::new(CalendarPage::at(*day)),
        Destination::Trophies => Box::<TrophiesPage>::default(),
        Destination::Jukebox => Box::<JukeboxPage>::default(),
        Destination::Players => Box::<PlayersPage>::default(),
        Destination::WhoIsPlaying => Box::new(PlayersPage::from_the_hall()),
        Destination::SignUp => Box::new(SignUpPage::new(visit)),
        Destination::Scoreboard => Box::<ScoreboardPage>::default(),
        Destination::Podium => Box::<PodiumPage>::default(),
    }
}
