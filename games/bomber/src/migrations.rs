//! From each version of the save to the next.

use kit::Migration;
use serde_json::Value;

pub const ALL: &[Migration] = &[Migration { progress: name_stages_by_id, ..Migration::UNCHANGED }];

/// Version 1 kept positions in its four worlds of five stages.
fn name_stages_by_id(progress: &mut Value) -> Option<()> {
    let ids: Vec<_> =
        (1..=4).flat_map(|world| (1..=5).map(move |stage| format!("{world}-{stage}"))).collect();
    let fields = progress.as_object_mut()?;
    let mut position =
        |name: &str| usize::try_from(fields.remove(name).map_or(Some(0), |value| value.as_u64())?).ok();
    let (cleared, last_stage) = (position("cleared")?, position("last_stage")?);
    progress["won"] = ids.get(..cleared)?.into();
    progress["last_stage"] = ids.get(last_stage)?.as_str().into();
    Some(())
}
