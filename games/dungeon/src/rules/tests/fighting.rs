use super::*;
use crate::controls::*;

fn armed(thing: Thing, tiles: usize, ammo: Ammo) -> Scene {
    let mut scene = Scene::facing(thing, tiles, &[Item::Waterfall, Item::Laser]);
    scene.world.gear.ammo = ammo;
    scene
}

#[test]
fn he_shoots_the_way_he_faces_while_running() {
    let mut scene = Scene::floor(&[]);
    let world = &scene.hold(&[RIGHT], 30).hold(&[LEFT, FIRE], 10).world;
    assert!(world.shots[0].velocity.x < 0.0 && world.hero.body.velocity.x < 0.0);
}

#[test]
fn ten_rounds_refill_a_second_after_the_last_and_not_before() {
    let mut scene = Scene::floor(&[]);
    assert_eq!(scene.hold(&[FIRE], 1).hold(&[], 300).world.gun.rounds, 9);
    scene.hold_until(&[FIRE], |world| world.gun.rounds == 0);
    assert_eq!(scene.count(Event::Fired(Ammo::Base)), 10);
    assert_eq!([59, 1].map(|ticks| scene.hold(&[], ticks).world.gun.rounds), [0, 10]);
}

#[test]
fn a_special_costs_more_rounds_or_all_that_are_left() {
    let left = Ammo::SPECIALS.map(|ammo| armed(Thing::Health, 1, ammo).hold(&[SPECIAL], 1).world.gun.rounds);
    assert_eq!(left, [8, 7, 5]);
    let mut scene = armed(Thing::Health, 1, Ammo::Laser);
    scene.world.gun.rounds = 1;
    assert_eq!((scene.hold(&[SPECIAL], 1).world.gun.rounds, scene.count(Event::Fired(Ammo::Laser))), (0, 1));
}

#[test]
fn the_sine_waves_and_the_waterfall_falls() {
    let turns = |ammo: Ammo| {
        let mut scene = armed(Thing::Health, 1, ammo);
        scene.hold(&[SPECIAL], 1);
        let mut rising: Vec<_> =
            (0..36).map(|_| scene.hold(&[], 1).world.shots[0].velocity.y < 0.0).collect();
        rising.dedup();
        rising
    };
    assert_eq!((turns(Ammo::Sine), turns(Ammo::Waterfall)), (vec![true, false, true], vec![true, false]));
}

#[test]
fn the_laser_goes_through_walls_and_enemies_to_the_edge_of_the_screen() {
    let row = format!("{:<60}", "@ #  *  *                               *");
    let room = || Scene::tall(&[&row, &"#".repeat(60)], plain(Kind::Runner), &[Item::Laser]);
    let mut scene = room();
    scene.world.gear.ammo = Ammo::Laser;
    assert_eq!(scene.hold(&[SPECIAL], 1).world.enemies.len(), 1);
    assert_eq!(room().hold(&[FIRE], 200).world.enemies.len(), 3);
}

#[test]
fn shot_upgrades_hit_harder() {
    for (item, button) in [(Item::Shot, FIRE), (Item::Special, SPECIAL)] {
        let damage = |items: &[Item]| Scene::floor(items).hold(&[button], 1).world.shots[0].damage;
        assert!(damage(&[item]) >= 2 * damage(&[]));
    }
}

#[test]
fn enemies_are_sized_against_the_duck_and_each_form_is_tougher_and_pays_its_own() {
    assert_eq!(
        Kind::ALL.map(|kind| Species { kind, is_tough: false }.size().y / 48.0)[..5],
        [1.0, 1.0, 1.5, 0.75, 0.5]
    );
    let sums: std::collections::BTreeSet<_> = Species::all().map(Species::bounty).collect();
    assert_eq!(sums.len(), Species::all().count());
    for tough in Species::all().filter(|species| species.is_tough) {
        let weak = Species { is_tough: false, ..tough };
        assert!(tough.health() > weak.health() && tough.bounty() > weak.bounty());
    }
}

#[test]
fn every_enemy_with_no_guard_dies_to_the_base_shot_and_pays_its_sum() {
    for species in
        Species::all().filter(|species| !matches!(species.kind, Kind::Lid | Kind::Doll | Kind::Dripper))
    {
        let mut scene = Scene::facing(Thing::Enemy(species), 11, &[]);
        scene.world.hero.grace = 9999;
        scene.hold_until(&[FIRE], |world| world.enemies.is_empty()).hold(&[], 60).hold(&[RIGHT], 220);
        assert_eq!(scene.world.purse.earned, species.bounty(), "{species:?}");
    }
}

