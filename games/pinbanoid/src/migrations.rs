//! From each version of the save to the next.

use kit::{Migration, ticks};
use serde_json::Value;

use crate::stages::{Capsule, STAGES, USUAL_DROP_PERCENT, USUAL_SAVE_SECONDS};

/// Up to version 2.
const OLD_STAGES: u64 = 10;

pub const ALL: &[Migration] = &[
    Migration { progress: name_stages_by_id, ..Migration::UNCHANGED },
    Migration { progress: open_the_eleventh_stage, run: make_room_for_ten_stages, rescores: |_| true },
];

/// Version 1 kept the position of the furthest of its ten stages.
fn name_stages_by_id(progress: &mut Value) -> Option<()> {
    let furthest = progress.as_object_mut()?.remove("furthest").map_or(Some(0), |index| index.as_u64())?;
    progress["reached"] =
        (furthest < OLD_STAGES).then(|| (1..=furthest + 1).map(|id| id.to_string()).collect())?;
    Some(())
}

/// Version 2 ended after the tenth.
fn open_the_eleventh_stage(progress: &mut Value) -> Option<()> {
    if progress.get("has_seen_ending") == Some(&Value::Bool(true)) {
        progress.get_mut("reached")?.as_array_mut()?.push((OLD_STAGES + 1).to_string().into());
    }
    Some(())
}

/// A run of version 2 keeps the halves that it has with it, and its place in its loop of the story.
fn make_room_for_ten_stages(run: &mut Value) -> Option<()> {
    let round = run.pointer_mut("/state/round")?;
    let old = round.as_u64()?;
    *round = (old / OLD_STAGES).checked_mul(STAGES as u64)?.checked_add(old % OLD_STAGES)?.into();
    run.pointer_mut("/state/arena/pickups/ticks_left")?.as_array_mut()?.resize(Capsule::ALL.len(), 0.into());
    let places = [
        "/setup/Own/stage/table",
        "/setup/Own/stage/field",
        "/state/stage/table",
        "/state/stage/field",
        "/state/arena/layout",
    ];
    for place in places {
        if let Some(Value::Object(layout)) = run.pointer_mut(&format!("{place}/data")) {
            layout.insert("save_ticks".into(), ticks(USUAL_SAVE_SECONDS).into());
            layout.insert("drop_percent".into(), USUAL_DROP_PERCENT.into());
        }
    }
    Some(())
}
