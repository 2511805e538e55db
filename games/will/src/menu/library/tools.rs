//! The rows under the song in focus, which order the list and add to it.

use kit::{List, Nav, Rect, Row, Theme, Ui, Value};

use super::catalogue::Catalogue;
use super::entry::file_name;
use super::shelf::Shelf;
use super::side::PANEL;
use crate::collection::{Collection, Order};
use crate::stages::song::drawable;
use crate::view::palette::{THEME, font};

pub(super) const AREA: Rect = Rect::new(PANEL.x + 20, PANEL.y + 138, PANEL.w - 44, 228);
const SMALL_THEME: Theme = Theme { font: font(15), ..THEME };

#[derive(Clone, PartialEq)]
enum Tool {
    AddSongs,
    AddFolder,
    Sort,
    OnlyFavourites,
    Search,
    SoundFont,
    OpenFolder,
    /// A copy that the browser holds, by its name.
    Remove(String),
    /// A folder or a file that was added from elsewhere. It stays where it is.
    Forget(String),
}

pub(super) enum Outcome {
    Rearranged,
    Search,
}

#[derive(Default)]
pub(super) struct Tools {
    list: List,
    /// The folders and files that were added from elsewhere.
    pub links: Vec<String>,
    /// What a second press will carry out.
    armed: Option<Tool>,
}

fn last_name(path: &str) -> String {
    drawable(file_name(path), "")
}

/// Its last name, after the nearest folder that tells it from the others of that name.
fn short_name(path: &str, all: &[String]) -> String {
    fn names(path: &str) -> impl Iterator<Item = &str> {
        path.rsplit(['/', '\\']).filter(|name| !name.is_empty())
    }
    let shared = |other: &String| names(path).zip(names(other)).take_while(|(a, b)| a == b).count();
    let shared = all.iter().filter(|other| *other != path).map(shared).max().unwrap_or(0);
    match (shared, names(path).nth(shared)) {
        (0, _) => file_name(path).to_owned(),
        (1, Some(folder)) => format!("{folder}/{}", file_name(path)),
        (_, Some(folder)) => format!("{folder}/…/{}", file_name(path)),
        (_, None) => path.to_owned(),
    }
}

impl Tools {
    /// While they lack the keys, they are drawn with no row in focus.
    pub fn show(
        &mut self,
        has_keys: bool,
        (shelf, catalogue): (&mut Shelf, &Catalogue),
        songs: &mut Collection,
        ui: &mut Ui,
    ) -> Option<Outcome> {
        let tools = self.offered(shelf, catalogue, ui);
        let rows: Vec<_> = tools.iter().map(|tool| self.row(tool, shelf, songs, ui)).collect();
        self.armed.take_if(|armed| !has_keys || tools.get(self.list.focus) != Some(armed));
        if !has_keys {
            self.list = List::default();
            List::draw_at_rest(ui, AREA, &rows, &SMALL_THEME);
            return None;
        }
        // Left leads back to the songs, so a choice goes only forwards from the keys.
        let nav = Nav { step: ui.nav.step.max(kit::ivec2(0, -1)), ..ui.nav.clone() };
        let mut inner = Ui::new(ui.canvas, ui.view, &nav, ui.cues, ui.host, ui.tick);
        let pick = self.list.show(&mut inner, AREA, &rows, &SMALL_THEME)?;
        match &tools[pick.row] {
            Tool::AddSongs => ui.host.choose_files(ui.tr("songs-add")),
            Tool::AddFolder => ui.host.choose_folder(ui.tr("songs-add-folder")),
            Tool::OpenFolder => ui.host.reveal_folder(),
            Tool::Search => return Some(Outcome::Search),
            Tool::Sort => {
                songs.order = Order::ALL[pick.cycle(songs.order as usize, Order::ALL.len())];
                return Some(Outcome::Rearranged);
            }
            Tool::OnlyFavourites => {
                shelf.only_favourites ^= true;
                return Some(Outcome::Rearranged);
            }
            Tool::SoundFont => {
                let fonts: Vec<_> = catalogue.sound_fonts.iter().map(|font| file_name(font)).collect();
                let place = fonts.iter().position(|font| Some(*font) == songs.sound_font.as_deref());
                songs.sound_font = fonts
                    .get(pick.cycle(place.unwrap_or(fonts.len()), fonts.len() + 1))
                    .map(|font| (*font).to_owned());
            }
            tool @ (Tool::Remove(name) | Tool::Forget(name)) => match self.armed.take() {
                Some(_) => {
                    ui.host.remove_file(name);
                    self.links = ui.host.links();
                }
                None => self.armed = Some(tool.clone()),
            },
        }
        None
    }

    fn offered(&self, shelf: &Shelf, catalogue: &Catalogue, ui: &Ui) -> Vec<Tool> {
        let has_folders = !ui.host.holds_copies();
        let mut tools = vec![Tool::AddSongs];
        tools.extend(has_folders.then_some(Tool::AddFolder));
        tools.extend([Tool::Sort, Tool::OnlyFavourites, Tool::Search]);
        tools.extend((!catalogue.sound_fonts.is_empty()).then_some(Tool::SoundFont));
        tools.extend(has_folders.then_some(Tool::OpenFolder));
        let focused = shelf.focused().map(|song| &song.file);
        if has_folders {
            // Of the songs that were added one by one, only that in focus has a row.
            let is_offered = |link: &&String| Some(*link) == focused || !catalogue.lists(link);
            tools.extend(self.links.iter().filter(is_offered).cloned().map(Tool::Forget));
        } else {
            tools.extend(focused.into_iter().chain(&catalogue.sound_fonts).cloned().map(Tool::Remove));
        }
        tools
    }

    fn row(&self, tool: &Tool, shelf: &Shelf, songs: &Collection, ui: &Ui) -> Row {
        match tool {
            Tool::Forget(_) if self.armed.as_ref() == Some(tool) => Row::button(ui.tr("songs-forget-again")),
            _ if self.armed.as_ref() == Some(tool) => Row::button(ui.tr("files-remove-again")),
            Tool::AddSongs => Row::button(ui.tr("songs-add")),
            Tool::AddFolder => Row::button(ui.tr("songs-add-folder")),
            Tool::OpenFolder => Row::button(ui.tr("songs-open-folder")),
            Tool::Search => Row::button(ui.tr("songs-search")),
            Tool::Sort => {
                Row::with(ui.tr("songs-sort"), Value::Choice(ui.tr(&format!("sort-{}", songs.order.id()))))
            }
            Tool::OnlyFavourites => {
                Row::with(ui.tr("songs-favourites"), Value::Switch(shelf.only_favourites))
            }
            Tool::SoundFont => {
                let name = songs.sound_font.as_deref().map_or_else(|| ui.tr("songs-own-sound"), last_name);
                Row::with(ui.tr("songs-sound-font"), Value::Choice(name))
            }
            Tool::Remove(name) => {
                Row::button(ui.tr_with("songs-remove", &[("name", (&last_name(name)).into())]))
            }
            Tool::Forget(name) => Row::button(ui.tr_with(
                "songs-forget",
                &[("name", (&drawable(&short_name(name, &self.links), "…")).into())],
            )),
        }
    }
}

#[test]
fn folders_of_one_name_are_told_apart() {
    let all =
        ["/home/ana/Music/", "/usb/Music", "/x/old/Rock", "D:\\old\\Rock", "/usb/Jazz"].map(String::from);
    let names = all.each_ref().map(|path| short_name(path, &all));
    assert_eq!(names, ["ana/Music", "usb/Music", "x/…/Rock", "D:/…/Rock", "Jazz"]);
}
