use conformance::{Screen, play_bot};
use kit::{Language, with_shared_data};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::*;
use crate::progress::Progress;

const NUMBERS: [i64; 12] = [-32768, -9, -1, 0, 1, 7, 63, 255, 32767, 65535, 2_147_483_647, 4_294_967_295];

/// Goes down at random to a number or a list, and changes it. Gives the path.
fn damage(value: &mut Value, rng: &mut Rng) -> String {
    let mut pick = |count: usize| rng.below(count as u32) as usize;
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let index = pick(fields.len());
            let (name, field) = fields.iter_mut().nth(index).unwrap();
            format!("/{name}{}", damage(field, rng))
        }
        Value::Array(items) if !items.is_empty() => {
            let index = pick(items.len());
            match pick(12) {
                0 => items.truncate(index),
                1 => items.push(items[index].clone()),
                _ => return format!("/{index}{}", damage(&mut items[index], rng)),
            }
            format!(" of length {}", items.len())
        }
        Value::Number(number) if !number.is_f64() => {
            *value = NUMBERS[pick(NUMBERS.len())].into();
            format!(" = {value}")
        }
        _ => String::new(),
    }
}

/// Damages the part of `good` at `part` again and again, and tries each that still loads.
fn assert_harmless<T: Serialize + DeserializeOwned>(
    good: &T,
    part: &str,
    tries: u32,
    mut try_it: impl FnMut(T),
) {
    let (good, mut rng) = (with_shared_data(|| serde_json::to_value(good)).unwrap(), Rng::new(tries.into()));
    let (mut saved, mut crashes) = (good.clone(), std::collections::BTreeSet::new());
    for _ in 0..tries {
        let path = damage(saved.pointer_mut(part).unwrap(), &mut rng);
        if !path.contains(' ') {
            continue;
        }
        if let Ok(loaded) = with_shared_data(|| T::deserialize(&saved))
            && std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| try_it(loaded))).is_err()
        {
            crashes.insert(path);
        }
        saved.pointer_mut(part).unwrap().clone_from(good.pointer(part).unwrap());
    }
    assert!(crashes.is_empty(), "under {part}: {crashes:#?}");
}

#[test]
fn a_damaged_run_is_refused_or_plays_on() {
    let mut screen = Screen::<Bomber>::new(Language::English);
    let crowded = battle(&[("time", "10"), ("monsters", "12")]);
    // The autopilot breaks nothing in this Boss's lair.
    for (mut game, is_lair) in [(start("3-6", &[]), true), (start("2-3", &[]), false), (crowded, false)] {
        play_bot::<Bomber>(&mut game, 400);
        let is_busy = |field: &Field| !field.explosions.is_empty() && (is_lair || !field.rubble.is_empty());
        let waited = (0..3600).position(|_| {
            play_bot::<Bomber>(&mut game, 1);
            is_busy(&game.field)
        });
        assert!(waited.is_some());
        game.field.plant(game.field.characters[0].start, 9);
        for (part, tries) in
            [("", 200), ("/field", 400), ("/field/monsters", 150), ("/field/characters", 150)]
        {
            assert_harmless(&game, part, tries, |mut game: Game| {
                if game.is_possible() {
                    screen.draw(&game);
                    play_bot::<Bomber>(&mut game, 40);
                    (game.phase, game.phase_age) = (Phase::Scoreboard, 999);
                    play_bot::<Bomber>(&mut game, 150);
                    Bomber::bank(&game, Default::default(), &mut Progress::default());
                }
            });
        }
    }
}

#[test]
fn a_damaged_setup_is_refused_or_starts() {
    for name in ["template", "1-2"] {
        let name = format!("maps/{name}.tmx");
        let file = Some(kit::Source::new(&name, crate::assets::ASSETS.bytes(&name)));
        assert_harmless(
            &Bomber::setup(&Request { file, ..Request::default() }).unwrap(),
            "",
            500,
            |setup: Setup| {
                let mut game = Game::new(&setup, 0);
                play_bot::<Bomber>(&mut game, 130);
                assert!(game.is_possible());
            },
        );
    }
}

#[test]
fn damaged_progress_is_refused_or_opens_every_menu() {
    let mut rig = conformance::MenuRig::<Bomber>::new(Language::English);
    assert_harmless(&Progress::default(), "", 200, |progress: Progress| {
        if kit::Progress::is_possible(&progress) {
            for row in 0..2 {
                (rig.progress, rig.menu) = (progress.clone(), Default::default());
                (0..row).for_each(|_| _ = rig.step(0, 1));
                (0..3).for_each(|_| _ = rig.confirm());
            }
        }
    });
}

#[test]
fn a_boss_of_the_first_release_stays_won_and_a_run_at_it_stays_there() {
    let mut progress = serde_json::json!({ "cleared": 9, "last_stage": 9 });
    let mut run = serde_json::json!({
        "setup": { "story": { "course": { "campaign-from": 5 } } },
        "state": { "mode": { "story": { "stage": 9 } } },
    });
    for migration in Bomber::MIGRATIONS {
        (migration.progress)(&mut progress).and((migration.run)(&mut run)).unwrap();
    }
    let progress: Progress = serde_json::from_value(progress).unwrap();
    assert!(progress.cleared() == 10 && progress.stands_at(11));
    let stages = ["/setup/story/course/campaign-from", "/state/mode/story/stage"];
    assert_eq!(stages.map(|place| run.pointer(place).unwrap().as_u64()), [Some(6), Some(11)]);
}
