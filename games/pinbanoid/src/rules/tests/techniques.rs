//! What spin and friction let a player do. Each is done in its lesson, by the buttons that the lesson names.

use conformance::play;
use kit::{Input, Run, Vec2, Verdict, ticks, vec2};

use super::{run, scene};
use crate::Pinbanoid;
use crate::controls::{LEFT, RIGHT};
use crate::progress::Progress;
use crate::rules::{Ball, Event, Game, Half, Setup, Technique};

/// `hands` says which flippers are up, by the ticks since the ball came.
fn passes(technique: Technique, hands: impl Fn(u32) -> [bool; 2]) -> bool {
    let (mut game, mut age) = (Game::new(&Setup::Lesson(technique), 0), 0);
    while game.arena.lesson.is_some_and(|lesson| lesson.tries == 0) {
        age += u32::from(!game.arena.balls.is_empty());
        let [left, right] = hands(age);
        play::<Pinbanoid>(&mut game, 1, |_| Input::IDLE.with_if(LEFT, left).with_if(RIGHT, right));
    }
    game.arena.lesson.is_some_and(|lesson| lesson.passes == 1)
}

/// The most ticks in a row at which `passes_at` holds.
fn window(moments: std::ops::Range<u32>, passes_at: impl Fn(u32) -> bool) -> usize {
    Vec::from_iter(moments.map(passes_at)).split(|has_passed| !has_passed).map(<[_]>::len).max().unwrap()
}

/// The moment that the lesson shows passes, and so do the two ticks on each side of it.
fn assert_on_beat(technique: Technique, passes_at: impl Fn(u32) -> bool) {
    let beat = technique.beat_ticks().unwrap();
    let good = Vec::from_iter((beat - 12..beat + 12).filter(|moment| passes_at(*moment)));
    assert!((beat - 2..=beat + 2).all(|moment| good.contains(&moment)), "{good:?}");
}

const SETTLED: u32 = ticks(4.0);

#[test]
fn no_lesson_is_passed_with_idle_hands() {
    assert_eq!(Technique::ALL.map(|technique| passes(technique, |_| [false; 2])), [false; 5]);
}

#[test]
fn holding_a_flipper_cradles_and_three_passes_are_remembered() {
    let (mut game, mut progress) = (Game::new(&Setup::Lesson(Technique::Cradle), 0), Progress::default());
    play::<Pinbanoid>(&mut game, ticks(60.0), |_| Input::IDLE.with(LEFT));
    progress.bank(&game);
    assert_eq!((game.outcome(), game.ranked()), (Some(Verdict::Won), None));
    assert_eq!(
        Technique::ALL.map(|technique| progress.has_learnt(technique)),
        [true, false, false, false, false]
    );
}

#[test]
fn a_flip_from_the_cradle_makes_the_ramp_for_a_tenth_of_a_second_around_the_beat() {
    let flip = |delay| passes(Technique::Aim, |age| [false, !(SETTLED..SETTLED + delay).contains(&age)]);
    assert!((6..13).contains(&window(50..90, flip)), "{}", window(50..90, flip));
    assert_on_beat(Technique::Aim, flip);
}

#[test]
fn a_dead_bounce_crosses_to_the_other_flipper() {
    assert!(window(60..140, |moment| passes(Technique::DeadBounce, |age| [false, age >= moment])) >= 15);
    assert!(!passes(Technique::DeadBounce, |_| [true, true]));
}

#[test]
fn a_live_catch_stops_the_ball_only_if_it_is_timed() {
    let raise = |moment| passes(Technique::LiveCatch, |age| [age >= moment, false]);
    assert!((4..8).contains(&window(30..70, raise)) && !raise(0), "{}", window(30..70, raise));
}

#[test]
fn a_post_pass_brings_a_cradled_ball_across() {
    let tap = |delay| {
        let again = SETTLED + delay;
        passes(Technique::PostPass, |age| {
            [age < SETTLED || (again..again + 10).contains(&age), age > again + 8]
        })
    };
    assert!(window(5..40, tap) >= 6, "{}", window(5..40, tap));
    assert_on_beat(Technique::PostPass, tap);
}

#[test]
fn a_ball_rolls_down_a_flipper_and_its_spin_bends_a_bounce() {
    let mut arena = scene(3, Half::Table, vec2(146.0, 458.0), Vec2::ZERO);
    run(&mut arena, 25, Input::IDLE);
    let Ball { velocity, spin, .. } = arena.balls[0];
    assert!(spin > 20.0 && (spin / velocity.length() - 1.0).abs() < 0.05, "{spin} {velocity}");
    let [back, forward] = [-200.0, 200.0].map(|spin| {
        let mut arena = scene(3, Half::Table, vec2(160.0, 455.0), Vec2::Y * 300.0);
        arena.balls[0].spin = spin;
        run(&mut arena, 6, Input::IDLE);
        arena.balls[0].velocity.x
    });
    assert!(forward > back + 60.0, "{back} {forward}");
}

#[test]
fn one_ball_hands_its_speed_to_another_and_two_in_a_cradle_stay_apart() {
    let mut arena = scene(0, Half::Table, vec2(170.0, 320.0), Vec2::X * 300.0);
    arena.balls.push(Ball::new(vec2(200.0, 320.0), Vec2::ZERO));
    assert!(run(&mut arena, 6, Input::IDLE).iter().any(|event| matches!(event, Event::BallsMet { .. })));
    assert!(arena.balls[0].velocity.x < 30.0 && arena.balls[1].velocity.x > 260.0);

    arena.balls.clear();
    run(&mut arena, 10, Input::IDLE.with(LEFT));
    arena.balls = [vec2(141.0, 455.0), vec2(124.0, 442.0)].map(|at| Ball::new(at, Vec2::ZERO)).into();
    run(&mut arena, ticks(5.0), Input::IDLE.with(LEFT));
    assert_eq!(run(&mut arena, ticks(20.0), Input::IDLE.with(LEFT)), []);
    assert!((15.5..16.5).contains(&arena.balls[0].at.distance(arena.balls[1].at)));
}
