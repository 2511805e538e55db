//! Left, right, jump, shoot and special do all that the other buttons do.

use super::*;
use crate::controls::*;

#[test]
fn left_and_right_together_drop_from_a_plank_but_a_rolling_finger_does_not() {
    let fallen = [6, 20].map(|ticks| {
        let mut scene =
            Scene::tall(&["   @   ", "=======", "       ", "       ", "#######"], Thing::Health, &[]);
        let from = scene.at().y;
        scene.hold(&[LEFT, RIGHT], ticks).hold(&[], 40).at().y - from
    });
    assert_eq!(fallen, [0.0, 3.0 * TILE]);
}

#[test]
fn the_special_shot_changes_by_its_button_or_by_special_with_both_ways_and_fires_nothing() {
    let mut scene = Scene::floor(&[Item::Waterfall, Item::Laser]);
    assert_eq!(scene.tap(&[], NEXT_SHOT).world.gear.ammo, Ammo::Waterfall);
    assert_eq!(scene.hold(&[LEFT, RIGHT], 2).tap(&[LEFT, RIGHT], SPECIAL).world.gear.ammo, Ammo::Laser);
    assert_eq!(scene.world.gun.rounds, FULL_ROUNDS);
}

#[test]
fn special_buys_the_ware_at_which_he_stands_and_fires_nothing() {
    let mut scene = Scene::facing(Thing::Shop, 1, &[]);
    scene.world.purse.brought = 100;
    scene.hold_until(&[RIGHT], |world| world.ware_at_hand().is_some_and(|(ware, _)| ware == Ware::Armour));
    let world = &scene.hold(&[], 5).tap(&[], SPECIAL).world;
    assert!(world.hero.powers.armour && world.gun.rounds == FULL_ROUNDS);
}
