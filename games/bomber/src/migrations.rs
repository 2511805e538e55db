//! From each version of the save to the next.

use kit::Migration;
use serde_json::Value;

pub const ALL: &[Migration] = &[
    Migration { progress: name_stages_by_id, ..Migration::UNCHANGED },
    Migration { progress: move_won_bosses, run: move_kept_stage, ..Migration::UNCHANGED },
];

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

/// Version 2 had five stages to a world, and the fifth was its Boss, which is now the sixth.
fn move_won_bosses(progress: &mut Value) -> Option<()> {
    let won = progress.get_mut("won")?.as_array_mut()?;
    let worlds: Vec<_> =
        won.iter().filter_map(|id| id.as_str()?.strip_suffix("-5").map(str::to_owned)).collect();
    won.extend(worlds.into_iter().map(|world| Value::from(format!("{world}-6"))));
    if let Some(world) =
        progress.get("last_stage").and_then(Value::as_str).and_then(|id| id.strip_suffix("-5"))
    {
        progress["last_stage"] = format!("{world}-6").into();
    }
    Some(())
}

/// A kept run has its own copy of the stage that it is in, and so only its position moves.
fn move_kept_stage(run: &mut Value) -> Option<()> {
    for place in
        ["/setup/story/course/campaign-from", "/setup/story/course/one-stage", "/state/mode/story/stage"]
    {
        if let Some(stage) = run.pointer_mut(place) {
            let (world, number) = (stage.as_u64()? / 5, stage.as_u64()? % 5);
            *stage = world.checked_mul(6)?.checked_add(if number == 4 { 5 } else { number })?.into();
        }
    }
    Some(())
}
