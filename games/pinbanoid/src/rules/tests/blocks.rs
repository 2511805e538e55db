//! The special blocks, and the curses.

use kit::{Input, Vec2, ticks, vec2};

use super::{run, scene};
use crate::controls::RIGHT;
use crate::rules::{Arena, Ball, Event, Game, Half, Hold, Setup};
use crate::stages::{Block, Capsule, Material};

const MIDDLE: Vec2 = vec2(320.0, 300.0);

/// A row that starts at the middle, with a ball about to hit its first block from below.
fn row(materials: &[Material]) -> Arena {
    let mut arena = scene(0, Half::Field, MIDDLE + Vec2::Y * 20.0, Vec2::NEG_Y * 288.0);
    arena.blocks.extend(
        (0..9u8)
            .zip(materials)
            .map(|(place, kind)| Block::new(*kind, MIDDLE + Vec2::X * 32.0 * f32::from(place))),
    );
    arena
}

fn left_in(arena: &Arena) -> Vec<Material> {
    arena.blocks[1..].iter().map(|block| block.material).collect()
}

#[test]
fn explosions_run_along_a_fuse_and_break_all_that_must_be_cleared() {
    use Material::{Exploding, Metal, Red, Steel};
    for (materials, left) in
        [([Exploding, Exploding, Metal, Red], &[Red][..]), ([Exploding, Steel, Red, Red], &[Steel, Red, Red])]
    {
        let mut arena = row(&materials);
        run(&mut arena, 25, Input::IDLE);
        assert_eq!(left_in(&arena), left);
    }
}

#[test]
fn a_growing_block_spreads_into_free_places_but_not_over_the_ball_or_when_burnt() {
    let mut arena = row(&[Material::Growing, Material::Red]);
    let mut burnt = arena.clone();
    burnt.take(Capsule::Fireball);
    [&mut arena, &mut burnt].into_iter().for_each(|arena| _ = run(arena, 2, Input::IDLE));
    let shoots: Vec<_> = arena.blocks[2..].iter().map(|block| block.at - MIDDLE).collect();
    assert_eq!((shoots, left_in(&burnt)), (vec![vec2(0.0, -16.0), vec2(-32.0, 0.0)], vec![Material::Red]));
}

#[test]
fn a_healing_block_mends_a_hit_in_four_seconds() {
    let mut arena = row(&[Material::Healing]);
    run(&mut arena, 2, Input::IDLE);
    arena.balls = vec![Ball::held(MIDDLE, Hold::Paddle { offset: 0.0 })];
    let damage =
        [3.5, 1.0].map(|seconds| (run(&mut arena, ticks(seconds), Input::IDLE), arena.blocks[1].damage).1);
    assert_eq!(damage, [1, 0]);
}

#[test]
fn a_random_block_turns_the_ball_and_always_drops_a_capsule() {
    let outcomes: Vec<_> = (0..8)
        .map(|seed| {
            let mut arena = row(&[Material::Random]);
            arena.rng = kit::Rng::new(seed);
            run(&mut arena, 2, Input::IDLE);
            assert!(arena.pickups.falling.len() == 1 && arena.balls[0].velocity.y > 0.0);
            arena.balls[0].velocity.x
        })
        .collect();
    assert!(outcomes.iter().any(|x| *x < -50.0) && outcomes.iter().any(|x| *x > 50.0), "{outcomes:?}");
}

#[test]
fn a_fireball_breaks_armour_and_chaos_but_not_steel() {
    let left = [Material::Armour, Material::Chaos, Material::Steel].map(|material| {
        let mut arena = row(&[material]);
        arena.take(Capsule::Fireball);
        run(&mut arena, 2, Input::IDLE);
        left_in(&arena).len()
    });
    assert_eq!(left, [0, 0, 1]);
}

#[test]
fn each_curse_hinders_and_doubles_the_points() {
    let with = |capsule| {
        let mut game = Game::new(&Setup::Practice(0), 0);
        game.begin(Half::Field);
        game.arena.take(capsule);
        run(&mut game.arena, 5, Input::IDLE.with(RIGHT));
        game.keep_score(&mut vec![Event::BlockHit { material: Material::Red, at: MIDDLE, broke: true }]);
        (
            game.arena.paddle.x.total_cmp(&320.0) as i8,
            game.arena.paddle_half_width(),
            game.arena.is_dark(),
            game.score,
        )
    };
    assert_eq!(
        [Capsule::Shield, Capsule::Narrow, Capsule::Freeze, Capsule::Reverse, Capsule::Dark].map(with),
        [
            (1, 44.0, false, 100),
            (1, 28.0, false, 200),
            (0, 44.0, false, 200),
            (-1, 44.0, false, 200),
            (1, 44.0, true, 200)
        ]
    );
}
