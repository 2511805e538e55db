use super::*;
use crate::controls::*;
use crate::stages::stage;

fn arena(kind: BossKind) -> Scene {
    Scene::tall(
        &[&format!("{:<28}", "        @           *"), &"#".repeat(28)],
        Thing::Boss(kind),
        &[Item::Laser],
    )
}

fn boss(scene: &Scene) -> Boss {
    scene.world.boss.unwrap()
}

#[test]
fn every_phase_has_other_rounds_and_every_attack_warns_for_half_a_second() {
    for kind in BossKind::ALL {
        assert!(kind.rounds(0) != kind.rounds(1) && kind.rounds(1) != kind.rounds(2));
        let mut scene = arena(kind);
        scene.world.boss.as_mut().unwrap().phase = 2;
        for _ in 0..6 {
            scene.world.hero.grace = 9999;
            let warned =
                scene.hold_until(&[], |world| world.boss.unwrap().stance == Stance::Warn).world.clock;
            let attacks =
                scene.hold_until(&[], |world| world.boss.unwrap().stance == Stance::Attack).world.clock;
            assert!(attacks >= warned + 30 && !scene.world.is_exit_open(), "{kind:?}");
        }
    }
}

#[test]
fn a_boss_cannot_be_hurt_asleep_under_its_banner_or_off_the_screen() {
    let row = format!("{:<60}", " @  #       *");
    let mut asleep = Scene::tall(&[&row, &"#".repeat(60)], Thing::Boss(BossKind::Glutton), &[Item::Laser]);
    let mut roaring = arena(BossKind::Glutton);
    for scene in [&mut asleep, &mut roaring] {
        scene.world.gear.ammo = Ammo::Laser;
        assert_eq!(boss(scene.hold(&[SPECIAL], 100)).health, BossKind::Glutton.health());
    }
    let [far, near] = [34, 12].map(|tiles| {
        let mut scene = Scene::facing(Thing::Boss(BossKind::Glutton), tiles, &[]);
        let dazed = scene.world.boss.as_mut().unwrap();
        (dazed.stance, dazed.walls) = (Stance::Dazed, (0.0, 1900.0));
        let at = dazed.area().centre();
        scene.world.shots.push(Shot { ammo: Ammo::Base, at, velocity: kit::Vec2::X, damage: 10, age: 0 });
        BossKind::Glutton.health() - boss(scene.hold(&[], 1)).health
    });
    assert_eq!([far, near], [0, 10]);
}

fn attacks(kind: BossKind) -> Vec<Pattern> {
    (0..PHASES as u8).flat_map(|phase| kind.rounds(phase).concat()).collect()
}

#[test]
fn no_two_bosses_share_an_attack_and_only_the_last_of_a_round_offers_an_opening() {
    for kind in BossKind::ALL {
        let others: Vec<_> =
            BossKind::ALL.into_iter().filter(|other| *other != kind).flat_map(attacks).collect();
        assert!(attacks(kind).iter().all(|attack| !others.contains(attack)), "{kind:?}");
        for round in (0..PHASES as u8).flat_map(|phase| kind.rounds(phase)) {
            let offer = round.iter().position(|attack| attack.asks().is_some());
            assert_eq!(offer, Some(round.len() - 1), "{round:?}");
        }
    }
}

/// In the first tick of the attack that offers its first opening.
fn at_its_offer(kind: BossKind) -> Scene {
    let mut scene = arena(kind);
    scene.world.hero.health = 99;
    let boss = scene.world.boss.as_mut().unwrap();
    (boss.turn, boss.stance) = (kind.rounds(0)[0].len() as u32 - 1, Stance::Attack);
    scene
}

fn opens(scene: &mut Scene, buttons: &[Button]) -> bool {
    boss(scene.hold_until(buttons, |world| world.boss.unwrap().stance != Stance::Attack)).stance
        == Stance::Dazed
}

#[test]
fn no_boss_opens_to_a_duck_who_only_stands_there() {
    for kind in BossKind::ALL {
        assert!(!opens(&mut at_its_offer(kind), &[]), "{kind:?}");
    }
}

#[test]
fn the_glutton_is_dazed_by_a_keg_only_if_a_shot_has_lit_it() {
    let openings = [&[][..], &[FIRE]].map(|buttons| {
        let mut scene = at_its_offer(BossKind::Glutton);
        scene.world.hero.grace = 9999;
        opens(scene.hold(&[LEFT], 70).hold(&[buttons, &[LEFT]].concat(), 20), &[])
    });
    assert_eq!(openings, [false, true]);
}

