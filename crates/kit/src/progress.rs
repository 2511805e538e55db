//! What outlives a run, how two copies of it are joined, and how its stored form changes.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A game's wallet, unlocks and records. It names stages by id, so that stages can be added in between.
pub trait Progress: Default + Clone + PartialEq + Serialize + DeserializeOwned {
    /// Adds all that was earned in `other`, which comes from an import or from a second copy of the program.
    /// What is earned must come out the same in either order and when repeated. Mere choices, such as a
    /// favourite character, stay as they are in `self`.
    fn join(&mut self, other: &Self);

    /// Counts that tell a player what an import adds, each with the name of its message.
    fn figures(&self) -> Vec<(&'static str, u64)>;

    fn completion(&self) -> Completion {
        Completion::default()
    }

    /// Whether progress read from a save can be used: numbers in range, sizes that agree.
    fn is_possible(&self) -> bool {
        true
    }
}

/// How much of a game is done. The messages `trophy-ending` and `trophy-mastery` say what earns each trophy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// It is 100 only when nothing is left.
    pub percent: u32,
    pub has_ending: bool,
    pub is_mastered: bool,
}

impl Completion {
    /// Each part is its share of the whole in percent, how much of it is done, and how much there is.
    pub fn percent_of(parts: &[(u32, usize, usize)]) -> u32 {
        let hundredths =
            |&(share, done, all): &(u32, usize, usize)| 100 * share as usize * done.min(all) / all;
        (parts.iter().map(hundredths).sum::<usize>() / 100) as u32
    }
}

/// What the shell knows about a run that is paid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunFacts {
    /// The same however often the run is saved, loaded or carried elsewhere.
    pub id: u64,
    /// It used an assist or was loaded from a save, and so sets no record.
    pub is_assisted: bool,
}

/// From one version of a game's save to the next. Each function gives `None` for JSON that it cannot read.
#[derive(Clone, Copy, Debug)]
pub struct Migration {
    pub progress: fn(&mut Value) -> Option<()>,
    /// Gets a kept run as `{"setup", "state"}`. It must resume at the same place, with the same score,
    /// lives and belongings.
    pub run: fn(&mut Value) -> Option<()>,
    /// Whether scores on this board were counted otherwise before, and so go on a list of their own.
    pub rescores: fn(board: &str) -> bool,
}

impl Migration {
    pub const UNCHANGED: Self = Self { progress: |_| Some(()), run: |_| Some(()), rescores: |_| false };
}

/// Sums of money, each under the name of what brought or cost it. A name counts once in a join, which a
/// bare total could not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<String, u32>);

impl Ledger {
    /// Keeps the larger sum if the name is there already.
    pub fn enter(&mut self, name: impl ToString, sum: u32) {
        if sum > 0 {
            let entry = self.0.entry(name.to_string()).or_default();
            *entry = sum.max(*entry);
        }
    }

    pub fn sum_for(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u32 {
        self.0.values().fold(0, |total, sum| total.saturating_add(*sum))
    }

    pub fn join(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, sum)| self.enter(name, *sum));
    }
}
