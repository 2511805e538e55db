//! One player's diary, and how two copies of it are joined.

use std::collections::{BTreeMap, BTreeSet};

use kit::{Ledger, Progress};
use serde::{Deserialize, Serialize};
use store::{GameFormat, HALL_ID};

use super::dailies::Dailies;
use super::tournament::Tournament;
use crate::assets::ASSETS;

const SECONDS_A_MINUTE: u64 = 60;

/// Games are named by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Diary {
    /// By sitting, so that a join counts each once.
    seconds: BTreeMap<String, Ledger>,
    /// The names of the pieces of music.
    heard: BTreeMap<String, BTreeSet<String>>,
    /// Those that have been announced, as `GAME/TROPHY`.
    pub trophies: BTreeSet<String>,
    pub dailies: Dailies,
    /// The one that is going on, or else the last.
    pub tournament: Option<Tournament>,
    /// After how often it was changed, so that a join keeps the latest. The settings have the first player's.
    online_name: (u32, String),
}

impl Diary {
    pub fn format() -> GameFormat {
        GameFormat::of_progress::<Self>(HALL_ID, "Fliperama", &ASSETS)
    }

    pub fn seconds_in(&self, game: &str) -> u64 {
        self.seconds.get(game).map_or(0, Ledger::total).into()
    }

    pub fn seconds_in_all(&self) -> u64 {
        self.seconds.keys().map(|game| self.seconds_in(game)).sum()
    }

    pub fn has_heard(&self, game: &str, piece: &str) -> bool {
        self.heard.get(game).is_some_and(|pieces| pieces.contains(piece))
    }

    pub fn hear(&mut self, game: &str, piece: String) {
        self.heard.entry(game.to_owned()).or_default().insert(piece);
    }

    pub fn online_name(&self) -> &str {
        &self.online_name.1
    }

    pub fn rename_online(&mut self, name: &str) {
        self.online_name = (self.online_name.0.saturating_add(1), name.to_owned());
    }

    pub(super) fn add_second(&mut self, game: &str, sitting: &str) {
        let seconds = self.seconds.entry(game.to_owned()).or_default();
        seconds.enter(sitting, seconds.sum_for(sitting).saturating_add(1));
    }
}

impl Progress for Diary {
    fn join(&mut self, other: &Self) {
        for (game, seconds) in &other.seconds {
            self.seconds.entry(game.clone()).or_default().join(seconds);
        }
        for (game, pieces) in &other.heard {
            self.heard.entry(game.clone()).or_default().extend(pieces.iter().cloned());
        }
        self.trophies.extend(other.trophies.iter().cloned());
        self.online_name = other.online_name.clone().max(std::mem::take(&mut self.online_name));
        self.dailies.join(&other.dailies);
        self.tournament =
            self.tournament.iter().chain(&other.tournament).max_by_key(|one| one.lateness()).cloned();
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("progress-minutes", self.seconds_in_all() / SECONDS_A_MINUTE),
            ("progress-dailies", self.dailies.first_tries().count() as u64),
            ("progress-music", self.heard.values().map(|pieces| pieces.len() as u64).sum()),
        ]
    }

    fn is_possible(&self) -> bool {
        self.tournament.as_ref().is_none_or(Tournament::is_possible)
    }
}