#[test]
fn a_standing_jump_clears_the_gluttons_keg_with_a_fifth_of_a_second_to_spare() {
    let is_cleared = |wait: &u32| {
        let mut scene = at_its_offer(BossKind::Glutton);
        let world = &scene.hold(&[LEFT], 60).hold(&[], *wait).hold(&[JUMP], 50).world;
        world.hero.health == 99 && world.missiles.iter().all(|keg| keg.at.x > world.hero.body.at.x + TILE)
    };
    assert!((0..80).filter(is_cleared).count() >= 12);
}

#[test]
fn mothers_soul_is_returned_by_a_shot_when_it_is_gold_and_spoiled_by_a_held_trigger() {
    assert!(!opens(&mut at_its_offer(BossKind::Mother), &[FIRE]));
    let is_gold = |world: &World| world.missiles.iter().any(|soul| soul.is_target(world.hero.centre()));
    assert!(opens(at_its_offer(BossKind::Mother).hold_until(&[], is_gold), &[FIRE]));
}

#[test]
fn a_dodge_goes_through_a_bone_but_not_through_a_gravestone() {
    let wounds = [MissileKind::Bone, MissileKind::Grave].map(|kind| {
        let mut scene = arena(BossKind::Sexton);
        let (health, at) = (scene.hold(&[], 2).world.hero.health, scene.world.hero.body.at);
        scene.world.missiles.push(Missile::standing(kind, at + kit::Vec2::X * 1.5 * TILE, 0));
        health - scene.hold(&[RIGHT, DODGE], 16).world.hero.health
    });
    assert_eq!(wounds, [0, 1]);
}

#[test]
fn nanny_is_dazed_by_a_duck_who_freezes_when_she_looks_and_not_by_one_who_runs_on() {
    assert!(!opens(&mut at_its_offer(BossKind::Nanny), &[RIGHT]));
    let mut scene = at_its_offer(BossKind::Nanny);
    while let Some((gaze, _)) = boss(&scene).gaze() {
        scene.hold(if gaze == Gaze::Away { &[RIGHT] } else { &[] }, 1);
    }
    assert_eq!(boss(&scene).stance, Stance::Dazed);
}

#[test]
fn scratches_alone_end_no_phase() {
    let mut scene = arena(BossKind::Chef);
    scene.world.hero.grace = 99_999;
    for _ in 0..600 {
        let Boss { at, faces_left, .. } = boss(&scene);
        let velocity = kit::Vec2::X * if faces_left { 1.0 } else { -1.0 };
        scene.world.shots.push(Shot {
            ammo: Ammo::Base,
            at: at - kit::Vec2::Y * TILE,
            velocity,
            damage: 50,
            age: 0,
        });
        scene.hold(&[], 10);
    }
    assert!(boss(&scene).phase == 0 && boss(&scene).health < BossKind::Chef.health() * 3 / 4);
}

#[test]
fn with_everything_bought_standing_anywhere_and_holding_any_weapon_loses() {
    let mut wins = Vec::new();
    for index in (0..STORY_STAGES).filter(|index| World::new(&Setup::bare(stage(*index))).boss.is_some()) {
        let setup =
            Setup { gear: Gear::everything(), from_boss: Some(Door::default()), ..Setup::bare(stage(index)) };
        let start = World::new(&setup);
        let Boss { walls, floor, kind, .. } = start.boss.unwrap();
        let columns =
            (walls.0 as i32 + 12..walls.1 as i32).step_by(TILE as usize * 2).chain([walls.1 as i32 - 12]);
        let places =
            columns.flat_map(|x| (0..8).map(move |rows| kit::vec2(x as f32, floor - rows as f32 * TILE)));
        for (at, faces_left) in
            places.filter(|at| start.level.tile_at(*at).bears(0)).flat_map(|at| [(at, false), (at, true)])
        {
            for (ammo, pet) in [
                (Ammo::Base, PetKind::Shooter),
                (Ammo::Sine, PetKind::Shield),
                (Ammo::Waterfall, PetKind::Shield),
                (Ammo::Laser, PetKind::Shooter),
                (Ammo::Laser, PetKind::Shield),
            ] {
                let mut scene = Scene { world: start.clone(), events: Vec::new() };
                scene.world.pickups.clear();
                scene.world.enemies.clear();
                scene.hold(&[], 2).world.hero.body.at = at;
                scene.world.hero.body.faces_left = faces_left;
                (scene.world.gear.ammo, scene.world.pet) = (ammo, Some(Pet::new(pet, at)));
                let button = if ammo == Ammo::Base { FIRE } else { SPECIAL };
                let is_over = |world: &World| world.phase != Phase::Playing || !world.is_locked();
                (0..300).any(|_| is_over(&scene.hold(&[button], 60).world));
                if !matches!(scene.world.phase, Phase::Dying(_)) {
                    wins.push(format!("{kind:?} {} {ammo:?} {pet:?} {}", cell_of(at), boss(&scene).health));
                }
            }
        }
    }
    assert!(wins.is_empty(), "{wins:#?}");
}
