//! Who is playing: choosing, adding, renaming and removing the computer's players.

use kit::{List, Rect, Ui};
use store::{MOST_PLAYERS, PlayerId, Roster};

use super::cards;
use super::decor::draw_heading;
use super::page::{Door, Page, Turn, Visit};
use crate::screens::online::buttons::{self, Button, Face};
use crate::screens::online::look::{BACK_BUTTON, CYAN, THEME, draw_bar, draw_middle, neon};
use crate::screens::online::{Entered, TextEntry};
use crate::screens::question::Question;

const CARDS_Y: i32 = 262;
const ABOUT: Rect = Rect::new(24, 60, 912, 36);
const RENAME_BUTTON: Rect = Rect { x: 548, w: 190, ..BACK_BUTTON };
const REMOVE_BUTTON: Rect = Rect { x: 754, w: 190, ..BACK_BUTTON };
const QUESTION_WIDTH: i32 = 560;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Card(PlayerId),
    Add,
    Rename,
    Remove,
    Back,
}

/// What a press on a card does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Choose,
    Rename,
    Remove,
}

enum Asking {
    /// The name of whoever has played alone so far, before that of a second player.
    OwnName(TextEntry),
    NewName(TextEntry),
    OtherName(PlayerId, TextEntry),
    Sure(PlayerId, List),
}

#[derive(Default)]
pub(super) struct PlayersPage {
    focus: Option<Action>,
    purpose: Purpose,
    asking: Option<Asking>,
    is_from_the_hall: bool,
}

