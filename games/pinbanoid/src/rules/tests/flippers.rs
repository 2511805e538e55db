//! The feel of the flippers, on every table.

use kit::{Input, Vec2, libm, ticks, vec2};

use super::{run, scene};
use crate::controls::{LEFT, RIGHT};
use crate::rules::flipper::Flipper;
use crate::rules::play::SPEED_CAP;
use crate::rules::{Arena, Event, Half};
use crate::stages::{BALL_RADIUS, Mount, PartKind, STAGES, ShotKind, Side, Stage, WALL_RADIUS};

fn hold(mount: Mount) -> Input {
    Input::IDLE.with(if mount.side == Side::Left { LEFT } else { RIGHT })
}

/// The two lowest of each table.
fn every_flipper() -> impl Iterator<Item = (usize, Mount)> {
    (0..STAGES)
        .flat_map(|index| Stage::built_in(index).table.flippers[..2].iter().map(move |mount| (index, *mount)))
}

fn in_lane(index: usize, mount: Mount) -> Arena {
    let lanes = Stage::built_in(index).table.parts.iter().filter(|part| part.kind == PartKind::Lane);
    let nearest = lanes.map(|lane| lane.at).min_by_key(|at| at.distance(mount.pivot) as u32);
    scene(index, Half::Table, nearest.unwrap() - Vec2::Y * 14.0, Vec2::ZERO)
}

fn cradle(index: usize, mount: Mount) -> Arena {
    let mut arena = in_lane(index, mount);
    run(&mut arena, ticks(4.0), hold(mount));
    arena
}

/// Lets the ball roll for `delay` ticks, and flips.
fn shoot(arena: &mut Arena, mount: Mount, delay: u32) -> Vec<Event> {
    [run(arena, delay, Input::IDLE), run(arena, 4, hold(mount))].concat()
}

#[test]
fn a_flipper_rises_in_40_ms_and_is_down_150_ms_after_it_is_let_go() {
    let mut flipper = Flipper { is_held: true, ..Flipper::default() };
    let rise = (1..200).find(|_| (flipper.swing(0.001), flipper.is_up()).1);
    flipper.is_held = false;
    let fall = (1..200).find(|_| (flipper.swing(0.001), flipper.raised == 0.0).1);
    assert!(matches!((rise, fall), (Some(39..=41), Some(149..=151))), "{rise:?} {fall:?}");
}

#[test]
fn a_tap_that_is_shorter_than_the_stroke_makes_a_weak_shot() {
    let mount = Stage::built_in(0).table.flippers[0];
    let [tap, press] = [1, 4].map(|held| {
        let mut arena = cradle(0, mount);
        run(&mut arena, 66, Input::IDLE);
        run(&mut arena, held, hold(mount));
        run(&mut arena, 4 - held, Input::IDLE);
        arena.balls[0].velocity.length()
    });
    assert!(tap < 0.9 * press, "{tap} {press}");
}

#[test]
fn a_ball_from_the_in_lane_is_cradled_and_stays_still() {
    for (index, mount) in every_flipper() {
        let mut arena = cradle(index, mount);
        let at = arena.balls[0].at;
        assert!(at.distance(mount.pivot) < 20.0, "stage {index}: {at}");
        assert_eq!(run(&mut arena, ticks(30.0), hold(mount)), [], "a cradled ball is left alone");
        assert!(arena.balls[0].at.distance(at) < 0.05, "stage {index}: it crept to {}", arena.balls[0].at);
    }
}

#[test]
fn a_ball_rolls_from_the_in_lane_onto_the_flipper_with_no_hop() {
    for (index, mount) in every_flipper() {
        let (mut arena, mut rolled) = (in_lane(index, mount), 0);
        while let Some(ball) = arena.balls.first() {
            let along = (ball.at - mount.pivot).dot(mount.axis(0.0));
            let to_walls = arena.layout.walls.iter().map(|wall| wall.shape.touch(WALL_RADIUS, ball.at).gap);
            let height = to_walls.fold(mount.touch(mount.axis(0.0), ball.at).gap, f32::min) - BALL_RADIUS;
            if (-20.0..38.0).contains(&along) {
                assert!(height.abs() < 0.2, "stage {index}: {height} px up at {along}");
                rolled += 1;
            }
            run(&mut arena, 1, Input::IDLE);
        }
        assert!(rolled > 5, "stage {index}");
    }
}

