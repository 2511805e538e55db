//! The people who share a computer. Someone who plays alone has no entry, and no file is written.

use std::collections::BTreeMap;

use kit::{COMMON, Progress};
use serde::{Deserialize, Serialize};

use crate::game_format::GameFormat;
use crate::player_id::PlayerId;
use crate::store::Store;

pub const MOST_PLAYERS: usize = 12;
const LONGEST_NAME_LETTERS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    entries: BTreeMap<PlayerId, Entry>,
    /// Who played last.
    pub chosen: PlayerId,
}

/// In a join the greater entry stays, so the order of the fields matters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    edits: u32,
    is_removed: bool,
    name: String,
    /// How many had come before.
    place: usize,
}

impl Roster {
    /// It also turns the store to whoever played last.
    pub fn load(store: &mut Store) -> Self {
        let mut roster = Self::read(store);
        if !roster.players().iter().any(|(id, _)| *id == roster.chosen) {
            roster.chosen = PlayerId::FIRST;
        }
        store.player = roster.chosen;
        roster
    }

    pub(crate) fn read(store: &mut Store) -> Self {
        store.load_progress(&Self::format())
    }

    pub fn save(&self, store: &mut Store) {
        store.save_progress(&Self::format(), self);
    }

    /// In the order in which they came. The first is always there, and has no name while alone.
    pub fn players(&self) -> Vec<(PlayerId, &str)> {
        let mut others: Vec<_> =
            self.entries.iter().filter(|(id, entry)| **id != PlayerId::FIRST && !entry.is_removed).collect();
        others.sort_by_key(|(_, entry)| entry.place);
        let ids = [PlayerId::FIRST].into_iter().chain(others.into_iter().map(|(id, _)| *id));
        ids.map(|id| (id, self.name_of(id))).collect()
    }

    pub fn name_of(&self, id: PlayerId) -> &str {
        self.entries.get(&id).map_or("", |entry| &entry.name)
    }

    /// From 0, in the order of coming. It stays when others are removed.
    pub fn place_of(&self, id: PlayerId) -> usize {
        self.entries.get(&id).map_or(0, |entry| entry.place)
    }

    /// Whatever the case of its letters.
    pub fn named(&self, name: &str) -> Option<PlayerId> {
        let mut players = self.players().into_iter();
        players.find(|(_, known)| known.to_lowercase() == name.to_lowercase()).map(|(id, _)| id)
    }

    /// Under `wished`, or else the next id that nobody has ever had here.
    pub fn add(&mut self, wished: PlayerId, name: &str) -> PlayerId {
        let mut ids = (0..).map(|step| PlayerId(wished.0.wrapping_add(step)));
        let id = ids.find(|id| *id != PlayerId::FIRST && !self.entries.contains_key(id)).unwrap_or(wished);
        self.entries.entry(PlayerId::FIRST).or_default();
        let place = self.entries.len();
        self.entries.insert(id, Entry { name: name.to_owned(), place, ..Entry::default() });
        id
    }

    pub fn rename(&mut self, id: PlayerId, name: &str) {
        self.edit(id).name = name.to_owned();
    }

    /// Their files stay. The first player cannot be removed.
    pub fn remove(&mut self, id: PlayerId) {
        self.edit(id).is_removed = id != PlayerId::FIRST;
        if self.chosen == id {
            self.chosen = PlayerId::FIRST;
        }
    }

    pub(crate) fn is_name(name: &str) -> bool {
        name.chars().count() <= LONGEST_NAME_LETTERS && !name.contains(char::is_control)
    }

    fn edit(&mut self, id: PlayerId) -> &mut Entry {
        let entry = self.entries.entry(id).or_default();
        entry.edits = entry.edits.saturating_add(1);
        entry
    }

    fn format() -> GameFormat {
        GameFormat { is_for_everyone: true, ..GameFormat::of_progress::<Self>("players", "", &COMMON) }
    }
}

impl Progress for Roster {
    fn join(&mut self, other: &Self) {
        for (id, theirs) in &other.entries {
            let ours = self.entries.entry(*id).or_default();
            *ours = theirs.max(ours).clone();
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    fn is_possible(&self) -> bool {
        self.entries.values().all(|entry| Self::is_name(&entry.name))
    }
}