fn name_entry(messages: [&'static str; 2], of: Option<PlayerId>, roster: &Roster) -> TextEntry {
    let others =
        roster.players().into_iter().filter(|(id, _)| Some(*id) != of).map(|(_, name)| name.to_owned());
    TextEntry::person(messages, of.map_or("", |id| roster.name_of(id)), others.collect())
}

fn ask_new_name(roster: &Roster) -> Asking {
    Asking::NewName(name_entry(["players-new", "players-new-about"], None, roster))
}

impl PlayersPage {
    pub fn from_the_hall() -> Self {
        Self { is_from_the_hall: true, ..Self::default() }
    }

    /// Gives what is still to be asked.
    fn ask(&mut self, mut asking: Asking, visit: &mut Visit, ui: &mut Ui) -> Option<Asking> {
        let roster = &mut visit.keeper.roster;
        let entered = match &mut asking {
            Asking::OwnName(entry) | Asking::NewName(entry) | Asking::OtherName(_, entry) => entry.tick(ui),
            Asking::Sure(id, list) => {
                let about = [ui.tr_with("players-remove-about", &[("name", roster.name_of(*id).into())])];
                let (title, answers) =
                    (ui.tr("pause-sure"), [ui.tr("players-keep"), ui.tr("players-remove")]);
                let answer = Question { title, paragraphs: &about, answers: &answers, width: QUESTION_WIDTH }
                    .show(list, ui, &THEME);
                if answer == Some(1) {
                    roster.remove(*id);
                }
                answer.map(|_| Entered::Nothing)
            }
        };
        let Some(entered) = entered else { return Some(asking) };
        ui.turned_page = true;
        let Entered::Text(name) = entered else { return None };
        match asking {
            Asking::OwnName(_) => {
                roster.rename(PlayerId::FIRST, &name);
                return Some(ask_new_name(roster));
            }
            Asking::NewName(_) => {
                self.focus = Some(Action::Card(roster.add(PlayerId(visit.chance as u32), &name)))
            }
            Asking::OtherName(id, _) => roster.rename(id, &name),
            Asking::Sure(..) => {}
        }
        None
    }

    fn draw_cards(&self, visit: &Visit, ui: &mut Ui) -> Vec<Button<Action>> {
        let (roster, mut all) = (&visit.keeper.roster, Vec::new());
        let players = roster.players();
        let has_room = players.len() < MOST_PLAYERS && self.purpose == Purpose::Choose;
        let count = players.len() + usize::from(has_room);
        for (index, (id, name)) in players.into_iter().enumerate() {
            let (area, action) = (cards::place(index, count, CARDS_Y), Action::Card(id));
            let name = if name.is_empty() { ui.tr("players-you") } else { name.to_owned() };
            cards::draw_person(&name, roster.place_of(id), area, self.focus == Some(action), visit.decor, ui);
            if id == roster.chosen {
                ui.canvas.draw(visit.decor.art.sprite("tick"), area.right() - 18, area.y + 18);
            }
            let is_enabled = (self.purpose, id) != (Purpose::Remove, PlayerId::FIRST);
            all.push(Button { is_enabled, ..Button::new(action, area, Face::Own) });
        }
        if has_room {
            let area = cards::place(count - 1, count, CARDS_Y);
            cards::draw_plus(&ui.tr("players-new"), area, self.focus == Some(Action::Add), ui);
            all.push(Button::new(Action::Add, area, Face::Own));
        }
        all
    }

    fn act(&mut self, action: Action, roster: &mut Roster) -> Option<Turn> {
        match (action, std::mem::take(&mut self.purpose)) {
            (Action::Card(id), Purpose::Choose) => {
                roster.chosen = id;
                return Some(Turn::Leave);
            }
            (Action::Card(id), Purpose::Rename) => {
                self.asking = Some(Asking::OtherName(
                    id,
                    name_entry(["players-rename", "players-name-about"], Some(id), roster),
                ));
            }
            (Action::Card(id), Purpose::Remove) => self.asking = Some(Asking::Sure(id, List::default())),
            (Action::Add, _) if roster.name_of(PlayerId::FIRST).is_empty() => {
                self.asking = Some(Asking::OwnName(name_entry(
                    ["online-name", "players-own-about"],
                    Some(PlayerId::FIRST),
                    roster,
                )));
            }
            (Action::Add, _) => self.asking = Some(ask_new_name(roster)),
            (Action::Rename, _) => (self.purpose, self.focus) = (Purpose::Rename, None),
            (Action::Remove, _) => (self.purpose, self.focus) = (Purpose::Remove, None),
            (Action::Back, Purpose::Choose) if self.is_from_the_hall => return Some(Turn::Leave),
            (Action::Back, Purpose::Choose) => return Some(Turn::back_to(Door::Players)),
            (Action::Back, _) => {}
        }
        None
    }
}

impl Page for PlayersPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        if let Some(asking) = self.asking.take() {
            self.asking = self.ask(asking, visit, ui);
            return None;
        }
        self.focus.get_or_insert(Action::Card(visit.keeper.roster.chosen));
        let (heading, about) = match self.purpose {
            Purpose::Choose => (ui.tr("players-who"), ui.tr("players-about")),
            Purpose::Rename => (ui.tr("players-rename-whom"), String::new()),
            Purpose::Remove => (ui.tr("players-remove-whom"), ui.tr("players-first-stays")),
        };
        draw_heading(&heading, ui.canvas);
        draw_middle(ui.canvas, &about, ABOUT, neon(15, THEME.ink));
        let mut all = self.draw_cards(visit, ui);
        draw_bar(ui, "", CYAN);
        all.push(Button::back(Action::Back, ui.tr("ui-back")));
        if self.purpose == Purpose::Choose {
            all.push(Button::new(Action::Rename, RENAME_BUTTON, Face::Words(ui.tr("players-rename"))));
        }
        if self.purpose == Purpose::Choose && visit.keeper.roster.players().len() > 1 {
            all.push(Button::new(Action::Remove, REMOVE_BUTTON, Face::Words(ui.tr("players-remove"))));
        }
        let action =
            buttons::show(&all, &mut self.focus, ui).or(buttons::goes_back(ui).then_some(Action::Back))?;
        ui.turned_page = true;
        self.act(action, &mut visit.keeper.roster)
    }
}