#[test]
fn every_enemy_warns_before_it_hurts() {
    for species in Species::all() {
        let mut scene = match species.kind {
            Kind::Dripper => Scene::of(
                level(
                    &["       *  ", "          ", "          ", "   @      ", "##########"],
                    Thing::Enemy(species),
                ),
                &[],
            ),
            _ => Scene::facing(Thing::Enemy(species), 3, &[]),
        };
        scene.world.hero.body.faces_left = true;
        let warned = scene.hold_until(&[], |world| world.enemies[0].mood == Mood::Warn).world.clock;
        let hurt = scene.hold_until(&[], |world| world.hero.health < 3).world.clock;
        assert!(hurt >= warned + 24, "{species:?}");
    }
}

#[test]
fn a_hit_flashes_pushes_back_and_stops_time_without_losing_a_press() {
    let mut scene = Scene::facing(plain(Kind::Runner), 4, &[]);
    let struck = scene.hold_until(&[FIRE], |world| world.enemies[0].flash > 0).world.clone();
    assert_eq!(scene.hold(&[JUMP], 1).world.clock, struck.clock);
    assert!(scene.hold(&[], 4).world.enemies[0].at.x > struck.enemies[0].at.x && scene.did(Act::Jump) == 1);
}

#[test]
fn grace_lasts_a_second_and_a_half_and_the_last_head_is_death() {
    let mut scene = Scene::tall(&["@^^^^^^^", "########"], Thing::Health, &[]);
    let hurts =
        [2, 1, 0].map(|health| scene.hold_until(&[RIGHT], |world| world.hero.health == health).world.clock);
    assert_eq!((hurts[1] - hurts[0], scene.world.phase), (90, Phase::Dying(0)));
    let body = scene.world.hero.body;
    assert!(body.area().grown(-2.0).min.x < body.hurt_area().min.x);
}

#[test]
fn armour_takes_one_blow_and_the_assist_takes_all() {
    let spiked = |items: &[Item]| Scene::tall(&["@^^^^^^^", "########"], Thing::Health, items);
    assert_eq!(spiked(&[Item::Armour]).hold(&[RIGHT], 150).world.hero.health, 2);
    let mut scene = spiked(&[]);
    (0..400)
        .for_each(|_| scene.world.step(Input { unhurt: true, ..Input::IDLE.with(RIGHT) }, &mut scene.events));
    assert_eq!(scene.world.hero.health, 3);
}

#[test]
fn the_camera_holds_an_arena_and_follows_him_out_of_it() {
    let ledge = "#".repeat(60);
    let rows = [&format!("{:<28}{ledge}", "   *                @"), &"#".repeat(88)];
    let mut scene = Scene::tall(&rows.map(String::as_str), Thing::Boss(BossKind::Glutton), &[]);
    let held = scene.hold(&[], 60).world.camera.centre;
    assert!(scene.hold(&[RIGHT], 30).world.camera.centre.distance(held) < 1.0);
    scene.hold(&[RIGHT, JUMP], 30).hold(&[RIGHT], 150);
    assert!(scene.world.boss.unwrap().is_fighting() && scene.at().x > held.x + SCREEN.x / 2.0);
    assert!(scene.world.camera.view().grown(-100.0).contains(scene.at() - kit::Vec2::Y * 100.0));
}

#[test]
fn the_three_pets_fetch_shoot_and_shield() {
    let with_pet = |kind: PetKind, thing: Thing| {
        let mut scene = Scene::facing(thing, 7, &[]);
        scene.world.pet = Some(Pet::new(kind, scene.at()));
        scene.hold(&[], 150);
        scene.world
    };
    let kinds = [PetKind::Collector, PetKind::Shooter, PetKind::Shield];
    assert_eq!(kinds.map(|kind| with_pet(kind, Thing::Money(Money::Gold)).purse.earned), [5, 0, 0]);
    assert_eq!(kinds.map(|kind| with_pet(kind, plain(Kind::Flyer)).enemies.len()), [1, 0, 1]);
    assert_eq!(kinds.map(|kind| with_pet(kind, plain(Kind::Cook)).hero.health), [2, 2, 3]);
}
