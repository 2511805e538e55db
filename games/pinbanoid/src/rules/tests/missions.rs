//! Ramps, missions, locks, jackpots, the antivirus and the bonus.

use conformance::play;
use kit::{Input, Vec2, ticks, vec2};

use super::{fresh, run, scene};
use crate::Pinbanoid;
use crate::controls::{LAUNCH, LEFT};
use crate::rules::{Arena, Award, Ball, Event, Game, Half, Hold, Phase, Setup, skill_pulls};
use crate::stages::{Block, Material, PartKind, STAGES, ShotKind, Stage};

/// Throws the first ball into the mouth of a ramp or a lock.
fn shoot(arena: &mut Arena, shot: usize, speed: f32) -> Vec<Event> {
    let mouth = arena.layout.shots[shot].mouth;
    let way = arena.layout.housings.iter().find(|housing| housing.mouth() == mouth).unwrap().way;
    arena.parts.iter_mut().for_each(|part| part.busy = 0);
    arena.balls[0].restart(mouth, way * speed, None);
    run(arena, 12, Input::IDLE)
}

fn awards(events: &[Event]) -> Vec<Award> {
    events
        .iter()
        .filter_map(|event| if let Event::Awarded { award, .. } = event { Some(*award) } else { None })
        .collect()
}

/// The first table's shots.
const RAMP: usize = 0;
const LOCK: usize = 1;

#[test]
fn a_strong_shot_rides_every_ramp_to_its_end_and_a_weak_one_rolls_back() {
    for index in 0..STAGES {
        let table = &Stage::built_in(index).table;
        for (place, shot) in table.shots.iter().enumerate().filter(|(_, shot)| shot.kind == ShotKind::Ramp) {
            let ramp = &table.ramps[shot.source];
            for (speed, end) in [(900.0, ramp.end()), (260.0, ramp.throat())] {
                let mut arena = scene(index, Half::Table, Vec2::ZERO, Vec2::ZERO);
                shoot(&mut arena, place, speed);
                assert!(matches!(arena.balls[0].hold, Some(Hold::Ramp { .. })), "stage {index}");
                (0..ticks(5.0))
                    .find(|_| (run(&mut arena, 1, Input::IDLE), arena.balls[0].is_free()).1)
                    .unwrap();
                assert_eq!(arena.balls[0].at, end, "stage {index}");
                assert_eq!(arena.features.bonus.shots, u16::from(speed > 300.0));
            }
        }
    }
}

#[test]
fn missions_light_locks_which_start_multiball_and_the_third_starts_the_final_mode() {
    let mut arena = fresh(0, Half::Table);
    let mut make = |shot| awards(&shoot(&mut arena, shot, 900.0));
    assert_eq!(make(LOCK), [], "it is not lit");
    assert_eq!([make(RAMP), make(RAMP)].concat(), [Award::Step, Award::Step, Award::Mission(0)]);
    assert_eq!(make(RAMP), [], "the second mission is in order");
    assert_eq!([make(LOCK), make(RAMP)].concat(), [Award::Lock, Award::Step, Award::Step, Award::Mission(1)]);
    assert!(shoot(&mut arena, LOCK, 900.0).contains(&Event::Multiball));
    assert_eq!(arena.balls.len(), 3);
    let mut make = |shot| awards(&shoot(&mut arena, shot, 900.0));
    assert_eq!(
        [make(RAMP), make(LOCK)].concat(),
        [Award::Jackpot, Award::Step, Award::SuperJackpot, Award::Step]
    );
    assert!(shoot(&mut arena, RAMP, 900.0).contains(&Event::FinalMode));
    assert_eq!(arena.features.jackpot_shots(&arena.layout).count(), 2);
}

#[test]
fn a_mission_against_the_clock_starts_over_but_waits_for_a_cradled_ball() {
    let mut arena = fresh(11, Half::Table);
    assert_eq!(awards(&shoot(&mut arena, 0, 900.0)), [Award::Step]);
    arena.balls[0] = Ball::new(vec2(65.0, 380.0), Vec2::ZERO);
    run(&mut arena, ticks(60.0), Input::IDLE.with(LEFT));
    assert!(arena.features.made.count() == 1 && arena.table.save_ticks > 0);
    let has_lapsed = (0..arena.layout.missions[0].limit_ticks).any(|_| {
        arena.balls[0] = Ball::new(vec2(192.0, 340.0), Vec2::ZERO);
        run(&mut arena, 1, Input::IDLE).contains(&Event::MissionLapsed)
    });
    assert!(has_lapsed && arena.features.made.count() == 0);
}

#[test]
fn a_spent_kicker_waits_for_a_step_of_the_mission() {
    let mut arena = fresh(2, Half::Table);
    let kicker = arena.layout.parts.iter().find(|part| part.kind == PartKind::Kicker).unwrap().at;
    let is_returned = |arena: &mut Arena| {
        arena.balls.clear();
        run(arena, ticks(10.0), Input::IDLE);
        arena.balls = vec![Ball::new(kicker - Vec2::Y * 30.0, Vec2::Y * 200.0)];
        run(arena, ticks(0.3), Input::IDLE);
        arena.balls[0].at.y < kicker.y - 40.0
    };
    assert_eq!([is_returned(&mut arena), is_returned(&mut arena)], [true, false]);
    assert_eq!(awards(&shoot(&mut arena, 0, 900.0)), [Award::Step]);
    assert!(is_returned(&mut arena));
}

