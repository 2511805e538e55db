//! What the store needs to know about one game's saves, with the game's types erased.

use kit::{Assets, Cabinet, Completion, Migration, Progress, Run, with_shared_data};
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
    /// Whether all the computer's players share one save.
    pub(crate) is_for_everyone: bool,
    pub(crate) migrations: &'static [Migration],
    /// The second joined into the first; `None` if either is unusable.
    pub(crate) join_progress: fn(&RawValue, &RawValue) -> Option<Box<RawValue>>,
    /// As the game would write it; `None` if it is unusable.
    pub tidy_progress: fn(&RawValue) -> Option<Box<RawValue>>,
    pub tidy_run: fn(&RawValue) -> Option<Box<RawValue>>,
    pub(crate) is_run_usable: fn(&RawValue) -> bool,
    pub figures: fn(Option<&RawValue>) -> Figures,
    pub completion: fn(Option<&RawValue>) -> Completion,
}

impl GameFormat {
    pub fn of<C: Cabinet>() -> Self {
        Self {
            rules: C::RULES,
            migrations: C::MIGRATIONS,
            tidy_run: |json| read_run::<C>(json).and_then(|(setup, run)| write_run::<C>(&setup, &run)),
            is_run_usable: |json| read_run::<C>(json).is_some(),
            ..Self::of_progress::<C::Progress>(C::INFO.id, C::INFO.title, C::INFO.assets)
        }
    }

    /// For what is kept as safely as a game's progress, and has no runs.
    pub fn of_progress<P: Progress>(id: &'static str, title: &'static str, assets: &'static Assets) -> Self {
        Self {
            id,
            title,
            assets,
            rules: "",
            is_for_everyone: false,
            migrations: &[],
            join_progress: |first, second| {
                let mut joined = read_progress::<P>(first)?;
                joined.join(&read_progress::<P>(second)?);
                to_raw_value(&joined).ok()
            },
            tidy_progress: |json| to_raw_value(&read_progress::<P>(json)?).ok(),
            tidy_run: |_| None,
            is_run_usable: |_| false,
            figures: |json| json.and_then(read_progress::<P>).unwrap_or_default().figures(),
            completion: |json| json.and_then(read_progress::<P>).unwrap_or_default().completion(),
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

pub(crate) fn read_progress<P: Progress>(json: &RawValue) -> Option<P> {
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
