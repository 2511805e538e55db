use kit::vec2;

use super::*;
use crate::controls::*;

const NOTHING: Thing = Thing::Health;

fn jump_height(items: &[Item], held: u32) -> f32 {
    let mut scene = Scene::floor(items);
    let floor = scene.at().y;
    (0..40)
        .map(|tick| floor - scene.hold(if tick < held { &[JUMP] } else { &[] }, 1).at().y)
        .fold(0.0, f32::max)
}

#[test]
fn a_jump_is_as_high_as_it_is_held_and_never_four_tiles() {
    let [tap, half, full] = [1, 7, 30].map(|held| jump_height(&[], held));
    assert!(tap < TILE && tap < half && half < full && full > 3.0 * TILE, "{tap} {half} {full}");
    assert!((full + 10.0..4.0 * TILE).contains(&jump_height(&[Item::Jump], 30)));
}

#[test]
fn upgrades_lengthen_the_run_and_the_dodge() {
    let reach = |items: &[Item], button| Scene::floor(items).hold(&[button], 40).at().x;
    assert!(reach(&[Item::Run], RIGHT) > reach(&[], RIGHT) + 15.0);
    assert!(reach(&[Item::Dodge], DODGE) > reach(&[], DODGE) + 15.0);
}

#[test]
fn a_jump_is_taken_six_ticks_after_a_ledge_and_not_seven() {
    let jumps = [5, 6].map(|idle| {
        let mut scene = Scene::tall(&["@         ", "##        ", "##        "], NOTHING, &[]);
        scene.hold_until(&[RIGHT], |world| !world.hero.body.is_grounded).hold(&[RIGHT], idle - 1);
        scene.hold(&[JUMP], 1).did(Act::Jump)
    });
    assert_eq!(jumps, [1, 0]);
}

#[test]
fn a_jump_pressed_seven_ticks_before_landing_is_kept_and_not_eight() {
    let airborne =
        Scene::floor(&[]).hold(&[JUMP], 10).hold_until(&[], |world| world.hero.body.is_grounded).world.clock;
    let jumps = [7, 8].map(|early| {
        Scene::floor(&[]).hold(&[JUMP], 10).hold(&[], airborne - 10 - early).hold(&[JUMP], 12).did(Act::Jump)
    });
    assert_eq!(jumps, [2, 1]);
}

#[test]
fn his_head_slips_past_a_corner_by_half_a_body() {
    let heights = [9.0, 12.0].map(|overlap| {
        let mut scene = Scene::tall(&["  #", "   ", " @ ", "###"], NOTHING, &[]);
        scene.world.hero.body.at.x = 2.0 * TILE - 10.0 + overlap;
        scene.at().y - scene.hold(&[JUMP], 12).at().y
    });
    assert!(heights[0] > 80.0 && heights[1] < 30.0, "{heights:?}");
}

#[test]
fn a_double_tap_dodges_if_quick_and_switched_on() {
    let dodges = [(10, true), (16, true), (10, false)].map(|(gap, double_tap)| {
        let mut scene = Scene::floor(&[]);
        scene.world.gear.double_tap = double_tap;
        scene.hold(&[RIGHT], 2).hold(&[], gap).hold(&[RIGHT], 1).did(Act::Dodge)
    });
    assert_eq!(dodges, [1, 0, 0]);
}

#[test]
fn the_next_dodge_waits_half_a_second() {
    let dodges = [27, 31].map(|wait| {
        Scene::floor(&[])
            .hold_until(&[DODGE], |world| world.hero.body.burst.is_none())
            .hold(&[], wait)
            .hold(&[DODGE], 1)
            .did(Act::Dodge)
    });
    assert_eq!(dodges, [1, 2]);
}

#[test]
fn a_dodge_passes_through_an_enemy_and_never_ends_inside() {
    for start in (0..70).step_by(5) {
        let mut scene = Scene::facing(plain(Kind::Butcher), 4, &[]);
        scene.world.hero.body.at.x += start as f32;
        let world = &scene.hold_until(&[DODGE], |world| world.hero.body.burst.is_none()).world;
        assert!(
            world.hero.body.at.x > world.enemies[0].at.x + 25.0 && world.hero.health == 3,
            "from {start}"
        );
    }
}

#[test]
fn a_dodge_stops_at_a_ledge_and_does_not_pass_spikes() {
    let mut ledge = Scene::tall(&["@       ", "##      "], NOTHING, &[]);
    assert!(ledge.hold(&[DODGE], 60).world.hero.body.is_grounded && ledge.count(Event::Fell) == 0);
    assert_eq!(Scene::tall(&["@ ^     ", "########"], NOTHING, &[]).hold(&[DODGE], 20).world.hero.health, 2);
}

