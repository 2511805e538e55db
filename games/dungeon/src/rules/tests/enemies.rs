//! Each later enemy asks for an answer of its own, and each special shot is the answer to one.

use super::*;
use crate::controls::*;

/// The special shots, or the base one, that kill the thing at `*` within six seconds of standing still.
fn answers(rows: &[&str], kind: Kind, others: impl Fn(&mut World)) -> Vec<Ammo> {
    let kills = |ammo: &Ammo| {
        let mut scene = Scene::of(level(rows, plain(kind)), &[Item::Waterfall, Item::Laser]);
        others(&mut scene.world);
        (scene.world.gear.ammo, scene.world.hero.grace) = (*ammo, 9999);
        let (button, place) = (if *ammo == Ammo::Base { FIRE } else { SPECIAL }, scene.world.enemies[0].at);
        (0..360).any(|_| {
            scene.world.enemies[0].at = place;
            scene.hold(&[button], 1).world.enemies.iter().all(|enemy| enemy.species.kind != kind)
        })
    };
    [Ammo::Base, Ammo::Sine, Ammo::Waterfall, Ammo::Laser].into_iter().filter(kills).collect()
}

const AIR: &str = "                ";
const FLOOR: &str = "################";

#[test]
fn the_waterfall_answers_a_lid_the_sine_a_dripper_and_the_laser_a_priest_in_cover() {
    assert_eq!(
        answers(&[AIR, AIR, AIR, AIR, " @    *         ", FLOOR], Kind::Lid, |_| {}),
        [Ammo::Waterfall]
    );
    assert_eq!(
        answers(&["    *           ", AIR, AIR, " @              ", FLOOR], Kind::Dripper, |_| {}),
        [Ammo::Sine]
    );
    let wall = "       #        ";
    assert_eq!(answers(&[wall, wall, wall, " @     #  *     ", FLOOR], Kind::Priest, |_| {}), [Ammo::Laser]);
}

#[test]
fn a_lid_is_open_from_behind_until_it_turns() {
    let mut scene = Scene::facing(plain(Kind::Lid), 3, &[]);
    scene.hold(&[RIGHT], 8).hold(&[RIGHT, DODGE], 22).hold(&[LEFT], 2).hold(&[FIRE], 60);
    assert!(scene.world.enemies.is_empty() && scene.world.hero.health == 3);
}

#[test]
fn a_doll_moves_and_can_be_hurt_only_after_he_has_turned_his_back() {
    let mut scene = Scene::facing(plain(Kind::Doll), 9, &[]);
    let before = scene.world.enemies[0];
    let watched = scene.hold(&[FIRE], 200).world.enemies[0];
    assert_eq!((watched.at, watched.health), (before.at, before.health));
    assert!(scene.hold(&[LEFT], 1).hold(&[], 70).world.enemies[0].at.x < before.at.x - 100.0);
    assert!(
        scene
            .hold(&[RIGHT], 1)
            .hold(&[FIRE], 80)
            .world
            .enemies
            .iter()
            .all(|doll| doll.health < before.health)
    );
}

#[test]
fn a_priest_raises_the_dead_who_then_pay_nothing() {
    let mut scene = Scene::facing(plain(Kind::Hatchling), 5, &[]);
    let priest =
        Enemy::new(Species { kind: Kind::Priest, is_tough: false }, scene.at() + kit::vec2(400.0, 0.0));
    scene.world.enemies.push(priest);
    scene.world.hero.grace = 9999;
    for _ in 0..2 {
        scene
            .hold_until(&[FIRE], |world| world.enemies.len() == 1)
            .hold_until(&[], |world| world.enemies.len() == 2);
    }
    let lying = scene.world.pickups.len() as u32;
    assert!(scene.world.enemies[1].is_summoned && scene.world.purse.earned + lying == 1);
}

#[test]
fn a_shot_unmasks_a_mimic_without_hurting_it() {
    let mut scene = Scene::facing(plain(Kind::Mimic), 8, &[]);
    assert!(scene.hold(&[], 200).world.enemies[0].is_disguised());
    let mimic = scene.hold(&[FIRE], 1).hold(&[], 30).world.enemies[0];
    assert_eq!((mimic.mood, mimic.health), (Mood::Warn, mimic.species.health()));
}

#[test]
fn a_broken_windup_blows_up_what_stands_by_it() {
    let mut scene = Scene::facing(plain(Kind::Windup), 11, &[]);
    scene.hold_until(&[FIRE], |world| world.enemies.is_empty());
    let bomb = scene.world.missiles[0].at;
    scene.world.enemies.push(Enemy::new(
        Species { kind: Kind::Doll, is_tough: true },
        kit::vec2(bomb.x + 30.0, scene.at().y),
    ));
    assert!(scene.hold(&[], 60).world.enemies.is_empty() && scene.world.hero.health == 3);
}

#[test]
fn the_second_journey_has_other_enemies_and_all_are_tough() {
    let [first, second] = [Journey::First, Journey::Second]
        .map(|journey| World::new(&Setup { journey, ..Setup::bare(crate::stages::stage(0)) }).enemies);
    assert!(second.iter().all(|enemy| enemy.species.is_tough));
    assert!(
        first.iter().zip(&second).filter(|(one, other)| one.species.kind != other.species.kind).count()
            > first.len() / 3
    );
}

#[test]
fn on_the_second_journey_every_enemy_is_tough_and_a_quarter_of_each_stages_are_of_another_kind() {
    for level in (0..STORY_STAGES).map(crate::stages::stage) {
        let [first, second] = [Journey::First, Journey::Second].map(|journey| {
            let world = World::new(&Setup { journey, ..Setup::bare(level.clone()) });
            let waiting = world.ambushes.iter().flat_map(|ambush| &ambush.waiting);
            world.enemies.iter().chain(waiting).map(|enemy| enemy.species).collect::<Vec<_>>()
        });
        let changed = first.iter().zip(&second).filter(|(one, other)| one.kind != other.kind).count();
        assert!(second.iter().all(|species| species.is_tough));
        assert!(4 * changed >= first.len(), "{:?}: {changed} of {}", level.stage, first.len());
    }
}
