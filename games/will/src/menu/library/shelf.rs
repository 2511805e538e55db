//! The songs that the list shows, in their order, and the player's place among them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::catalogue::Catalogue;
use super::entry::{Entry, folded};
use crate::collection::{Collection, Order};

pub(super) const ROWS_A_PAGE: usize = 8;

#[derive(Default)]
pub(super) struct Shelf {
    pub songs: Vec<Rc<Entry>>,
    pub focus: usize,
    pub first_shown: usize,
    pub search: String,
    pub only_favourites: bool,
    /// Once the player has chosen a song, the focus stays on it while the list changes around it.
    pub is_chosen: bool,
}

impl Shelf {
    pub fn focused(&self) -> Option<&Rc<Entry>> {
        self.songs.get(self.focus)
    }

    pub fn arrange(&mut self, catalogue: &Catalogue, collection: &Collection) {
        let (focused, slot) =
            (self.focused().filter(|_| self.is_chosen).cloned(), self.focus - self.first_shown);
        let (search, marks) = (folded(&self.search), |song: &Entry| song.id().map(|id| collection.marks(id)));
        let is_shown = |song: &&Rc<Entry>| {
            song.matches(&search)
                && (!self.only_favourites || marks(song).is_some_and(|marks| marks.is_favourite()))
        };
        let figure = |song: &Entry| match collection.order {
            Order::Title => Some(0),
            Order::Artist => (!song.artist_key.is_empty()).then_some(0),
            Order::Length => song.seconds().map(|seconds| (seconds * 1000.0) as i64),
            Order::Tempo => song.bpm(collection).map(i64::from),
            Order::Best => marks(song)?.best.map(|best| -i64::from(best)),
        };
        let key = |song: &'_ Rc<Entry>| (song.fault.is_some(), Reverse(figure(song).map(Reverse)));
        let mut songs: Vec<_> = catalogue.songs().filter(is_shown).map(|song| (key(song), song)).collect();
        songs.sort_by(|(one_key, one), (other_key, other)| {
            let artists = || {
                if collection.order == Order::Artist {
                    one.artist_key.cmp(&other.artist_key)
                } else {
                    std::cmp::Ordering::Equal
                }
            };
            one_key.cmp(other_key).then_with(artists).then_with(|| one.title_key.cmp(&other.title_key))
        });
        self.songs = songs.into_iter().map(|(_, song)| Rc::clone(song)).collect();
        let place = focused.and_then(|focused| self.songs.iter().position(|song| song.is(&focused)));
        self.focus = place.unwrap_or(self.focus);
        self.first_shown = self.focus.saturating_sub(slot);
        self.scroll(0);
    }

    /// Goes back to the top, as for another search.
    pub fn rewind(&mut self) {
        (self.focus, self.first_shown, self.is_chosen) = (0, 0, false);
    }

    pub fn go_to(&mut self, index: usize) {
        (self.focus, self.is_chosen) = (index, true);
        self.scroll(0);
    }

    /// Moves the page and the focus together.
    pub fn scroll(&mut self, rows: isize) {
        self.is_chosen |= rows != 0;
        self.focus = self.focus.saturating_add_signed(rows).min(self.songs.len().saturating_sub(1));
        let first = self.first_shown.saturating_add_signed(rows);
        let first = first.clamp((self.focus + 1).saturating_sub(ROWS_A_PAGE), self.focus);
        self.first_shown = first.min(self.songs.len().saturating_sub(ROWS_A_PAGE));
    }
}
