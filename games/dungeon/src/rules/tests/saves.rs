use std::panic::{AssertUnwindSafe, catch_unwind};

use conformance::{Screen, play};
use kit::{Cabinet, Language, Rng, with_shared_data};
use serde_json::{Value, json};

use super::*;
use crate::DungeonSouls;
use crate::controls::*;

/// A fight with one of everything in it.
fn busy_game() -> Game {
    let mut room = Scene::facing(Thing::Boss(BossKind::Chef), 20, &[]).world.level.arc().as_ref().clone();
    let things = [
        Thing::Shop,
        plain(Kind::Cook),
        plain(Kind::Flyer),
        Thing::Money(Money::Bag),
        Thing::Cache(Ability::Dash),
        Thing::Breakable(Breakable::Statue),
        Thing::Enemy(Species { kind: Kind::Butcher, is_tough: true }),
    ];
    room.things.extend((9..).zip(things).map(|(x, thing)| Placed { thing, at: foot_of(ivec2(x, 10)) }));
    room.lifts.push(Lift { from: foot_of(ivec2(3, 9)), to: foot_of(ivec2(6, 7)) });
    let gear = Gear { pet: Some(PetKind::Shooter), ..Gear::with([Item::MaxHealth, Item::Dodge]) };
    let mut game = Game::new(&Setup { gear, counts: true, ..Setup::bare(Shared::new(room)) }, 0);
    play::<DungeonSouls>(&mut game, 290, |_| Input { unhurt: true, ..Input::IDLE.with(FIRE) });
    game
}

fn places(value: &Value, place: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => (0..)
            .zip(items.iter().take(2))
            .for_each(|(index, item)| places(item, format!("{place}/{index}"), found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| places(field, format!("{place}/{name}"), found))
        }
        _ => {}
    }
    found.extend((value.is_number() || value.is_array()).then_some(place));
}

#[test]
fn a_save_with_changed_numbers_or_lists_is_refused_or_harmless() {
    let good = with_shared_data(|| serde_json::to_value(busy_game())).unwrap();
    let (mut all, mut rng) = (Vec::new(), Rng::new(5));
    places(&good, String::new(), &mut all);
    let whole = [json!(0), json!(255), json!(65_535), json!(u32::MAX), json!(-128)];
    let real = [json!(3e38), json!(-3e38), json!(1e5), json!(-1e5), json!(0.0)];
    let (mut screen, mut crashes, mut played) = (Screen::<DungeonSouls>::new(Language::English), vec![], 0);
    for place in all.iter().flat_map(|place| [place; 3]) {
        let mut save = good.clone();
        let field = save.pointer_mut(place).unwrap();
        *field = match &*field {
            Value::Array(items) => items[..rng.below(items.len() as u32 + 1) as usize].into(),
            number if number.is_f64() => real[rng.below(5) as usize].clone(),
            _ => whole[rng.below(5) as usize].clone(),
        };
        let told = format!("{place} = {field}");
        let Ok(mut game) = with_shared_data(|| serde_json::from_value::<Game>(save)) else { continue };
        if !game.is_possible() {
            continue;
        }
        played += 1;
        let go_on = || {
            play::<DungeonSouls>(&mut game, 1, |_| Input::IDLE);
            screen.draw(&game);
            play::<DungeonSouls>(&mut game, 70, |_| Input::IDLE.with(RIGHT).with(SPECIAL));
            DungeonSouls::bank(&game, Default::default(), &mut Default::default());
        };
        crashes.extend(catch_unwind(AssertUnwindSafe(go_on)).err().map(|_| told));
    }
    assert!(crashes.is_empty() && played > 100, "{played} were played, and these panic: {crashes:#?}");
}
