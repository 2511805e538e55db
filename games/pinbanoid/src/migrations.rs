//! From each version of the save to the next.

use kit::Migration;
use serde_json::Value;

pub const ALL: &[Migration] = &[Migration { progress: name_stages_by_id, ..Migration::UNCHANGED }];

/// Version 1 kept the position of the furthest of its ten stages.
fn name_stages_by_id(progress: &mut Value) -> Option<()> {
    let furthest = progress.as_object_mut()?.remove("furthest").map_or(Some(0), |index| index.as_u64())?;
    progress["reached"] = (furthest < 10).then(|| (1..=furthest + 1).map(|id| id.to_string()).collect())?;
    Some(())
}
