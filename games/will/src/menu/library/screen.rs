//! One tick of the list. It lasts as long as the game's menu, and so keeps its place after a level.

use std::rc::Rc;

use kit::{Pace, Playhead, Refusal, Ui, ticks};

use super::catalogue::Catalogue;
use super::entry::{Entry, file_name};
use super::letters::Letters;
use super::preview::Preview;
use super::rows::{self, Act};
use super::shelf::Shelf;
use super::side;
use super::tools::{self, Outcome, Tools};
use crate::collection::Order;
use crate::menu::listening::Wanted;
use crate::menu::page::Page;
use crate::stages::song::Recorded;
use crate::view::palette::THEME;

const LONGEST_SEARCH: usize = 40;
/// While files are being looked into, the list is put in order again only this often.
const TICKS_AN_ARRANGING: u32 = ticks(0.4);

pub(in crate::menu) enum Wish {
    Open(Wanted),
    Back,
}

/// What up, down and confirm work on.
#[derive(Default)]
enum Keys {
    #[default]
    Songs,
    Tools,
    Letters(Letters),
}

#[derive(Default)]
pub(in crate::menu) struct Library {
    catalogue: Catalogue,
    shelf: Shelf,
    preview: Preview,
    tools: Tools,
    keys: Keys,
    /// The song that is being opened from here.
    opened: Option<Rc<Entry>>,
    /// A file that was dropped, which gets the focus once it is listed.
    awaited: Option<String>,
}

impl Library {
    pub fn show(&mut self, page: &mut Page) -> Option<Wish> {
        page.draw_backdrop(&page.ui.tr("menu-songs"));
        self.follow_files(page);
        let search = self.shelf.search.clone();
        let opens = self.type_search(page.ui);
        self.move_keys(page.ui);
        let has_keys = matches!(self.keys, Keys::Songs);
        let act = rows::work(&mut self.shelf, has_keys, page.ui).or((opens && has_keys).then_some(Act::Open));
        self.play_preview(page);

        rows::draw(&self.shelf, has_keys, self.catalogue.unread(), page);
        side::draw(self.shelf.focused().map(|song| &**song), self.preview.cover.as_ref(), page);
        let mut is_rearranged = self.show_tools(page);
        let ui = &mut *page.ui;
        let hearts =
            ui.foot_button(&ui.view.prompts.extra, &ui.tr("songs-favourite"), &THEME) || ui.nav.extra;
        if let Some(id) = self.shelf.focused().and_then(|song| song.id())
            && (hearts || matches!(act, Some(Act::Heart)))
        {
            page.progress.songs.toggle_favourite(id);
            ui.cues.sound("ui-confirm");
            self.catalogue.has_changed = true;
        }
        let leaves = ui.back_button(&THEME) && self.back_out();
        is_rearranged |= self.shelf.search != search;
        if is_rearranged {
            // A search that is cleared leaves the focus on what was found.
            if self.shelf.search.len() >= search.len() {
                self.shelf.rewind();
            }
            self.shelf.arrange(&self.catalogue, &page.progress.songs);
        }
        let wish = if leaves { Wish::Back } else { Wish::Open(self.open(act, ui)?) };
        self.catalogue.save(ui);
        Some(wish)
    }

    pub fn await_file(&mut self, file_name: &str) {
        (self.awaited, self.opened) = (Some(file_name.to_owned()), None);
        (self.shelf.search, self.shelf.only_favourites) = (String::new(), false);
        self.catalogue.has_changed = true;
    }

    /// The song that was opened has been heard through, so its length and tempo are no longer estimates.
    pub fn learn(&mut self, heard: &Recorded, ui: &mut Ui) {
        let Some(song) = &self.opened else { return };
        let bpm = if heard.has_own_beat() { heard.found_grid().bpm().round() as u16 } else { 0 };
        let seconds = heard.summary.seconds;
        self.catalogue.revise(song, |summary| (summary.seconds, summary.bpm) = (seconds, Some(bpm)));
        self.catalogue.save(ui);
    }

    /// The song that was opened cannot be played.
    pub fn learn_fault(&mut self, fault: &Refusal) {
        // A drive may come back.
        if let Some(song) = self.opened.as_ref().filter(|_| fault.message != "refusal-unreadable") {
            self.catalogue.set_fault(song, fault.clone());
        }
    }

    /// For when a song's best score or its beat may have changed.
    pub fn rearrange(&mut self) {
        self.catalogue.has_changed = true;
    }

    #[cfg(test)]
    pub fn file_names(&self) -> Vec<&str> {
        self.shelf.songs.iter().map(|song| song.file_name()).collect()
    }

