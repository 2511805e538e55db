//! Random play on every table and field, with the physics watched at each tick.

use std::collections::BTreeSet;

use kit::{Cabinet, Input, Masher, ticks, vec2};

use crate::Pinbanoid;
use crate::controls::NUDGE;
use crate::rules::play::SPEED_CAP;
use crate::rules::{Arena, Ball, Event, Half, Route};
use crate::stages::{
    BALL_DIAMETER, BALL_RADIUS, FIELD_SIZE, GRAVITY, PartKind, STAGES, Stage, Survey, TABLE_SIZE,
    WALL_RADIUS, WallKind,
};

/// Pixels by which a ball may be inside something at the end of a tick.
const DEEPEST_OVERLAP: f32 = 2.0;

/// A stretch in which the ball meets no block, flipper or paddle.
#[derive(Default)]
struct Spell {
    ticks: u32,
    places: BTreeSet<[i32; 2]>,
    ticks_since_new_place: u32,
}

fn soak(ticks_in_all: u32) -> u32 {
    let (mut longest_spell, mut failures) = (0, 0);
    for index in 0..STAGES {
        let survey = Survey::of(&Stage::built_in(index).table);
        for seed in 0..ticks_in_all / STAGES as u32 / ticks(100.0) + 1 {
            let half = if seed % 5 == 2 { Half::Field } else { Half::Table };
            let round = index + STAGES * (seed as usize % 2);
            // The paddle mode's fields take turns with the story's.
            let stage = match (half, seed as usize / 5 % 3) {
                (Half::Table, _) | (_, 0) => Stage::built_in(index),
                (_, turn) => Stage::built_in_field(index + STAGES * (turn - 1)),
            };
            let fresh = || Arena::new(stage, half, Route::Story.difficulty(round), seed.into());
            let (mut arena, mut masher, mut spell) = (fresh(), Masher::new(seed.into()), Spell::default());
            for tick in 0..ticks(100.0) {
                let mut input = Input { unhurt: true, ..masher.input(&Pinbanoid::INFO) };
                // Nudging all the time would only tilt.
                input.buttons &= !Input::IDLE.with_if(NUDGE, tick % 300 > 20).buttons;
                // Random play seldom earns a mission's blocks or more balls, so every other try is given them.
                if seed % 2 == 1 && tick % ticks(20.0) == ticks(5.0) && half == Half::Table {
                    (arena.features.missions_done, arena.table.queued) = (2, 2);
                }
                let (before, mut events) = (arena.balls.clone(), Vec::new());
                arena.step(input, &mut events);
                spell.follow(&arena, &events);
                let free = || arena.balls.iter().filter(|ball| ball.is_free());
                let faults = [
                    ("outside", free().any(|ball| !is_inside(&arena, &survey, ball))),
                    ("inside something", free().any(|ball| overlap(&arena, ball) >= DEEPEST_OVERLAP)),
                    ("wrong speed", free().any(|ball| !has_lawful_speed(&arena, ball, &events))),
                    ("gained energy", gained_energy(&arena, &before, &events)),
                    ("stuck or looping", spell.ticks_since_new_place >= ticks(10.0)),
                ];
                if let Some((fault, _)) = faults.iter().find(|(_, has_happened)| *has_happened) {
                    let balls: Vec<_> = free().map(|ball| (ball.at, ball.velocity)).collect();
                    println!("{fault}: stage {} seed {seed} tick {tick}: {balls:.0?}", index + 1);
                    failures += 1;
                    break;
                }
                longest_spell = longest_spell.max(spell.ticks);
                if events.iter().any(|event| matches!(event, Event::Exited { .. }))
                    || half == Half::Field && arena.is_clear()
                {
                    arena = fresh();
                }
            }
        }
    }
    assert_eq!(failures, 0);
    longest_spell
}

impl Spell {
    fn follow(&mut self, arena: &Arena, events: &[Event]) {
        let is_progress = |event: &Event| match event {
            Event::BlockHit { material, .. } => material.hits().is_some(),
            event => matches!(
                event,
                Event::PaddleHit { .. }
                    | Event::ShotMade { .. }
                    | Event::Drained { .. }
                    | Event::Launched { .. }
                    | Event::Served { .. }
            ),
        };
        let is_in_hand = |ball: &Ball| {
            arena.is_cradled(ball) || arena.is_at_flippers(ball) && ball.velocity.length() > 100.0
        };
        if events.iter().any(is_progress) || arena.balls.iter().any(is_in_hand) {
            *self = Self::default();
        }
        if let Some(ball) = arena.balls.iter().find(|ball| ball.is_free()) {
            let is_new = self.places.insert((ball.at / BALL_DIAMETER).as_ivec2().to_array());
            self.ticks_since_new_place = if is_new { 0 } else { self.ticks_since_new_place + 1 };
            self.ticks += 1;
        }
    }
}

