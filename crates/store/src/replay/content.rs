//! What a replay holds.

use kit::{Outcome, Shared, with_shared_data};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::input::{Check, Passage};
use super::packed::Packed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub summary: Summary,
    /// One, but for an online match, which has another from each time that a seat changed hands.
    pub parts: Vec<Part>,
}

/// What a replay says of itself. It can be read under any rules, and proves nothing until the replay is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub game: String,
    /// The version of the rules that made it.
    pub rules: String,
    /// The id of the run.
    pub run: u64,
    /// In seconds from 1970 by the player's own clock; 0 if unknown.
    pub date: i64,
    /// The player's initials.
    pub name: String,
    /// The stage that the command line named.
    pub stage: Option<String>,
    /// Where it ended, in each of [`kit::Language::ALL`].
    pub place: Vec<String>,
    pub ticks: u32,
    pub outcome: Outcome,
    /// That of its top ten, if it has one.
    pub score: u64,
    /// What it earned, if it was a challenge.
    pub points: Option<u64>,
    /// The day whose challenge it was, as `YYYY-MM-DD`.
    pub daily: Option<String>,
    pub board: Option<String>,
    pub detail: String,
    /// The score of the second of two players who took turns.
    pub runner_up: Option<u64>,
    pub assisted: bool,
    pub online: bool,
    /// What it can be a ghost on, and how good a one.
    pub course: Option<String>,
    pub merit: Option<u64>,
    /// Of the last state.
    pub hash: u64,
}

/// A start, and all that was pressed from there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub start: Start,
    pub passages: Vec<Passage>,
    /// In order. No save holds them: a file has those that fit, and the store's cache has the rest.
    #[serde(skip)]
    pub snapshots: Vec<Snapshot>,
}

/// The run at one of a part's checks, from which the viewer can go on. It proves nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub check: Check,
    pub state: Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The setup, and the state too if there is no seed. Replays of one song share it.
    pub json: Shared<Packed>,
    pub seed: Option<u64>,
    /// The built-in stage whose data the JSON names by its hash, and does not hold.
    pub built_in: Option<kit::BuiltIn>,
}

impl Replay {
    /// Tells it from the other replays of its game.
    pub fn key(&self) -> u64 {
        let Summary { run, hash, ticks, assisted, .. } = self.summary;
        kit::state_hash(&(run, hash, ticks, assisted))
    }
}

impl Summary {
    pub fn place_in(&self, language: kit::Language) -> &str {
        let index = kit::Language::ALL.iter().position(|known| *known == language);
        index.and_then(|index| self.place.get(index)).or(self.place.first()).map_or("", String::as_str)
    }

    /// Whether it is the run behind that place in a top ten.
    pub fn made(&self, entry: &kit::ScoreEntry) -> bool {
        let claims = [(self.run, Some(self.score)), (!self.run, self.runner_up)];
        self.assisted == entry.assisted && claims.contains(&(entry.run, Some(entry.score)))
    }
}

/// What a kept run has recorded so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished(pub Replay);

impl Serialize for Unfinished {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_shared_data(|| self.0.serialize(serializer))
    }
}

impl<'de> Deserialize<'de> for Unfinished {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        with_shared_data(|| Replay::deserialize(deserializer)).map(Self)
    }
}

impl Part {
    pub fn ticks(&self) -> u32 {
        self.passages.iter().fold(0, |sum, passage| sum.saturating_add(passage.ticks))
    }
}
