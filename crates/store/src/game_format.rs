//! What the store needs to know about one game's saves, with the game's types erased.

use kit::{Assets, Cabinet, Migration, Progress, Run, with_shared_data};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

type Figures = Vec<(&'static str, u64)>;

#[derive(Clone, Copy)]
pub struct GameFormat {
    pub id: &'static str,
    pub title: &'static str,
    /// They hold the messages of its figures.
    pub assets: &'static Assets,
    pub(crate) rules: &'static str,
    pub(crate) migrations: &'static [Migration],
    /// The second joined into the first; `None` if either is unusable.
    pub(crate) join_progress: fn(&RawValue, &RawValue) -> Option<Box<RawValue>>,
    /// As the game would write it; `None` if it is unusable.
    pub tidy_progress: fn(&RawValue) -> Option<Box<RawValue>>,
    pub tidy_run: fn(&RawValue) -> Option<Box<RawValue>>,
    pub(crate) is_run_usable: fn(&RawValue) -> bool,
    pub figures: fn(Option<&RawValue>) -> Figures,
}

impl GameFormat {
    pub fn of<C: Cabinet>() -> Self {
        Self {
            id: C::INFO.id,
            title: C::INFO.title,
            assets: C::INFO.assets,
            rules: C::RULES,
            migrations: C::MIGRATIONS,
            join_progress: |first, second| {
                let mut joined = read_progress::<C>(first)?;
                joined.join(&read_progress::<C>(second)?);
                to_raw_value(&joined).ok()
            },
            tidy_progress: |json| to_raw_value(&read_progress::<C>(json)?).ok(),
            tidy_run: |json| read_run::<C>(json).and_then(|(setup, run)| write_run::<C>(&setup, &run)),
            is_run_usable: |json| read_run::<C>(json).is_some(),
            figures: |json| json.and_then(read_progress::<C>).unwrap_or_default().figures(),
        }
    }

    /// Of the saves that this release writes.
    pub fn version(&self) -> u32 {
        self.migrations.len() as u32 + 1
    }

    /// The version of the game's rules and stages, and of what they use of `kit`.
    pub fn rules(&self) -> String {
        format!("{:016x}", kit::state_hash(&(self.rules, kit::RULES)))
    }

    /// The version whose way of scoring on `board` ended after `version`; `None` if it still holds.
    pub fn earlier_rules(&self, board: &str, version: u32) -> Option<u32> {
        let mut later = (1..).zip(self.migrations).filter(|(from, _)| *from >= version);
        later.find(|(_, migration)| (migration.rescores)(board)).map(|(from, _)| from)
    }
}

fn read_progress<C: Cabinet>(json: &RawValue) -> Option<C::Progress> {
    serde_json::from_str(json.get()).ok().filter(Progress::is_possible)
}

#[derive(Serialize, Deserialize)]
struct StoredRun<Setup, State> {
    setup: Setup,
    state: State,
}

/// `None` unless it can be played on and restarted.
pub fn read_run<C: Cabinet>(json: &RawValue) -> Option<(C::Setup, C::Run)> {
    let StoredRun::<C::Setup, C::Run> { setup, state } =
        with_shared_data(|| serde_json::from_str(json.get())).ok()?;
    (state.is_possible() && C::is_setup_possible(&setup)).then_some((setup, state))
}

pub fn write_run<C: Cabinet>(setup: &C::Setup, state: &C::Run) -> Option<Box<RawValue>> {
    with_shared_data(|| to_raw_value(&StoredRun { setup, state })).ok()
}