    fn follow_files(&mut self, page: &mut Page) {
        let (ui, was_empty) = (&mut *page.ui, self.shelf.songs.is_empty());
        let is_new = self.catalogue.follow(ui);
        let is_due = is_new || ui.tick.is_multiple_of(TICKS_AN_ARRANGING) || page.seconds < 0.05;
        if is_due {
            // A folder can be added and bring no new song.
            self.tools.links = ui.host.links();
        }
        if is_due && std::mem::take(&mut self.catalogue.has_changed) {
            self.shelf.arrange(&self.catalogue, &page.progress.songs);
            let is_awaited = |song: &Rc<Entry>| Some(file_name(&song.file)) == self.awaited.as_deref();
            if let Some(place) =
                self.awaited.as_ref().and_then(|_| self.shelf.songs.iter().position(is_awaited))
            {
                self.shelf.go_to(place);
                (self.awaited, self.keys) = (None, Keys::Songs);
            }
        }
        if self.shelf.songs.is_empty() && self.shelf.search.is_empty() && matches!(self.keys, Keys::Songs) {
            self.keys = Keys::Tools;
        } else if was_empty && is_new && !self.shelf.songs.is_empty() {
            self.keys = Keys::Songs;
        }
        let all = if page.progress.songs.order == Order::Tempo { &self.shelf.songs[..] } else { &[] };
        self.catalogue.find_tempos(self.shelf.focused().into_iter().chain(all), ui);
    }

    /// Says whether Space was pressed with no search begun, which confirms as it does elsewhere.
    fn type_search(&mut self, ui: &mut Ui) -> bool {
        let opens = self.shelf.search.is_empty() && ui.nav.typed == " ";
        if opens {
            ui.typing = true;
        } else {
            ui.edit(&mut self.shelf.search, LONGEST_SEARCH);
        }
        if !opens && !ui.nav.typed.is_empty() {
            self.keys = Keys::Songs;
        }
        opens
    }

    fn move_keys(&mut self, ui: &mut Ui) {
        let points = ui.nav.pointer_moved || ui.nav.click;
        self.keys = match self.keys {
            _ if ui.nav.clicked(rows::SEARCH) => Keys::Letters(Letters::default()),
            Keys::Letters(_) => return,
            Keys::Songs if ui.nav.step.x > 0 || points && tools::AREA.contains(ui.nav.pointer) => Keys::Tools,
            Keys::Tools if self.shelf.songs.is_empty() => return,
            Keys::Tools if ui.nav.step.x < 0 || points && rows::is_pointed_at(ui) => Keys::Songs,
            _ => return,
        };
        ui.cues.sound("ui-move");
    }

    fn play_preview(&mut self, page: &mut Page) {
        let Some(song) = self.shelf.focused() else { return self.preview = Preview::default() };
        if let Some(fault) = self.preview.follow(song, page.ui) {
            self.catalogue.set_fault(song, fault);
        }
        page.ui.music =
            self.preview.piece.clone().map(|piece| Playhead { piece, pace: Pace::Looping { speed: 1.0 } });
    }

    /// Says whether the list has to be put in another order.
    fn show_tools(&mut self, page: &mut Page) -> bool {
        if let Keys::Letters(letters) = &mut self.keys {
            letters.show(&mut self.shelf.search, page.ui);
            return false;
        }
        let (has_keys, list) = (matches!(self.keys, Keys::Tools), (&mut self.shelf, &self.catalogue));
        let outcome = self.tools.show(has_keys, list, &mut page.progress.songs, page.ui);
        if matches!(outcome, Some(Outcome::Search)) {
            self.keys = Keys::Letters(Letters::default());
        }
        matches!(outcome, Some(Outcome::Rearranged))
    }

    /// Goes back one step, and says whether that leaves the screen.
    fn back_out(&mut self) -> bool {
        match std::mem::take(&mut self.keys) {
            Keys::Letters(_) => false,
            _ => std::mem::take(&mut self.shelf.search).is_empty(),
        }
    }

    fn open(&mut self, act: Option<Act>, ui: &mut Ui) -> Option<Wanted> {
        let song = self.shelf.focused().filter(|_| matches!(act, Some(Act::Open)))?.clone();
        if song.fault.is_some() {
            ui.cues.sound("ui-deny");
            return None;
        }
        ui.cues.sound("ui-confirm");
        let wanted = match audio::Format::is_read_in_place(&song.file) {
            true => Wanted::InPlace(song.media(ui), song.shown_title(ui)),
            false => Wanted::Read(ui.host.read_file(&song.file)),
        };
        (self.shelf.is_chosen, self.opened, self.keys) = (true, Some(song), Keys::Songs);
        Some(wanted)
    }
}
