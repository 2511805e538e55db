//! The virus's script, in both halves.

use kit::{Input, Vec2, ticks, vec2};

use super::{fresh, run};
use crate::controls::{LEFT, RIGHT};
use crate::rules::{Arena, Ball, Deed, Event, Half, Stance, Virus};
use crate::stages::{Attack, Capsule};

const VIRUS: usize = 9;
const WORM: usize = 12;
const TROJAN: usize = 15;
const KERNEL: usize = 19;

fn virus(arena: &Arena) -> &Virus {
    arena.virus.as_ref().unwrap()
}

/// With a ball kept in the air, until the virus takes `stance`.
fn wait_for(arena: &mut Arena, stance: Stance, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    while virus(arena).stance != stance {
        arena.balls = vec![Ball::new(vec2(192.0, 400.0), Vec2::NEG_Y)];
        events.extend(run(arena, 1, input));
    }
    events
}

fn hit(arena: &mut Arena, is_charged: bool) -> Vec<Event> {
    let at = virus(arena).at() + Vec2::Y * 35.0;
    arena.virus.as_mut().unwrap().places[1..].fill(Vec2::ZERO);
    arena.balls = vec![Ball { is_charged, ..Ball::new(at, Vec2::NEG_Y * 300.0) }];
    run(arena, 2, Input::IDLE)
}

#[test]
fn it_has_three_phases_in_each_half_and_its_blocks_die_with_it() {
    for (index, half) in
        [VIRUS, KERNEL].into_iter().flat_map(|index| [(index, Half::Table), (index, Half::Field)])
    {
        let (mut arena, mut bouts) = (fresh(index, half), Vec::new());
        while arena.virus.is_some() {
            bouts.push(virus(&arena).bout().0);
            wait_for(&mut arena, Stance::Bare, Input::IDLE);
            assert!(!arena.is_clear());
            hit(&mut arena, false);
        }
        bouts.dedup();
        assert!(
            bouts == [0, 1, 2] && arena.blocks.iter().all(|block| !block.can_be_harmed()),
            "stage {index}: {bouts:?}"
        );
    }
}

#[test]
fn it_is_wounded_only_while_bare_and_the_trojan_only_by_a_charged_ball() {
    let wounds = |index, stance, is_charged| {
        let mut arena = fresh(index, Half::Table);
        wait_for(&mut arena, stance, Input::IDLE);
        hit(&mut arena, is_charged);
        virus(&arena).wounds
    };
    assert_eq!(
        [Stance::Warning, Stance::Attacking, Stance::Bare].map(|stance| wounds(VIRUS, stance, false)),
        [0, 0, 1]
    );
    assert_eq!(
        [(VIRUS, true), (TROJAN, false), (TROJAN, true)].map(|(index, is_charged)| wounds(
            index,
            Stance::Bare,
            is_charged
        )),
        [2, 0, 1]
    );
    let mut field = fresh(TROJAN, Half::Field);
    wait_for(&mut field, Stance::Bare, Input::IDLE);
    assert_eq!(field.pickups.falling[0].0, Capsule::Blast);
}

#[test]
fn its_script_is_the_same_whatever_the_player_or_the_seed_does() {
    let script = |seed, input| {
        let mut arena = fresh(KERNEL, Half::Field);
        arena.rng = kit::Rng::new(seed);
        let mut events = [Stance::Bare, Stance::Warning, Stance::Bare]
            .map(|stance| wait_for(&mut arena, stance, input))
            .concat();
        events.retain(|event| matches!(event, Event::Virus { .. }));
        events
    };
    assert_eq!(script(1, Input::IDLE.with(LEFT)), script(2, Input::IDLE.with(RIGHT)));
    assert!(
        script(1, Input::IDLE).iter().any(|event| matches!(event, Event::Virus { deed: Deed::Spat, .. }))
    );
}

#[test]
fn it_brings_back_the_blocks_that_it_warned_of() {
    let mut arena = fresh(VIRUS, Half::Table);
    arena.blocks.clear();
    let (warned, Attack::Corrupt(3)) = (arena.corruptible(3), virus(&arena).attack()) else {
        panic!("another attack")
    };
    wait_for(&mut arena, Stance::Bare, Input::IDLE);
    assert!(warned.len() == 3 && arena.blocks == warned && !arena.table.is_exit_open());
}

#[test]
fn its_spit_gums_a_raised_flipper_or_a_paddle_that_stays_under_it() {
    let hits = |half, input| {
        let events = wait_for(&mut fresh(WORM, half), Stance::Bare, input);
        events.iter().filter(|event| matches!(event, Event::Splashed { has_hit: true, .. })).count()
    };
    assert_eq!([Input::IDLE, Input::IDLE.with(LEFT)].map(|input| hits(Half::Table, input)), [0, 1]);
    let mut arena = fresh(WORM, Half::Field);
    wait_for(&mut arena, Stance::Attacking, Input::IDLE);
    run(&mut arena, 2, Input::IDLE);
    let under = virus(&arena).globs[0].to.x;
    for (x, is_stuck) in [(under, true), (under - 60.0, false)] {
        let mut arena = arena.clone();
        arena.paddle.x = x;
        run(&mut arena, ticks(1.6), Input::IDLE);
        assert_eq!(arena.pickups.has(Capsule::Freeze), is_stuck);
    }
}

#[test]
fn its_glitches_lean_the_table_and_swap_the_flippers() {
    let during = |index, wounds| {
        let mut arena = fresh(index, Half::Table);
        arena.virus.as_mut().unwrap().wounds = wounds;
        wait_for(&mut arena, Stance::Attacking, Input::IDLE);
        run(&mut arena, 10, Input::IDLE.with(LEFT));
        let left = arena.layout.flippers.iter().position(|mount| mount.side.inward() > 0.0).unwrap();
        (arena.balls[0].velocity.x > 10.0, arena.flippers[left].is_up())
    };
    assert_eq!([during(VIRUS, 4), during(TROJAN, 1)], [(true, true), (false, false)]);
}