#[test]
fn a_missions_blocks_are_not_there_until_it_is_done_and_keep_the_exit_shut() {
    let mut arena = scene(0, Half::Table, vec2(192.0, 340.0), Vec2::NEG_Y * 300.0);
    arena.blocks = vec![Block { seal: 1, ..Block::new(Material::Red, vec2(192.0, 310.0)) }];
    assert_eq!(run(&mut arena, 15, Input::IDLE), []);
    let events = [shoot(&mut arena, RAMP, 900.0), shoot(&mut arena, RAMP, 900.0)].concat();
    assert!(events.contains(&Event::BlockCame { at: vec2(192.0, 310.0) }) && !arena.table.is_exit_open());
}

#[test]
fn the_lit_shot_charges_the_ball_which_spends_the_antivirus_on_the_block_it_is_sent_at() {
    let mut arena = fresh(0, Half::Table);
    shoot(&mut arena, RAMP, 900.0);
    assert!(arena.balls[0].is_charged);
    arena.blocks = [160.0, 192.0, 224.0, 256.0].map(|x| Block::new(Material::Metal, vec2(x, 300.0))).into();
    arena.balls[0].restart(vec2(192.0, 330.0), Vec2::NEG_Y * 400.0, None);
    run(&mut arena, 6, Input::IDLE);
    assert_eq!((arena.blocks.len(), arena.balls[0].is_charged), (1, false));
}

#[test]
fn nothing_breaks_a_last_block_or_draws_the_ball_to_the_exit_but_the_way_is_lit() {
    let mut arena = scene(0, Half::Table, Vec2::ZERO, Vec2::ZERO);
    let velocity_by_the_exit = |arena: &mut Arena| {
        for _ in 0..ticks(40.0) {
            arena.balls[0] = Ball::new(arena.layout.doorway() + vec2(20.0, 40.0), Vec2::NEG_Y * 50.0);
            run(arena, 1, Input::IDLE);
        }
        arena.balls[0].velocity
    };
    let shut = velocity_by_the_exit(&mut arena);
    assert_eq!(arena.sighted_block(), arena.blocks.first());
    assert_eq!(arena.blocks.pop().map(|block| block.damage), Some(0));
    assert_eq!(velocity_by_the_exit(&mut arena), shut);
}

#[test]
fn every_table_has_a_skill_shot_that_neither_a_tap_nor_a_full_pull_makes() {
    for index in 0..STAGES {
        let pulls = skill_pulls(Stage::built_in(index));
        assert!(
            pulls.len() >= 4 && pulls.iter().all(|pull| (0.2..0.8).contains(pull)),
            "stage {index}: {pulls:?}"
        );
    }
}

#[test]
fn different_shots_in_quick_succession_make_a_combo() {
    let mut game = Game::new(&Setup::Practice(0), 0);
    let mut make = |is_repeat| {
        let before = game.score;
        game.keep_score(&mut vec![Event::ShotMade { kind: ShotKind::Ramp, at: Vec2::ZERO, is_repeat }]);
        game.score - before
    };
    assert_eq!([false, false, false, true, false].map(&mut make), [1000, 2000, 3000, 1000, 2000]);
}

#[test]
fn a_repeated_shot_pays_half_each_time_until_another_is_made() {
    let mut game = Game::new(&Setup::Practice(0), 0);
    // The second mission starts with the lock, so the ramp is no step of it.
    game.arena.features.missions_done = 1;
    let mut make = |shot| {
        let mut events = shoot(&mut game.arena, shot, 900.0);
        events.retain(|event| matches!(event, Event::ShotMade { .. }));
        (game.score, game.combo) = (0, Default::default());
        game.keep_score(&mut events);
        game.score
    };
    assert_eq!([RAMP; 9].map(&mut make), [1000, 500, 250, 120, 60, 30, 10, 0, 0]);
    assert_eq!([LOCK, RAMP, LOCK, RAMP].map(&mut make), [1000, 1000, 500, 1000], "two of them are new steps");
}

#[test]
fn a_missions_block_waits_for_the_block_in_its_place() {
    let mut arena = scene(0, Half::Table, vec2(192.0, 400.0), Vec2::ZERO);
    let block = Block::new(Material::Red, vec2(192.0, 310.0));
    (arena.blocks, arena.features.missions_done) = (vec![block, Block { seal: 1, ..block }], 1);
    assert_eq!(run(&mut arena, 2, Input::IDLE), []);
    arena.blocks.remove(0);
    assert_eq!(run(&mut arena, 1, Input::IDLE), [Event::BlockCame { at: block.at }]);
}

#[test]
fn the_bonus_is_paid_when_a_ball_is_lost_unless_the_table_was_tilted() {
    for (is_tilted, paid) in [(false, 2 * (3 * 200 + 2000)), (true, 0)] {
        let mut game = Game::new(&Setup::Practice(0), 0);
        let bonus = &mut game.arena.features.bonus;
        (bonus.shots, bonus.missions, bonus.raises, game.arena.table.is_tilted) = (3, 1, 1, is_tilted);
        game.arena.balls = vec![Ball::new(vec2(192.0, 540.0), Vec2::Y * 300.0)];
        play::<Pinbanoid>(&mut game, ticks(3.0), |_| Input::IDLE.with(LAUNCH));
        assert_eq!((game.score, game.phase, game.arena.features.bonus.points()), (paid, Phase::Playing, 0));
    }
}
