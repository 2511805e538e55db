//! Checks on saved runs.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use kit::{Cabinet, Cues, Language, Progress, Run, RunFacts, Text, state_hash, ticks, with_shared_data};
use serde::Serialize;
use serde_json::Value;

use crate::playing::{mashing, play_bot, requests, setup};
use crate::screen::Screen;

const TICKS_BETWEEN_SAVES: u32 = ticks(7.0);
const TICKS_AFTER_DAMAGE: usize = 20;

fn save(value: &impl Serialize) -> String {
    with_shared_data(|| serde_json::to_string(value)).expect("it serialises")
}

pub fn a_loaded_save_goes_on_exactly<C: Cabinet>() {
    for request in requests::<C>() {
        let mut straight = C::start(&setup::<C>(&request), 9);
        play_bot::<C>(&mut straight, TICKS_BETWEEN_SAVES);
        let mut inputs = mashing::<C>(4);
        for _ in 0..3 {
            let saved = save(&straight);
            let mut loaded: C::Run = with_shared_data(|| serde_json::from_str(&saved))
                .unwrap_or_else(|error| panic!("the save of {request:?} does not load: {error}"));
            for inputs in inputs.by_ref().take(TICKS_BETWEEN_SAVES as usize) {
                straight.step(&inputs, &mut Cues::default());
                loaded.step(&inputs, &mut Cues::default());
            }
            assert_eq!(state_hash(&loaded), state_hash(&straight), "{request:?}");
        }
    }
}

/// Changes each field of a save in turn. What still loads, and passes `is_possible`, must play and draw.
pub fn an_impossible_save_is_refused_or_harmless<C: Cabinet>() {
    let requests = requests::<C>();
    let mut screen = Screen::<C>::new(Language::English);
    let mut crashes = Vec::new();
    for request in [&requests[0], &requests[requests.len() / 2]] {
        let mut run = C::start(&setup::<C>(request), 2);
        play_bot::<C>(&mut run, TICKS_BETWEEN_SAVES);
        crashes.extend(crashing_changes(&run, |saved| try_save::<C>(saved, &mut screen)));
    }
    assert!(crashes.is_empty(), "these pass `is_possible` and then panic: {crashes:#?}");
}

/// A save holds the run's setup too, for "restart".
pub fn an_impossible_setup_is_refused_or_harmless<C: Cabinet>() {
    let requests = requests::<C>();
    let setups = [0, 1, requests.len() - 2].map(|index| setup::<C>(&requests[index.min(requests.len() - 1)]));
    assert!(setups.iter().all(C::is_setup_possible));
    let restart = |saved: &Value| {
        let read = with_shared_data(|| <C::Setup as serde::Deserialize>::deserialize(saved));
        if let Some(setup) = read.ok().filter(C::is_setup_possible) {
            let mut run = C::start(&C::restart(&setup, &C::Progress::default()), 0);
            mash::<C>(&mut run);
            assert!(run.is_possible());
        }
    };
    let crashes: Vec<_> = setups.iter().flat_map(|setup| crashing_changes(setup, restart)).collect();
    assert!(crashes.is_empty(), "these pass `Cabinet::is_setup_possible` and then panic: {crashes:#?}");
}

fn crashing_changes(value: &impl Serialize, mut attempt: impl FnMut(&Value)) -> Vec<String> {
    let mut saved: Value = serde_json::from_str(&save(value)).expect("a save is JSON");
    let (mut places, mut crashes) = (Vec::new(), Vec::new());
    list_fields(&saved, "", "", &mut BTreeSet::new(), &mut places);
    for place in places {
        let good = saved.pointer(&place).cloned().unwrap_or_default();
        for bad in damaged(&good) {
            let told = if bad.is_array() { "a shorter list".to_owned() } else { bad.to_string() };
            put(&mut saved, &place, bad);
            if catch_unwind(AssertUnwindSafe(|| attempt(&saved))).is_err() {
                crashes.push(format!("{place} = {told}"));
            }
        }
        put(&mut saved, &place, good);
    }
    crashes
}

fn mash<C: Cabinet>(run: &mut C::Run) {
    for inputs in mashing::<C>(1).take(TICKS_AFTER_DAMAGE) {
        run.step(&inputs, &mut Cues::default());
    }
}

fn try_save<C: Cabinet>(saved: &Value, screen: &mut Screen<C>) {
    let Ok(mut run) = with_shared_data(|| <C::Run as serde::Deserialize>::deserialize(saved)) else { return };
    if run.is_possible() {
        mash::<C>(&mut run);
        screen.draw(&run);
        C::place(&run, &screen.text);
        C::bank(&run, RunFacts::default(), &mut C::Progress::default());
    }
}

fn put(saved: &mut Value, place: &str, value: Value) {
    if let Some(field) = saved.pointer_mut(place) {
        *field = value;
    }
}

fn damaged(good: &Value) -> Vec<Value> {
    match good {
        Value::Number(number) if !number.is_f64() => vec![0.into(), 120.into()],
        Value::Array(items) if !items.is_empty() => vec![Value::Array(Vec::new()), items[1..].into()],
        _ => Vec::new(),
    }
}

/// The JSON pointer of one example of each field: the items of a list count as one.
fn list_fields(
    value: &Value,
    place: &str,
    kind: &str,
    seen: &mut BTreeSet<String>,
    places: &mut Vec<String>,
) {
    if !damaged(value).is_empty() && seen.insert(kind.to_owned()) {
        places.push(place.to_owned());
    }
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                list_fields(item, &format!("{place}/{index}"), &format!("{kind}/*"), seen, places);
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                list_fields(field, &format!("{place}/{name}"), &format!("{kind}/{name}"), seen, places);
            }
        }
        _ => {}
    }
}

/// Banks a run, and checks what the store relies on.
pub(crate) fn check_banking<C: Cabinet>(run: &C::Run, progress: &mut C::Progress) {
    let (before, facts) = (progress.clone(), RunFacts { id: state_hash(run), is_assisted: false });
    C::bank(run, facts, progress);
    assert!(progress.is_possible(), "banking gave progress that would be refused");

    let mut again = progress.clone();
    C::bank(run, facts, &mut again);
    again.join(&before);
    assert!(again == *progress, "banking a run twice, or joining older progress, changed something");
    let mut older = before;
    older.join(progress);
    assert_eq!(older.figures(), progress.figures(), "a join left something out");

    let text = Text::new(Language::English, C::INFO.assets);
    assert!(progress.figures().iter().all(|(name, _)| text.has(name)), "a figure has no message");
}
