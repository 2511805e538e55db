//! Brings the saves of earlier releases up to date.

#[cfg(test)]
mod tests;

use kit::Migration;
use serde_json::{Value, json};

pub const ALL: &[Migration] =
    &[Migration { progress: set_the_scores_apart, run: judge_the_presses, rescores: |_| true }];

/// Version 1's figures. Sizes are in pixels.
const BEAT: f64 = 200.0;
const COLUMN: f64 = 20.0;
const JUMP: f64 = 160.0;
const STEP: f64 = 12.0;
const HURT: f64 = 14.0;
const SLIPS_PERCENT: usize = 15;
const GRAVITY: f64 = 8.0 * 75.0 / (JUMP * JUMP);

/// The levels stay cleared, and their scores, which were of other levels and easier rules, are there to be beaten.
fn set_the_scores_apart(progress: &mut Value) -> Option<()> {
    let fields = progress.as_object_mut()?;
    let scores = fields.remove("best").unwrap_or(json!({}));
    fields.insert("earlier".into(), scores);
    Some(())
}

/// In version 1 a pickup was taken by touch, and timing earned nothing. A kept run goes on in the level that
/// it holds, with what it has taken, and each pickup still ahead asks for a good move.
fn judge_the_presses(run: &mut Value) -> Option<()> {
    update_setup(run.get_mut("setup")?)?;
    let mut old = run.get_mut("state")?.take();
    update_setup(old.get_mut("setup")?)?;
    let level = old.pointer("/setup/level/data")?.clone();
    let finish = (level["beats"].as_array()?.len() as f64 - 1.0) * BEAT;
    let attempt = json!({
        "judge": judge(&old, &level)?,
        "collection": collection(&old["runner"])?,
        "runner": runner(old.get("runner")?.clone(), &level)?,
        "span": { "start": 0.0, "end": finish },
    });
    let tries = old["attempt"].as_u64()?.saturating_sub(1);
    let earlier =
        json!({ "tries": tries, "furthest_x": old["furthest_x"], "fault": old["fault"], "offsets": [] });
    add(old.get_mut("effects")?, json!({ "remark": null, "answered_at": null, "shown_layers": 0.0 }))?;
    let parting = json!({ "restarts": false, "audio_delay_ms": 0 });
    add(&mut old, json!({ "attempt": attempt, "earlier": earlier, "parting": parting }))?;
    run["state"] = old;
    Some(())
}

fn add(object: &mut Value, mut fields: Value) -> Option<()> {
    object.as_object_mut()?.append(fields.as_object_mut()?);
    Some(())
}

fn update_setup(setup: &mut Value) -> Option<()> {
    let mut difficulty = "normal".to_owned();
    if let Some(song) = setup.pointer_mut("/origin/Song") {
        let (hash, name) = song["board"].as_str()?.strip_prefix("song-")?.split_once('-')?;
        let fingerprint = u64::from_str_radix(hash, 16).ok()?;
        difficulty = name.to_owned();
        song["fingerprint"] = fingerprint.into();
    }
    let practice = setup["is_practice"]
        .as_bool()?
        .then(|| json!({ "section": 0, "loops": false, "speed_percent": 100 }));
    add(setup, json!({ "difficulty": difficulty, "practice": practice, "shows_answers": false }))?;
    update_level(setup.pointer_mut("/level/data")?)
}

fn update_level(level: &mut Value) -> Option<()> {
    let beats: Vec<f64> = serde_json::from_value(level.get("beats")?.clone()).ok()?;
    let mut marks = Vec::new();
    for press in level.get_mut("route")?.as_array_mut()? {
        let x = (press["beat"].as_f64()? + press["lag"].as_f64().unwrap_or(0.0)) * BEAT;
        let beat = (x / BEAT) as usize;
        let pixels_a_tick = BEAT / 60.0 / (beats.get(beat + 1)? - beats.get(beat)?);
        let length = match press["action"].as_str()? {
            "Jump" => JUMP,
            "Slide" => press["held_ticks"].as_f64()? * pixels_a_tick,
            _ => 0.0,
        };
        add(press, json!({ "x": x, "end_x": x + length, "has_drum": false, "visibility": "Plain" }))?;
        marks.push(x);
    }
    for minion in level.get_mut("minions")?.as_array_mut()? {
        add(minion, json!({ "hurt_pixels": HURT }))?;
    }
    for pickup in level.get_mut("pickups")?.as_array_mut()? {
        let x = pickup["x"].as_f64()?;
        let index = marks.partition_point(|mark| *mark <= x).saturating_sub(1);
        add(pickup, json!({ "earned_by": { "Start": index }, "needs": "Good" }))?;
    }
    let whole = json!({ "quiet": 0, "silent": 0 });
    add(
        level,
        json!({ "hushes": [whole, whole, whole, whole], "allowed_slips": marks.len() * SLIPS_PERCENT / 100 }),
    )
}

/// The moves made so far count as good, except that a duel keeps its number of wrong answers.
fn judge(old: &Value, level: &Value) -> Option<Value> {
    let (tick, route) = (old["runner"]["tick"].as_u64()?, level["route"].as_array()?);
    let mut wrong_answers =
        old["duel"]["next"].as_u64()?.saturating_sub(old["duel"]["right_answers"].as_u64()?);
    let (mut starts, mut slide) = (Vec::new(), None);
    for (index, press) in route.iter().enumerate() {
        let offset = &old["timing"]["offsets"][index];
        let is_past = press["tick"].as_u64()? + u64::from(kit::ticks(0.25)) < tick;
        let grade = if wrong_answers > 0 { "Missed" } else { "Good" };
        wrong_answers = wrong_answers.saturating_sub(1);
        starts.push((is_past || !offset.is_null()).then(|| json!({ "grade": grade, "offset": offset })));
        if press["action"] == "Slide" && !offset.is_null() {
            slide = Some(index);
        }
    }
    let streak = json!({ "length": 0, "longest": 0, "layers": 0 });
    let ends = vec![Value::Null; route.len()];
    Some(
        json!({ "starts": starts, "ends": ends, "streak": streak, "next": 0, "slide": slide, "off_balance_until": 0 }),
    )
}

fn collection(runner: &Value) -> Option<Value> {
    let next = runner["next_pickup"].as_u64()?;
    let fate = |(index, taken): (u64, &Value)| match taken.as_bool() {
        Some(true) => "Taken",
        _ if index < next => "Lost",
        _ => "Waiting",
    };
    let fates: Vec<_> = (0..).zip(runner["taken"].as_array()?).map(fate).collect();
    Some(json!({ "fates": fates, "next": next }))
}

/// There is no floor in front of the platforms any more, so one who ran there is put on top.
fn runner(mut runner: Value, level: &Value) -> Option<Value> {
    let will = runner.get_mut("will")?;
    let slides_until = will["x"].as_f64()? + 2.0 * BEAT;
    let top = level["columns"][(will["x"].as_f64()? / COLUMN) as usize].as_f64();
    if let Some(top) = top.filter(|top| will["y"].as_f64().is_some_and(|y| y < top - STEP)) {
        add(will, json!({ "y": top, "slope": 0.0, "footing": "Ground" }))?;
    }
    add(will, json!({ "gravity": GRAVITY, "slides_until": slides_until }))?;
    Some(runner)
}
