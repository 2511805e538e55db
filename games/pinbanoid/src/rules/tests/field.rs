//! Paddle mode.

use kit::{Input, Vec2, libm, ticks, vec2};

use super::{run, scene, tap};
use crate::controls::{LAUNCH, RIGHT};
use crate::rules::{Arena, Event, Half, PADDLE_Y};
use crate::stages::{Block, Capsule, Material, Stage};

/// A ball about to land `offset` from the paddle's middle.
fn landing(offset: f32) -> Arena {
    scene(0, Half::Field, vec2(320.0 + offset, PADDLE_Y - 12.0), Vec2::Y * 288.0)
}

fn with(pickup: Capsule, offset: f32) -> Arena {
    let mut arena = landing(offset);
    arena.pickups.falling.push((pickup, vec2(320.0, PADDLE_Y)));
    arena.balls[0].at.y -= 10.0;
    assert!(matches!(run(&mut arena, 1, Input::IDLE)[0], Event::PickupTaken { .. }));
    arena
}

#[test]
fn the_ball_rides_the_paddle_which_follows_pointer_and_keys_until_it_is_served() {
    let mut arena = Arena::new(Stage::built_in(0), Half::Field, 0.0, 0);
    run(&mut arena, 100, Input::IDLE.pointing_at(128, 0));
    assert_eq!((arena.paddle.x, arena.balls[0].at.x), (100.0, 112.0));
    run(&mut arena, ticks(0.5), Input::IDLE.with(RIGHT));
    assert!(arena.paddle.x > 100.0 + 0.5 * 30.0 * 16.0, "keys outrun the last stage's ball");
    tap(&mut arena, LAUNCH);
    let velocity = arena.balls[0].velocity;
    run(&mut arena, 20, Input::IDLE);
    assert!(velocity.y < 0.0 && arena.balls[0].velocity == velocity, "there is no gravity");
}

#[test]
fn the_paddle_aims_by_where_it_is_hit_up_to_65_degrees() {
    let degrees = [-50.0, -22.0, 0.0, 22.0, 44.0].map(|offset| {
        let mut arena = landing(offset);
        run(&mut arena, 2, Input::IDLE);
        (libm::atan2f(arena.balls[0].velocity.x, -arena.balls[0].velocity.y).to_degrees() * 2.0).round() / 2.0
    });
    assert_eq!(degrees, [-65.0, -32.5, 0.0, 32.5, 65.0]);
    assert!(run(&mut landing(56.0), 20, Input::IDLE).contains(&Event::LastBallLost));
}

#[test]
fn each_stage_is_faster_from_18_to_30_diameters_a_second_and_a_quarter_in_pace() {
    let arena = |half, round| super::fresh(round, half);
    let speeds: Vec<_> = (0..40).map(|round| arena(Half::Field, round).field_speed() / 16.0).collect();
    assert!(speeds.is_sorted_by(|one, next| one < next) && (speeds[0], speeds[19]) == (18.0, 30.0));
    assert!((arena(Half::Table, 19).pace() / arena(Half::Table, 0).pace() - 1.25).abs() < 0.01);
}

#[test]
fn a_ball_that_grazes_a_bumper_at_the_least_angle_goes_on() {
    let mut arena = scene(7, Half::Field, vec2(329.0, 111.38), vec2(400.0, 146.0));
    run(&mut arena, 10, Input::IDLE);
    assert!(arena.balls[0].at.x > 370.0, "{:?}", arena.balls[0]);
}

#[test]
fn no_capsule_that_drops_by_chance_changes_the_balls_speed() {
    for &pickup in Capsule::COMMON {
        let mut arena = with(pickup, 10.0);
        run(&mut arena, 10, Input::IDLE);
        tap(&mut arena, LAUNCH);
        assert!(arena.balls.iter().all(|ball| (ball.velocity.length() - 288.0).abs() < 0.1), "{pickup:?}");
    }
}

#[test]
fn each_pickup_does_its_own_thing() {
    let after = |pickup, offset| {
        let mut arena = with(pickup, offset);
        arena.blocks.extend([356.0, 320.0].map(|x| Block::new(Material::Stone, vec2(x, 400.0))));
        run(&mut arena, 24, Input::IDLE);
        arena
    };
    assert!(after(Capsule::Wide, 70.0).balls[0].velocity.y < 0.0);
    assert!(!after(Capsule::Catch, 0.0).balls[0].is_free());
    assert_eq!(after(Capsule::Laser, -40.0).blocks[1].damage, 1);
    let burnt = after(Capsule::Fireball, 0.0);
    assert!(burnt.blocks.len() == 2 && burnt.balls[0].velocity.y < 0.0);
    assert_eq!(with(Capsule::Split, 0.0).balls.len(), 3);
    let shielded = after(Capsule::Shield, 200.0);
    assert!(shielded.balls[0].velocity.y < 0.0 && !shielded.pickups.has_shield);
}

#[test]
fn a_level_sets_bonuses_change_the_speed_draw_capsules_and_act_on_one_another() {
    let catching = |capsules: &[Capsule]| {
        let mut arena = scene(0, Half::Field, vec2(100.0, 300.0), Vec2::NEG_Y * 288.0);
        arena.pickups.falling =
            capsules.iter().map(|capsule| (*capsule, vec2(arena.paddle.x, crate::rules::PADDLE_Y))).collect();
        run(&mut arena, 1, Input::IDLE);
        arena
    };
    let speed = |capsules: &[Capsule]| catching(capsules).balls[0].velocity.length().round();
    assert_eq!([speed(&[Capsule::Slow]), speed(&[Capsule::Fast])], [202.0, 374.0]);
    assert_eq!(speed(&[Capsule::Fast, Capsule::Reset]), 288.0);
    let extended = catching(&[Capsule::Wide, Capsule::Extend]).pickups;
    assert!(
        extended.ticks_left[Capsule::Wide as usize] > Capsule::Wide.ticks() && !extended.has(Capsule::Laser)
    );
    for (magnet, drawn) in [(Capsule::Attract, [true, false]), (Capsule::Lure, [false, true])] {
        let mut arena = catching(&[magnet]);
        arena.pickups.falling =
            [Capsule::Wide, Capsule::Narrow].map(|capsule| (capsule, vec2(40.0, 100.0))).into();
        run(&mut arena, 10, Input::IDLE);
        assert_eq!([0, 1].map(|index| arena.pickups.falling[index].1.x > 60.0), drawn);
    }
    let mut weak = catching(&[Capsule::Weak]);
    let breaks = (0..100).filter(|_| {
        weak.blocks = vec![Block::new(Material::Red, vec2(100.0, 200.0))];
        weak.balls[0].restart(vec2(100.0, 218.0), Vec2::NEG_Y * 288.0, None);
        run(&mut weak, 2, Input::IDLE);
        weak.blocks.is_empty()
    });
    assert!((45..75).contains(&breaks.count()));
}
