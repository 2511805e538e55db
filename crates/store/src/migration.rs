//! Brings an earlier save up to date: first its layout, which all games share, and then the game's own data.

use std::collections::BTreeMap;

use kit::{Device, ScoreEntry};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::game_format::GameFormat;
use crate::kept_runs::{KeptRun, KeptRuns};
use crate::record::Record;
use crate::top_tens::TopTens;

/// Reads the data of a version 1 file, which had one run of each kind and one list to a board.
pub fn from_layout_1(data: &RawValue) -> Option<Record> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Data {
        progress: Option<Box<RawValue>>,
        suspended: Option<Run>,
        saved: Option<Run>,
        boards: BTreeMap<String, Vec<ScoreEntry>>,
    }
    #[derive(Deserialize)]
    struct Run {
        id: u64,
        ticks: u32,
        seats: Vec<Option<Device>>,
        assisted: bool,
        /// Only a run that was loaded from a save could have been paid already.
        paid: bool,
        run: Box<RawValue>,
    }
    let Data { progress, suspended, saved, mut boards } = serde_json::from_str(data.get()).ok()?;
    let kept = |Run { id, ticks, seats, assisted, paid, run }, is_saved: bool| {
        // The same on every machine, so that a join knows the same run again.
        let key = kit::state_hash(&(id, ticks, is_saved));
        KeptRun {
            key,
            id,
            ticks,
            date: 0,
            slot: 0,
            seats,
            assisted: assisted || paid,
            begun_in: 1,
            run,
            replay: None,
        }
    };
    let mut runs = KeptRuns::default();
    runs.suspended.extend(suspended.map(|run| kept(run, false)));
    runs.saved.extend(saved.map(|run| kept(run, true)));
    for entries in boards.values_mut() {
        // There were no dates, and these keep ties in their order.
        entries.iter_mut().zip(0..).for_each(|(entry, place)| entry.date = place);
    }
    Some(Record {
        game_version: 1,
        progress,
        progress_changes: 0,
        runs,
        boards: TopTens(boards),
        replays: Default::default(),
    })
}

/// Runs the game's own migrations. What they cannot read becomes `null`, which the caller finds unusable.
pub fn update_game_data(record: &mut Record, game: &GameFormat) {
    let from = std::mem::replace(&mut record.game_version, game.version());
    let due = game.migrations.get(from as usize - 1..).unwrap_or_default();
    if !due.is_empty() {
        if let Some(progress) = &mut record.progress {
            let steps = |json: &mut Value| due.iter().try_for_each(|migration| (migration.progress)(json));
            rewrite(progress, steps, game.tidy_progress);
        }
        for kept in record.runs.suspended.iter_mut().chain(&mut record.runs.saved) {
            let steps = |json: &mut Value| due.iter().try_for_each(|migration| (migration.run)(json));
            rewrite(&mut kept.run, steps, game.tidy_run);
        }
    }
    for (board, entries) in &mut record.boards.0 {
        let rules = game.earlier_rules(board, from);
        entries.iter_mut().for_each(|entry| entry.earlier_rules = entry.earlier_rules.or(rules));
    }
    record.boards.tidy();
}

fn rewrite(
    stored: &mut Box<RawValue>,
    steps: impl Fn(&mut Value) -> Option<()>,
    tidy: fn(&RawValue) -> Option<Box<RawValue>>,
) {
    let migrated = serde_json::from_str(stored.get()).ok().and_then(|mut json| {
        spell_out_shared_data(&mut json);
        steps(&mut json)?;
        tidy(&to_raw_value(&json).ok()?)
    });
    // Old JSON must not pass for new by its fields' defaults.
    *stored = migrated.unwrap_or_else(|| RawValue::NULL.to_owned());
}

/// A save holds each [`kit::Shared`] content once. With it in every place, a migration may move or drop any.
fn spell_out_shared_data(json: &mut Value) {
    let mut contents = BTreeMap::new();
    each_shared(json, &mut |hash, shared| {
        contents.extend(shared.get("data").map(|data| (hash, data.clone())))
    });
    each_shared(json, &mut |hash, shared| {
        contents.get(&hash).into_iter().for_each(|data| shared["data"] = data.clone());
    });
}

fn each_shared(json: &mut Value, visit: &mut impl FnMut(u64, &mut Value)) {
    let is_shared =
        json.as_object().is_some_and(|fields| fields.keys().all(|key| key == "hash" || key == "data"));
    if let Some(hash) = json.get("hash").and_then(Value::as_u64).filter(|_| is_shared) {
        visit(hash, json);
    }
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| each_shared(item, visit)),
        Value::Object(fields) => fields.values_mut().for_each(|field| each_shared(field, visit)),
        _ => {}
    }
}