fn is_inside(arena: &Arena, survey: &Survey, ball: &Ball) -> bool {
    match arena.half {
        Half::Table => ball.at.y >= TABLE_SIZE.y || survey.is_floor((ball.at / 2.0).as_ivec2()),
        Half::Field => ball.at.y > 0.0 && (0.0..FIELD_SIZE.x).contains(&ball.at.x),
    }
}

/// To pass through a thing the ball must at some tick be deep in it, or on its far side.
fn overlap(arena: &Arena, ball: &Ball) -> f32 {
    let layout = &arena.layout;
    let is_shut = |kind| kind != WallKind::Gate && (kind != WallKind::Door || !arena.table.is_exit_open());
    let walls = layout
        .walls
        .iter()
        .filter(|wall| is_shut(wall.kind))
        .map(|wall| wall.shape.touch(WALL_RADIUS, ball.at).gap);
    let parts =
        layout.parts.iter().zip(&arena.parts).filter(|(part, state)| part.is_solid() && !state.is_lit);
    let flippers = layout
        .flippers
        .iter()
        .zip(&arena.flippers)
        .map(|(mount, flipper)| mount.touch(mount.axis(flipper.raised), ball.at).gap);
    let blocks = arena
        .blocks
        .iter()
        .filter(|block| block.drift.is_none() && block.is_solid())
        .map(|block| block.touch(ball.at).gap);
    BALL_RADIUS
        - walls
            .chain(parts.map(|(part, _)| part.touch(ball.at).gap))
            .chain(flippers)
            .chain(blocks)
            .fold(f32::MAX, f32::min)
}

fn has_lawful_speed(arena: &Arena, ball: &Ball, events: &[Event]) -> bool {
    let speed = ball.velocity.length();
    match arena.half {
        Half::Table => {
            speed <= SPEED_CAP * 1.03 || events.iter().any(|event| matches!(event, Event::Rescued { .. }))
        }
        Half::Field => (speed - arena.field_speed()).abs() < 0.5 && ball.velocity.y.abs() / speed > 0.342,
    }
}

/// In a tick in which a lone ball met walls at most.
fn gained_energy(arena: &Arena, before: &[Ball], events: &[Event]) -> bool {
    let ([before], [after]) = (before, &arena.balls[..]) else { return false };
    let is_passive = |event: &Event| {
        matches!(event, Event::WallHit { .. } | Event::CeilingHit { .. } | Event::Flipped { .. })
    };
    let is_driven = |part: &crate::stages::Part| match part.kind {
        PartKind::Well | PartKind::Wind { .. } => {
            part.at.distance(after.at) < part.radius + part.span.length()
        }
        _ => part.is_solid() && [before, after].iter().any(|ball| part.touch(ball.at).gap < BALL_DIAMETER),
    };
    let is_pushed = arena.virus.is_some()
        || !before.is_free()
        || !after.is_free()
        || arena.is_at_flippers(before)
        || arena.is_at_flippers(after)
        || arena.layout.parts.iter().any(is_driven)
        || arena.blocks.iter().any(|block| block.touch(after.at).gap < BALL_DIAMETER)
        || after.at.distance(arena.layout.plunger) < 2.0 * BALL_DIAMETER;
    // As the height in pixels to which it could climb.
    let energy = |ball: &Ball| {
        (ball.velocity.length_squared() + 0.4 * ball.spin * ball.spin) / (2.0 * GRAVITY) - ball.at.y
    };
    arena.half == Half::Table
        && !is_pushed
        && events.iter().all(is_passive)
        && energy(after) > energy(before) + 0.1
}

#[test]
fn a_falling_flipper_rests_on_a_ball_that_is_wedged_under_it() {
    for speed in [0.0, 100.0, 200.0, 300.0] {
        let mut arena = super::scene(17, Half::Table, vec2(279.0, 214.0), vec2(0.64, -0.77) * speed);
        arena.flippers.iter_mut().for_each(|flipper| flipper.raised = 0.6);
        for _ in 0..60 {
            arena.step(Input::IDLE, &mut Vec::new());
            assert!(arena.balls.iter().filter(|ball| ball.is_free()).all(|ball| overlap(&arena, ball) < 1.0));
        }
        assert!(arena.flippers.iter().all(|flipper| flipper.raised == 0.0));
    }
}

#[test]
fn random_play_breaks_no_law_of_the_physics() {
    soak(300_000);
}

#[test]
#[ignore = "slow"]
fn ten_million_ticks_of_random_play() {
    println!("the longest spell away from blocks, flippers and paddle: {} ticks", soak(10_000_000));
}
