//! Blocks, parts and the table's own rules.

use kit::{Input, Vec2, ticks, vec2};

use super::{run, scene, tap};
use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::{Arena, Ball, Event, Half, Hold};
use crate::stages::{Block, Layout, Material, PartKind, STAGES, Stage};

const OPEN_FLOOR: Vec2 = vec2(192.0, 340.0);
const DRAIN: Vec2 = vec2(192.0, 535.0);

fn fresh(index: usize) -> Arena {
    super::fresh(index, Half::Table)
}

fn drain_one(arena: &mut Arena) -> Vec<Event> {
    arena.balls[0] = Ball::new(DRAIN, Vec2::Y * 300.0);
    run(arena, 1, Input::IDLE)
}

/// Throws a ball at a part from just below it.
fn hit_part(arena: &mut Arena, index: usize) -> Vec<Event> {
    let part = arena.layout.parts[index];
    let way = part.span.perp().try_normalize().map_or(Vec2::Y, |way| if way.y > 0.0 { way } else { -way });
    arena.balls = vec![Ball::new(part.at + way * (part.radius + 9.0), -way * 250.0)];
    run(arena, 4, Input::IDLE)
}

fn all_of(arena: &Arena, is_wanted: fn(PartKind) -> bool) -> Vec<usize> {
    (0..arena.parts.len()).filter(|index| is_wanted(arena.layout.parts[*index].kind)).collect()
}

#[test]
fn the_ball_falls_at_21_to_25_diameters_a_second_squared() {
    let mut arena = scene(0, Half::Table, OPEN_FLOOR, Vec2::ZERO);
    run(&mut arena, 15, Input::IDLE);
    assert!((21.0..25.0).contains(&(arena.balls[0].velocity.y * 4.0 / 16.0)));
}

#[test]
fn a_ball_follows_a_hollow_curve_at_its_full_speed() {
    // The second table's dome has its centre at (209, 199) and a radius of 185.
    let mut arena = scene(1, Half::Table, vec2(34.0, 199.0), Vec2::NEG_Y * 900.0);
    for _ in 0..20 {
        run(&mut arena, 1, Input::IDLE);
        let ball = arena.balls[0];
        assert!((ball.at.distance(vec2(209.0, 199.0)) - 175.0).abs() < 0.1, "it hops: {ball:?}");
        assert!(ball.at.distance(ball.before) > ball.velocity.length() / 60.0, "it sticks: {ball:?}");
    }
}

#[test]
fn each_material_takes_its_own_number_of_hits_and_steel_never_breaks() {
    let hits_to_break = |material| {
        let mut arena = scene(0, Half::Table, OPEN_FLOOR, Vec2::ZERO);
        arena.blocks.push(Block::new(material, OPEN_FLOOR - Vec2::Y * 20.0));
        (1..20).find(|_| {
            arena.balls = vec![Ball::new(OPEN_FLOOR, Vec2::NEG_Y * 300.0)];
            run(&mut arena, 3, Input::IDLE);
            arena.blocks.iter().all(|block| block.home != OPEN_FLOOR - Vec2::Y * 20.0)
        })
    };
    assert_eq!(
        Material::ALL.map(|material| hits_to_break(material).unwrap_or(0)),
        [1, 1, 1, 2, 3, 4, 0, 1, 1, 3, 2, 1, 0, 0]
    );
}

#[test]
fn a_ball_laid_on_steel_does_not_rest_there() {
    let mut arena = scene(0, Half::Table, OPEN_FLOOR - Vec2::Y * 16.0, Vec2::ZERO);
    arena.blocks.extend([-32.0, 0.0, 32.0].map(|x| Block::new(Material::Steel, OPEN_FLOOR + Vec2::X * x)));
    let events = run(&mut arena, ticks(1.8), Input::IDLE);
    assert!(
        arena.balls[0].at.y > OPEN_FLOOR.y
            && !events.iter().any(|event| matches!(event, Event::Rescued { .. }))
    );
}

#[test]
fn a_ball_that_retraces_its_path_is_kicked_and_one_that_wanders_is_not() {
    let is_kicked = |lap_ticks: u32| {
        let mut arena = scene(0, Half::Table, OPEN_FLOOR, Vec2::ZERO);
        (0..ticks(10.0)).any(|tick| {
            // To and fro over the open floor, and a little higher each time.
            let along = (tick % lap_ticks) as f32;
            let ball = &mut arena.balls[0];
            (ball.at, ball.velocity) = (vec2(140.0 + along % 100.0, 380.0 - along / 5.0), Vec2::ZERO);
            run(&mut arena, 1, Input::IDLE).iter().any(|event| matches!(event, Event::Rescued { .. }))
        })
    };
    assert_eq!([100, ticks(10.0)].map(is_kicked), [true, false]);
}

