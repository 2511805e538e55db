//! Saves that parse and may still be nonsense.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use conformance::{Screen, play, play_bot};
use kit::{Cabinet, Language, Masher, Rng, Run, ticks, with_shared_data};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Pinbanoid;
use crate::progress::Progress;
use crate::rules::Half;
use crate::rules::game::Game;
use crate::rules::setup::Setup;
use crate::stages::Capsule;

/// The JSON pointers of every number and list, by the field that they are an example of.
fn list_places(value: &Value, place: &str, kind: &str, places: &mut BTreeMap<String, Vec<String>>) {
    if value.is_number() || value.is_array() {
        places.entry(kind.to_owned()).or_default().push(place.to_owned());
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        list_places(item, &format!("{place}/{index}"), &format!("{kind}/*"), places);
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        list_places(field, &format!("{place}/{name}"), &format!("{kind}/{name}"), places);
    }
}

fn wild_values(good: &Value) -> Vec<Value> {
    match good {
        Value::Array(items) => vec![json!([]), [&items[..], &items[..]].concat().into()],
        _ if good.is_f64() => vec![json!(-3e38), json!(1e300), json!(0.0), json!(-999.0)],
        _ => vec![json!(u8::MAX), json!(u16::MAX), json!(u32::MAX), json!(u64::MAX)],
    }
}

#[test]
fn a_save_with_wild_numbers_or_lists_is_refused_or_harmless() {
    let (mut rng, mut screen) = (Rng::new(4), Screen::<Pinbanoid>::new(Language::English));
    let (mut crashes, mut refused) = (Vec::new(), 0);
    for (index, half) in [(7, Half::Table), (19, Half::Table), (12, Half::Field)] {
        let mut game = Game::new(&Setup::Practice(index), 3);
        game.begin(half);
        [Capsule::Laser, Capsule::Wide].into_iter().for_each(|pickup| game.arena.take(pickup));
        game.arena.pickups.falling.push((Capsule::Split, kit::Vec2::splat(99.0)));
        play_bot::<Pinbanoid>(&mut game, ticks(3.0));
        let text = with_shared_data(|| serde_json::to_string(&game)).unwrap();
        let (mut saved, mut places) = (serde_json::from_str::<Value>(&text).unwrap(), BTreeMap::new());
        // A `Value` sorts its fields, so the arena is read first and must bring the layout itself.
        saved["arena"]["layout"] =
            saved["stage"][if half == Half::Table { "table" } else { "field" }].clone();
        list_places(&saved, "", "", &mut places);
        for place in places.values().filter_map(|examples| rng.pick(examples)) {
            let good = saved.pointer(place).unwrap().clone();
            for wild in wild_values(&good) {
                let told = if wild.is_array() { "another list".to_owned() } else { wild.to_string() };
                *saved.pointer_mut(place).unwrap() = wild;
                let loaded = with_shared_data(|| Game::deserialize(&saved)).ok().filter(Run::is_possible);
                refused += usize::from(loaded.is_none());
                let Some(mut game) = loaded else { continue };
                let mut masher = Masher::new(1);
                let go_on = || {
                    screen.draw(&game);
                    play::<Pinbanoid>(&mut game, 30, |_| masher.input(&Pinbanoid::INFO));
                    screen.draw(&game);
                    Progress::default().bank(&game);
                };
                crashes
                    .extend(catch_unwind(AssertUnwindSafe(go_on)).err().map(|_| format!("{place} = {told}")));
            }
            *saved.pointer_mut(place).unwrap() = good;
        }
        assert!(with_shared_data(|| Game::deserialize(&saved)).unwrap().is_possible());
    }
    assert!(crashes.is_empty() && refused > 0, "{crashes:#?}");
}

#[test]
fn version_1_progress_keeps_its_furthest_stage_unless_that_is_past_the_last() {
    let migrated = |furthest: usize| {
        let mut json = serde_json::json!({ "furthest": furthest });
        (Pinbanoid::MIGRATIONS[0].progress)(&mut json)?;
        Some(Progress::deserialize(&json).unwrap().furthest())
    };
    assert_eq!([0, 9, 10].map(migrated), [Some(0), Some(9), None]);
}

#[test]
fn version_2_opens_the_eleventh_stage_to_a_winner_and_keeps_a_runs_place_in_its_loop() {
    let mut progress = json!({ "reached": ["1", "10"], "has_seen_ending": true });
    (Pinbanoid::MIGRATIONS[1].progress)(&mut progress).unwrap();
    assert_eq!(Progress::deserialize(&progress).unwrap().furthest(), 10);
    let round = |old: u64| {
        let mut run = json!({ "state": { "round": old, "arena": { "pickups": { "ticks_left": [9, 0] } } } });
        (Pinbanoid::MIGRATIONS[1].run)(&mut run).unwrap();
        run["state"]["round"].as_u64().unwrap()
    };
    assert_eq!([0, 9, 10, 23].map(round), [0, 9, 20, 43]);
}
