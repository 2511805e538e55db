//! From each earlier version of the save to the next.

use kit::Migration;
use serde_json::{Map, Value, json};

pub const ALL: &[Migration] = &[Migration { run: into_classic, ..Migration::UNCHANGED }];

/// Version 1 had one mode and one ship, and all of a run's fields side by side.
fn into_classic(run: &mut Value) -> Option<()> {
    let mut setup = run.get_mut("setup")?.take();
    setup.as_object_mut()?.insert("players".into(), json!("One"));

    let mut state = std::mem::take(run.get_mut("state")?.as_object_mut()?);
    let mut ship = std::mem::take(state.remove("ship")?.as_object_mut()?);
    let stand = json!([ship.get("motion")?.pointer("/at/0")?, 0]);
    ship.extend(["has_shield", "has_wingman", "is_unhurt"].map(|name| (name.into(), json!(false))));
    ship.extend([
        ("weapon".into(), Value::Null),
        ("stand".into(), stand),
        ("controls".into(), state.remove("controls")?),
    ]);
    let shot = |motion: &Value| json!({ "motion": motion, "seat": 0, "speed": 10.0, "weapon": null, "is_extra": false, "has_hit": false });
    let shots = Vec::from_iter(state.remove("ship_shots")?.as_array()?.iter().map(shot));

    for obstacle in state.get_mut("obstacles")?.as_array_mut()? {
        obstacle.as_object_mut()?.insert("is_plated".into(), json!(false));
    }

    let mut field = Map::from_iter([
        ("ships".into(), json!([ship])),
        ("ship_shots".into(), shots.into()),
        ("beams".into(), json!([])),
    ]);
    for name in ["tick", "phase", "phase_age", "score", "obstacles", "enemy_shots", "bonus", "effects", "rng"]
    {
        field.insert(name.into(), state.remove(name)?);
    }
    state.remove("goal")?;
    state.extend([("field".into(), field.into()), ("setup".into(), setup.clone())]);
    *run = json!({ "setup": { "Classic": setup }, "state": { "Classic": state } });
    Some(())
}