#[test]
fn a_later_lap_has_no_centre_post_and_a_short_ball_save() {
    let drains = |arena: &mut Arena| {
        arena.balls = vec![Ball::new(vec2(192.0, 480.0), Vec2::Y * 400.0)];
        run(arena, 12, Input::IDLE).iter().any(|event| matches!(event, Event::Drained { .. }))
    };
    let mut arena = fresh(0);
    assert!(!drains(&mut arena));
    arena.clear_away();
    arena.rebuild();
    tap(&mut arena, LAUNCH);
    assert!((1..=ticks(5.0)).contains(&arena.table.save_ticks) && drains(&mut arena));
}

#[test]
fn the_exit_is_shut_until_all_but_steel_is_gone() {
    let exits = |material| {
        let layout = &Stage::built_in(0).table;
        let way = (layout.exit - layout.doorway()).normalize();
        let mut arena = scene(0, Half::Table, layout.doorway() - way * 30.0, way * 700.0);
        arena.blocks[0].material = material;
        run(&mut arena, 20, Input::IDLE).iter().any(|event| matches!(event, Event::Exited { .. }))
    };
    assert_eq!([Material::Red, Material::Steel].map(exits), [false, true]);
}

#[test]
fn the_ball_waits_on_the_plunger_and_any_pull_clears_the_lane_of_every_table() {
    for index in 0..STAGES {
        let speeds = [1, 60].map(|pull| {
            let mut arena = fresh(index);
            run(&mut arena, ticks(5.0), Input::IDLE);
            run(&mut arena, pull, Input::IDLE.with(LAUNCH));
            assert_eq!(arena.balls[0].hold, Some(Hold::Plunger));
            run(&mut arena, 1, Input::IDLE);
            let speed = arena.balls[0].velocity.length();
            let mut is_out = || (run(&mut arena, 1, Input::IDLE), arena.balls[0].at.x < 360.0).1;
            assert!((0..ticks(2.0)).any(|_| is_out()), "stage {index}");
            speed
        });
        assert!(speeds[1] > 1.5 * speeds[0]);
    }
}

#[test]
fn a_ball_lost_soon_after_launch_is_given_back_and_a_later_one_is_not() {
    let mut arena = fresh(0);
    tap(&mut arena, LAUNCH);
    assert!(drain_one(&mut arena).contains(&Event::BallSaved));
    for _ in 0..arena.layout.save_ticks {
        run(&mut arena, 1, Input::IDLE);
        arena.balls[0] = Ball::new(OPEN_FLOOR, Vec2::ZERO);
    }
    assert!(drain_one(&mut arena).contains(&Event::LastBallLost));
}

/// The ball save that is left of a minute, after four seconds with a stroke of both flippers in every `period` ticks.
fn save_after_strokes(index: usize, balls: usize, period: u32, strokes: u32) -> u32 {
    let mut arena = fresh(index);
    arena.table.save_ticks = ticks(60.0);
    for tick in 0..ticks(4.0) {
        let ball = |number| Ball::new(OPEN_FLOOR + Vec2::X * 20.0 * number as f32, Vec2::ZERO);
        arena.balls = (0..balls).map(ball).collect();
        let is_down = tick % period < 3 && tick / period < strokes;
        run(&mut arena, 1, Input::IDLE.with_if(LEFT, is_down).with_if(RIGHT, is_down));
    }
    arena.table.save_ticks
}

#[test]
fn flapping_wastes_ball_save_from_the_third_table_on_but_not_a_flurry_or_in_multiball() {
    let usual = ticks(56.0);
    assert!(save_after_strokes(2, 1, 14, u32::MAX) < usual - ticks(10.0));
    assert_eq!(save_after_strokes(1, 1, 14, u32::MAX), usual, "the second table");
    assert_eq!(save_after_strokes(2, 2, 14, u32::MAX), usual, "two balls");
    assert_eq!(save_after_strokes(2, 1, 30, u32::MAX), usual, "two strokes a second");
    assert_eq!(save_after_strokes(2, 1, 10, 5), usual, "five hasty strokes");
}

