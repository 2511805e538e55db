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

#[test]
fn a_round_that_strikes_him_gives_no_opening_and_one_that_misses_does() {
    let openings = [0, 9999].map(|grace| {
        let mut scene = arena(BossKind::Scullion);
        (scene.world.hero.grace, scene.world.hero.health) = (grace, 99);
        scene.hold(&[], 900).events.iter().filter(|event| matches!(event, Event::BossDazed(_))).count()
    });
    assert!(openings[0] == 0 && openings[1] > 0, "{openings:?}");
}

#[test]
fn each_of_the_four_bosses_has_an_attack_that_no_other_has() {
    let attacks = |kind: BossKind| (0..PHASES as u8).flat_map(move |phase| kind.rounds(phase).concat());
    for kind in BossKind::ALL.into_iter().filter(|kind| !kind.is_mid_boss()) {
        let others: Vec<_> =
            BossKind::ALL.into_iter().filter(|other| *other != kind).flat_map(attacks).collect();
        assert!(
            attacks(kind).any(|attack| !matches!(attack, Pattern::Brood(_)) && !others.contains(&attack)),
            "{kind:?}"
        );
    }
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
