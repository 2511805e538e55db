//! Who takes part in a tournament, and how long each turn is.

use kit::{Rect, Rng, Ui};

use super::cards;
use super::decor::draw_heading;
use super::page::{Destination, Door, Page, Turn, Visit};
use crate::diary::{ENTRANTS, Entrant, Round, TURN_MINUTES, Tournament};
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{BACK_BUTTON, GREEN, THEME, draw_bar, draw_middle, neon};
use crate::screens::online::{Entered, TextEntry};

const CARDS_Y: i32 = 280;
const ABOUT: Rect = Rect::new(24, 62, 912, 44);
const PEOPLE: Rect = Rect { x: 196, w: 240, ..BACK_BUTTON };
const MINUTES: Rect = Rect { x: 456, w: 250, ..BACK_BUTTON };
const USUAL_MINUTES: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Start,
    Card(usize),
    People(i32),
    Minutes(i32),
    Back,
}

pub(super) struct SignUpPage {
    entrants: Vec<Entrant>,
    minutes: u32,
    focus: Option<Action>,
    naming: Option<(usize, TextEntry)>,
}

impl SignUpPage {
    /// With the last tournament's entrants, or else the computer's players.
    pub fn new(visit: &Visit) -> Self {
        let (roster, last) = (&visit.keeper.roster, visit.keeper.diary.tournament.as_ref());
        let named = roster.players().into_iter().filter(|(_, name)| !name.is_empty()).take(*ENTRANTS.end());
        let players = named.map(|(id, name)| Entrant { name: name.to_owned(), look: roster.place_of(id) });
        let entrants = last.map_or_else(|| players.collect(), |last| last.entrants.clone());
        let mut page = Self {
            entrants,
            minutes: last.map_or(USUAL_MINUTES, |last| last.minutes),
            focus: None,
            naming: None,
        };
        page.resize(page.entrants.len(), visit);
        page
    }

    /// Someone new is named for their joystick.
    fn resize(&mut self, count: usize, visit: &Visit) {
        let count = count.clamp(*ENTRANTS.start(), *ENTRANTS.end());
        self.entrants.truncate(count);
        while self.entrants.len() < count {
            let look =
                (0..).find(|look| self.entrants.iter().all(|entrant| entrant.look != *look)).unwrap_or(0);
            self.entrants.push(Entrant { name: visit.decor.stick(look).name.to_owned(), look });
        }
    }

    fn start(&self, visit: &mut Visit) {
        let mut rng = Rng::new(visit.chance);
        let games = visit.decor.cabinets.iter().filter(|cabinet| cabinet.game.repertoire().is_some());
        let mut rounds: Vec<_> =
            games.map(|cabinet| Round { game: cabinet.id.to_owned(), number: rng.bits() }).collect();
        rng.shuffle(&mut rounds);
        // It must count as later than the last one, whatever the clock says.
        let began = visit
            .keeper
            .diary
            .tournament
            .as_ref()
            .map_or(visit.now, |last| visit.now.max(last.began.saturating_add(1)));
        let (entrants, minutes) = (self.entrants.clone(), self.minutes);
        visit.keeper.diary.tournament =
            Some(Tournament { began, entrants, minutes, rounds, turns: Vec::new(), is_celebrated: false });
    }

    fn draw(&self, visit: &Visit, ui: &mut Ui) -> Vec<Button<Action>> {
        draw_heading(&ui.tr("records-tournament"), ui.canvas);
        draw_middle(ui.canvas, &ui.tr("tournament-about"), ABOUT, neon(15, THEME.ink));
        let mut all = vec![Button::main(Action::Start, ui.tr("tournament-start"), true)];
        for (index, Entrant { name, look }) in self.entrants.iter().enumerate() {
            let area = cards::place(index, self.entrants.len(), CARDS_Y);
            cards::draw_person(name, *look, area, self.focus == Some(Action::Card(index)), visit.decor, ui);
            all.push(Button::new(Action::Card(index), area, Face::Own));
        }
        draw_bar(ui, "", GREEN);
        let (people, minutes) = (self.entrants.len().to_string(), format!("{} min", self.minutes));
        all.extend(Button::stepper(Action::People, PEOPLE, &ui.tr("tournament-people"), &people, ui.canvas));
        all.extend(Button::stepper(
            Action::Minutes,
            MINUTES,
            &ui.tr("tournament-turn-length"),
            &minutes,
            ui.canvas,
        ));
        all.push(Button::back(Action::Back, ui.tr("ui-back")));
        all
    }
}

impl Page for SignUpPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        if let Some((index, entry)) = &mut self.naming {
            if let Entered::Text(name) = entry.tick(ui)? {
                self.entrants[*index].name = name;
            }
            (self.naming, ui.turned_page) = (None, true);
            return None;
        }
        let all = self.draw(visit, ui);
        match buttons::show(&all, &mut self.focus, ui).or(buttons::goes_back(ui).then_some(Action::Back))? {
            Action::Start => {
                self.start(visit);
                return Some(Turn::To(Destination::Scoreboard));
            }
            Action::Card(index) => {
                let mut others: Vec<_> = self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
                let name = others.remove(index);
                let entry = TextEntry::person(["online-name", "players-name-about"], &name, others);
                (self.naming, ui.turned_page) = (Some((index, entry)), true);
            }
            Action::People(way) => {
                self.resize(self.entrants.len().saturating_add_signed(way as isize), visit)
            }
            Action::Minutes(way) => {
                self.minutes =
                    self.minutes.saturating_add_signed(way).clamp(*TURN_MINUTES.start(), *TURN_MINUTES.end());
            }
            Action::Back => return Some(Turn::back_to(Door::Tournament)),
        }
        None
    }
}