#[test]
fn a_later_flip_shoots_steadily_further_across() {
    for (index, mount) in every_flipper() {
        let cradled = cradle(index, mount);
        let shot = |delay: u32| {
            let mut arena = cradled.clone();
            shoot(&mut arena, mount, delay);
            arena.balls.first().map_or(Vec2::ZERO, |ball| ball.velocity * vec2(mount.side.inward(), -1.0))
        };
        let shots = (10..110)
            .map(shot)
            .skip_while(|velocity| velocity.y < 600.0)
            .take_while(|velocity| velocity.y > 500.0);
        let degrees: Vec<_> =
            shots.map(|velocity| libm::atan2f(velocity.x, velocity.y).to_degrees()).collect();
        println!("stage {}, {:?}: {degrees:.0?}", index + 1, mount.side);
        assert!(degrees.len() >= 10, "stage {index}: {degrees:?}");
        assert!(
            degrees.windows(2).all(|pair| (-2.0..16.0).contains(&(pair[1] - pair[0]))),
            "stage {index}: {degrees:?}"
        );
        assert!(degrees[0] < 3.0 && degrees[degrees.len() - 1] > 35.0, "stage {index}: {degrees:?}");
        let to_the_side = degrees.iter().filter(|degrees| (20.0..45.0).contains(*degrees));
        assert!(to_the_side.count() >= 4, "stage {index}: {degrees:?}");
    }
}

/// What a ball meets on its way up from each flip that a cradle on `mount` allows, with no block in its way.
fn flights(index: usize, mount: Mount) -> Vec<(Vec<Vec2>, Vec<Event>)> {
    let mut cradled =
        scene(index, Half::Table, mount.pivot + vec2(4.0 * mount.side.inward(), -20.0), Vec2::ZERO);
    cradled.blocks.clear();
    run(&mut cradled, ticks(2.0), hold(mount));
    // What stands behind drop targets is meant to be reached with the targets down.
    for (part, state) in cradled.layout.arc().parts.iter().zip(&mut cradled.parts) {
        (state.is_lit, state.busy) =
            if part.kind == PartKind::Target { (true, ticks(6.0)) } else { (false, 0) };
    }
    let flight = |delay| {
        let (mut arena, mut path) = (cradled.clone(), Vec::new());
        let mut events = shoot(&mut arena, mount, delay);
        while let Some(ball) = arena.balls.first().filter(|ball| ball.velocity.y < 0.0 && path.len() < 120) {
            path.push(ball.at);
            events.extend(run(&mut arena, 1, Input::IDLE));
        }
        (path, events)
    };
    (20..110).map(flight).collect()
}

#[test]
fn every_shot_and_the_exit_can_be_made_from_a_cradle_and_every_block_from_the_flipper_that_is_lit_for_it() {
    let mut failures = Vec::new();
    for index in 0..STAGES {
        let table = &Stage::built_in(index).table;
        let all: Vec<_> = table.flippers.iter().map(|mount| (mount, flights(index, *mount))).collect();
        let count = |fits: &dyn Fn(&Event) -> bool| {
            all.iter().flat_map(|(_, flights)| flights).filter(|(_, events)| events.iter().any(fits)).count()
        };
        for shot in table.shots.iter().filter(|shot| !shot.kind.is_group()) {
            let least = if shot.kind == ShotKind::Ramp { 6 } else { 3 };
            if count(&|event| matches!(event, Event::ShotMade { at, .. } if *at == shot.mouth)) < least {
                failures.push((index + 1, shot.kind.id(), shot.mouth));
            }
        }
        if count(&|event| matches!(event, Event::Exited { .. })) < 3 {
            failures.push((index + 1, "exit", table.exit));
        }
        for block in &table.blocks {
            let (_, lit) = all.iter().find(|(mount, _)| table.flipper_for(block.at) == Some(mount)).unwrap();
            if !lit.iter().flat_map(|(path, _)| path).any(|at| block.touch(*at).gap < BALL_RADIUS) {
                failures.push((index + 1, "block", block.at));
            }
        }
    }
    assert_eq!(failures, []);
}

#[test]
fn the_fastest_ball_never_passes_through_a_flipper_that_is_firing() {
    let mount = Stage::built_in(STAGES - 1).table.flippers[0];
    for (across, height) in
        (9..30).flat_map(|across| (0..30).map(move |step| (across as f32, 20.0 + 3.0 * step as f32)))
    {
        let at = mount.pivot + vec2(across * mount.side.inward(), -height);
        let mut arena = scene(STAGES - 1, Half::Table, at, Vec2::Y * SPEED_CAP);
        let events = run(&mut arena, 5, hold(mount));
        // The in-lane's wall runs on over the pivot.
        let is_hit = |event: &Event| {
            matches!(event, Event::FlipperHit { .. } | Event::LiveCatch { .. })
                || across < 12.0 && matches!(event, Event::WallHit { .. })
        };
        assert!(events.iter().any(is_hit), "from {at}");
        assert!(arena.balls[0].at.y < mount.pivot.y, "from {at}");
    }
}
