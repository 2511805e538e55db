use kit::{Cues, Run};

use super::*;
use crate::controls::*;

#[test]
fn money_is_worth_what_the_design_says() {
    let worths = Money::ALL
        .map(|(money, ..)| Scene::facing(Thing::Money(money), 2, &[]).hold(&[RIGHT], 30).world.purse.earned);
    assert_eq!(worths, [1, 2, 5, 10, 25, 50, 100, 100]);
}

#[test]
fn all_ten_breakables_pay_unless_they_have_before() {
    for (kind, _, _, worth) in Breakable::ALL {
        let paid = [false, true].map(|is_empty| {
            let mut scene = Scene::facing(Thing::Breakable(kind), 4, &[]);
            scene.world.props[0].is_empty = is_empty;
            scene.hold(&[FIRE], 130).hold(&[RIGHT], 90).world.purse.earned
        });
        assert_eq!(paid, [worth, 0], "{kind:?}");
    }
}

#[test]
fn a_cache_opens_once_and_pays_in_full_even_if_he_runs_on() {
    let mut scene = Scene::facing(Thing::Cache(Ability::Dash), 2, &[]);
    let worth = scene.world.level.cache_worth();
    assert_eq!(scene.hold(&[RIGHT], 200).world.purse.earned, worth);
    assert_eq!(scene.hold(&[LEFT], 240).world.purse.earned, worth);
}

#[test]
fn a_head_is_picked_up_only_when_one_is_missing() {
    let mut scene = Scene::facing(Thing::Health, 1, &[Item::MaxHealth]);
    assert_eq!((scene.hold(&[RIGHT], 8).world.hero.health, scene.world.pickups.len()), (6, 1));
    scene.world.hero.health = 1;
    assert_eq!(scene.hold(&[], 5).world.hero.health, 2);
}

fn buying(ware: Ware, money: u32) -> Scene {
    let mut scene = Scene::facing(Thing::Shop, 1, &[]);
    (scene.world.purse.brought, scene.world.hero.health) = (money, 2);
    scene.world.hero.body.at = ware.place(scene.world.stalls[0]);
    scene.hold(&[BUY], 1).hold(&[], 1).hold(&[BUY], 1);
    scene
}

#[test]
fn the_stall_sells_each_ware_once_and_refuses_a_short_purse() {
    for ware in Ware::ALL {
        let (rich, poor) = (buying(ware, 100).world, buying(ware, ware.price(Region::Cellar) - 1).world);
        assert_eq!((rich.needs(ware), rich.purse.money()), (false, 100 - ware.price(Region::Cellar)));
        assert_eq!((poor.needs(ware), poor.purse.spent), (true, 0));
    }
}

#[test]
fn rapid_fire_spread_and_the_magnet_do_as_they_say() {
    let fired = |ware: Ware| buying(ware, 100).hold(&[FIRE], 36).world.shots.len();
    assert_eq!([Ware::Heal, Ware::Rapid, Ware::Spread].map(fired), [3, 6, 9]);
    let drawn =
        |items: &[Item]| Scene::facing(Thing::Money(Money::Gold), 4, items).hold(&[], 40).world.purse.earned;
    assert_eq!([drawn(&[]), drawn(&[Item::Magnet])], [0, 5]);
}

#[test]
fn an_achievement_is_announced_once_counting_earlier_runs() {
    let mut setup = Setup { counts: true, ..Setup::bare(Scene::floor(&[]).world.level) };
    setup.deeds.add(Deed::Jumps, 48);
    let mut game = Game::new(&setup, 0);
    (0..150).for_each(|tick| game.step(&[Input::IDLE.with_if(JUMP, tick % 30 == 0)], &mut Cues::default()));
    assert_eq!((game.deeds.count(Deed::Jumps), game.effects.notices), (5, vec![(Deed::Jumps, 1)]));
}

#[test]
fn tables_are_in_the_order_of_their_variants() {
    assert!(
        DEEDS
            .iter()
            .enumerate()
            .all(|(index, (deed, _, _, goals))| *deed as usize == index && goals.is_sorted())
    );
    assert!(CATALOGUE.iter().enumerate().all(|(index, (item, ..))| *item as usize == index));
    assert!(Tile::ALL.iter().enumerate().all(|(index, (tile, _))| *tile as usize == index));
}