#[test]
fn a_nudge_moves_the_ball_and_the_fourth_in_a_row_kills_the_flippers_until_the_next_ball() {
    let mut arena = scene(0, Half::Table, OPEN_FLOOR - Vec2::X * 20.0, Vec2::ZERO);
    assert_eq!(tap(&mut arena, NUDGE), [Event::Nudged { is_warning: false }]);
    assert!(arena.balls[0].velocity.x > 50.0);
    tap(&mut arena, NUDGE);
    assert_eq!(tap(&mut arena, NUDGE), [Event::Nudged { is_warning: true }]);
    assert_eq!(tap(&mut arena, NUDGE), [Event::Tilted]);
    assert_eq!(tap(&mut arena, LEFT), []);
    arena.give_ball();
    assert!(matches!(tap(&mut arena, LEFT)[0], Event::Flipped { .. }));
}

#[test]
fn on_a_table_with_no_missions_the_lanes_start_multiball_in_which_only_the_last_ball_counts() {
    let mut arena = scene(0, Half::Table, OPEN_FLOOR, Vec2::ZERO);
    arena.layout = kit::Shared::new(Layout { missions: Vec::new(), ..Layout::clone(&arena.layout) });
    let lanes = all_of(&arena, |kind| kind == PartKind::Rollover);
    let events: Vec<_> = lanes.into_iter().flat_map(|index| hit_part(&mut arena, index)).collect();
    assert!(events.contains(&Event::Multiball));
    for _ in 0..ticks(0.8) {
        run(&mut arena, 1, Input::IDLE);
        assert!(arena.balls.iter().filter(|ball| ball.at.x > 368.0 && ball.at.y > 220.0).count() <= 1);
    }
    arena.table.save_ticks = 0;
    assert_eq!([0; 3].map(|_| drain_one(&mut arena).contains(&Event::LastBallLost)), [false, false, true]);
}

#[test]
fn bumpers_and_slings_kick_and_spinners_and_lanes_let_the_ball_by() {
    let mut arena = scene(0, Half::Table, OPEN_FLOOR, Vec2::ZERO);
    for index in all_of(&arena, |kind| matches!(kind, PartKind::Bumper | PartKind::Spinner | PartKind::Lane))
    {
        let part = arena.layout.parts[index];
        assert!(hit_part(&mut arena, index).contains(&Event::PartHit { kind: part.kind, at: part.at }));
        assert_eq!(arena.balls[0].velocity.y > 350.0, part.kind == PartKind::Bumper);
    }
    arena.balls = vec![Ball::new(vec2(130.0, 385.0), Vec2::NEG_X * 200.0)];
    run(&mut arena, 6, Input::IDLE);
    assert!(arena.balls[0].velocity.x > 250.0);
}

#[test]
fn a_kicker_returns_a_ball_from_the_out_lane_and_with_no_missions_recharges_by_itself() {
    let mut arena = scene(1, Half::Table, OPEN_FLOOR, Vec2::ZERO);
    arena.layout = kit::Shared::new(Layout { missions: Vec::new(), ..Layout::clone(&arena.layout) });
    let kicker = arena.layout.parts[all_of(&arena, |kind| kind == PartKind::Kicker)[0]].at;
    let is_returned = [0.0, 0.0, 8.0].map(|wait| {
        arena.balls.clear();
        run(&mut arena, ticks(wait), Input::IDLE);
        arena.balls = vec![Ball::new(kicker - Vec2::Y * 30.0, Vec2::Y * 200.0)];
        run(&mut arena, ticks(0.4), Input::IDLE);
        arena.balls[0].at.y < kicker.y - 80.0
    });
    assert_eq!(is_returned, [true, false, true]);
}

#[test]
fn a_hole_holds_the_ball_and_ejects_it_from_its_twin() {
    let mut arena = scene(6, Half::Table, OPEN_FLOOR, Vec2::ZERO);
    let holes = all_of(&arena, |kind| matches!(kind, PartKind::Hole { .. }));
    hit_part(&mut arena, holes[0]);
    assert!(!arena.balls[0].is_free());
    assert!(
        run(&mut arena, ticks(0.8), Input::IDLE)
            .contains(&Event::Ejected { at: arena.layout.parts[holes[1]].at })
    );
}

#[test]
fn targets_drop_light_the_ball_save_together_and_come_back() {
    let mut arena = scene(8, Half::Table, OPEN_FLOOR, Vec2::ZERO);
    let targets = all_of(&arena, |kind| kind == PartKind::Target);
    targets.iter().for_each(|index| _ = hit_part(&mut arena, *index));
    assert!(arena.table.save_ticks > 0 && targets.iter().all(|index| arena.parts[*index].is_lit));
    arena.balls.clear();
    run(&mut arena, ticks(6.5), Input::IDLE);
    assert!(targets.iter().all(|index| !arena.parts[*index].is_lit));
}
