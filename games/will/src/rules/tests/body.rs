//! Running, jumping, sliding and punching.

use super::*;
use crate::controls::{JUMP, PUNCH, SLIDE};

#[test]
fn will_runs_by_himself_200_pixels_a_beat_whatever_is_pressed() {
    for button in [JUMP, SLIDE, PUNCH] {
        let mut game = scene(|_| {});
        press(&mut game, 90, button, |tick| tick % 20 < 10);
        assert_eq!(game.attempt.runner.will.x, 600.0);
    }
}

#[test]
fn a_jump_is_75_pixels_high_and_four_fifths_of_a_beat_long_at_any_tempo() {
    for bpm in [80.0, 120.0, 150.0] {
        let mut game = scene(|level| *level = flat(GROUND as i16, bpm));
        let mut highest = 0.0_f32;
        while game.attempt.runner.tick == 0 || !game.attempt.runner.will.is_grounded() {
            let next = game.attempt.runner.tick + 1;
            press(&mut game, next, JUMP, |_| true);
            highest = highest.max(game.attempt.runner.will.y - GROUND);
        }
        assert!((74.5..=75.01).contains(&highest), "{highest}");
        assert!((159.9..169.0).contains(&game.attempt.runner.will.x), "{}", game.attempt.runner.will.x);
    }
}

#[test]
fn a_jump_pressed_200_ms_before_landing_follows_on_and_an_earlier_one_does_not() {
    let is_up_again = |second_press: u32| {
        let mut game = scene(|_| {});
        press(&mut game, 34, JUMP, |tick| tick == 0 || tick == second_press);
        !game.attempt.runner.will.is_grounded()
    };
    assert_eq!([13, 10].map(is_up_again), [true, false]);
}

#[test]
fn a_jump_still_works_just_past_an_edge() {
    let pit = || scene(|level| level.columns[10..14].fill(None));
    // His feet leave the rim on tick 32.
    assert!(survives(pit(), JUMP, |tick| tick == 35));
    assert!(!survives(pit(), JUMP, |tick| tick == 38));
}

#[test]
fn sliding_lowers_him_from_45_to_30_while_it_is_held_and_not_far_past_its_line() {
    let height_at = |tick: u32, held: std::ops::Range<u32>| {
        let mut game = scene(|level| ask(level, Move::Slide, 1));
        assert!(press(&mut game, tick, SLIDE, |tick| held.contains(&tick)).has_sound("slide"));
        game.attempt.runner.will.height()
    };
    let heights =
        [height_at(70, 30..200), height_at(51, 30..50), height_at(80, 30..200), height_at(40, 0..200)];
    assert_eq!(heights, [30.0, 45.0, 45.0, 45.0]);
}

#[test]
fn each_minion_yields_to_its_own_move() {
    let outcomes = |kind| {
        [JUMP, SLIDE, PUNCH].map(|button| survives(facing(kind), button, |tick| (30..54).contains(&tick)))
    };
    assert_eq!(outcomes(MinionKind::Spiky), [true, false, false]);
    assert_eq!(outcomes(MinionKind::Flyer), [false, true, false]);
    assert_eq!(outcomes(MinionKind::Sleepy), [false, false, true]);
}

#[test]
fn a_punch_lasts_240_ms() {
    let lands = |at: u32| survives(facing(MinionKind::Sleepy), PUNCH, move |tick| tick == at);
    // The sleeper comes within reach in the step from tick 31.
    assert_eq!([18, 17].map(lands), [true, false]);
}

#[test]
fn mashing_punch_fails_at_any_rate() {
    for period in 2..=12 {
        assert!(
            !survives(facing(MinionKind::Sleepy), PUNCH, |tick| tick % period == 0),
            "every {period} ticks"
        );
    }
}

#[test]
fn steps_of_12_pixels_are_walked_and_being_stuck_at_a_higher_one_is_a_defeat() {
    let after = |step: i16| {
        let mut game = scene(|level| level.columns[10..].fill(Some(GROUND as i16 + step)));
        press(&mut game, 100, JUMP, |_| false);
        (game.attempt.runner.will.y, game.attempt.runner.will.x < 200.0, game.phase)
    };
    assert_eq!(after(12), (GROUND + 12.0, false, Phase::Running));
    assert_eq!(after(13), (GROUND, true, Phase::Defeated));
}

#[test]
fn a_drum_throws_him_higher_and_as_far_as_its_mark_says() {
    let mut game = scene(|level| {
        level.route.push(Press { end_x: 520.0, has_drum: true, ..Press::new(Move::Jump, 200.0, 30) })
    });
    assert!(press(&mut game, 54, JUMP, |tick| tick == 30).has_sound("drum"));
    assert!((game.attempt.runner.will.y - GROUND - 125.0).abs() < 0.1);
}

#[test]
fn he_rises_through_the_side_of_a_platform_and_lands_on_it() {
    let mut game = scene(|level| level.columns[10..].fill(Some(GROUND as i16 + 60)));
    press(&mut game, 80, JUMP, |tick| tick == 28);
    assert_eq!((game.attempt.runner.will.y, game.phase), (GROUND + 60.0, Phase::Running));
}

#[test]
fn a_pit_leaves_him_behind_from_any_height() {
    for (top, y) in [(204, 204.0), (12, 12.0)] {
        let mut game = scene(|level| {
            level.columns.fill(Some(top));
            level.columns[12..16].fill(None);
        });
        game.attempt.runner.will.y = y;
        assert!(survives(game.clone(), JUMP, |tick| tick == 30));
        press(&mut game, 120, JUMP, |_| false);
        assert_eq!((game.phase, game.attempt.runner.will.x < 320.0), (Phase::Defeated, true));
    }
}