#[test]
fn dash_and_double_jump_are_bought_and_come_once_a_landing() {
    for (item, button, act) in [(Item::Dash, DODGE, Act::Dash), (Item::DoubleJump, JUMP, Act::DoubleJump)] {
        let counts = [&[][..], &[item]].map(|items| {
            let mut scene = Scene::floor(items);
            for _ in 0..2 {
                scene
                    .hold(&[JUMP], 15)
                    .hold(&[], 1)
                    .hold(&[button], 12)
                    .hold(&[], 1)
                    .hold(&[button], 1)
                    .hold(&[], 90);
            }
            scene.did(act)
        });
        assert_eq!(counts, [0, 2], "{item:?}");
    }
}

#[test]
fn a_dash_is_level_for_ten_ticks_and_alone_passes_a_web() {
    let mut scene = Scene::floor(&[Item::Dash]);
    let from = scene.hold(&[JUMP], 10).at();
    assert_eq!(scene.hold(&[DODGE], 10).at() - from, vec2(110.0, 0.0));
    let webbed = || Scene::of(level(&["  w    ", "  w    ", " @w    ", "#######"], NOTHING), &[Item::Dash]);
    assert!(webbed().hold(&[RIGHT, DODGE], 60).at().x < 2.0 * TILE);
    assert!(webbed().hold(&[JUMP], 3).hold(&[DODGE], 30).at().x > 3.0 * TILE);
}

#[test]
fn a_glide_falls_slowly_and_rises_in_a_draught() {
    let is_down = |items: &[Item]| Scene::floor(items).hold(&[JUMP], 70).world.hero.body.is_grounded;
    assert_eq!([is_down(&[]), is_down(&[Item::Glide])], [true, false]);
    let mut shaft = Scene::of(level(&[&["d"; 10][..], &["@", "#"]].concat(), NOTHING), &[Item::Glide]);
    assert!(shaft.hold(&[JUMP], 90).at().y < 2.0 * TILE);
}

fn on_lift(travel: kit::Vec2) -> Scene {
    let mut room = level(&[&["            "; 12][..], &[" @          "]].concat(), NOTHING);
    let from = room.things[0].at;
    room.lifts.push(Lift { from, to: from + travel });
    Scene::of(room, &[])
}

#[test]
fn a_lift_carries_him_lends_its_speed_and_comes_back() {
    for travel in [vec2(160.0, 0.0), vec2(0.0, -160.0)] {
        let mut scene = on_lift(travel);
        let from = scene.at();
        assert!(scene.hold(&[], CYCLE / 2).at().distance(from + travel) < 1.0);
        assert!(scene.hold(&[], CYCLE / 2).at().distance(from) < 1.0 && scene.world.hero.health == 3);
    }
    let mut scene = on_lift(vec2(160.0, 0.0));
    let from = scene.hold(&[], 50).at();
    assert!(scene.hold(&[JUMP], 20).at().x > from.x + 25.0);
}

#[test]
fn belts_carry_grease_slides_springs_throw_and_planks_are_dropped_from() {
    let on = |floor: &str| {
        Scene::tall(&["@                   ", &floor.repeat(20), &"#".repeat(20)], NOTHING, &[])
    };
    assert!(on(">").hold(&[], 60).at().x > 100.0);
    let slide = |floor: &str| on(floor).hold(&[RIGHT], 60).hold(&[], 10).world.hero.body.velocity.x;
    assert!(slide("~") > 2.0 && slide("#") == 0.0);
    assert!(on("S").hold(&[], 28).at().y < 4.0 * TILE);
    assert_eq!(
        [on("=").hold(&[DROP], 30).at().y, on("#").hold(&[DROP], 30).at().y],
        [12.0 * TILE, 11.0 * TILE]
    );
    assert_eq!([on("g").hold(&[], 160).at().y, on("g").hold(&[], 200).at().y], [11.0 * TILE, 12.0 * TILE]);
}

#[test]
fn spikes_eruptions_and_pits_cost_one_head_and_a_pit_puts_him_back() {
    for floor in ["##^^####", "##EEEEEE", "##      "] {
        let mut scene = Scene::tall(&["@       ", floor], NOTHING, &[]);
        scene.hold_until(&[RIGHT], |world| world.hero.health < 3);
        assert_eq!(scene.world.hero.health, 2, "{floor}");
    }
    let mut scene = Scene::tall(&["@       ", "##      "], NOTHING, &[]);
    scene.hold_until(&[RIGHT], |world| world.hero.health < 3).hold(&[], 120);
    assert!(scene.world.hero.body.is_on_firm_ground(&scene.world.level) && scene.world.hero.health == 2);
}

#[test]
fn a_blow_that_throws_him_into_a_pit_costs_one_head() {
    let mut scene = Scene::tall(&[" @  *   ", " #######"], plain(Kind::Runner), &[]);
    scene.hold_until(&[], |world| world.hero.body.at.y > 11.0 * TILE).hold(&[], 20);
    assert_eq!((scene.count(Event::Fell), scene.world.hero.health), (1, 2));
}

#[test]
fn the_camera_looks_ahead() {
    let mut scene = Scene::floor(&[]);
    assert!(scene.hold(&[RIGHT], 300).world.camera.centre.x > scene.at().x + 60.0);
    assert!(scene.hold(&[LEFT], 130).world.camera.centre.x < scene.at().x - 60.0);
}
