//! Running, jumping, sliding and punching.

use super::*;
use crate::controls::{JUMP, PUNCH, SLIDE};

#[test]
fn will_runs_by_himself_200_pixels_a_beat_whatever_is_pressed() {
    for button in [JUMP, SLIDE, PUNCH] {
        let mut game = scene(|_| {});
        press(&mut game, 90, button, |tick| tick % 20 < 10);
        assert_eq!(game.runner.will.x, 600.0);
    }
}

#[test]
fn a_jump_is_75_pixels_high_and_four_fifths_of_a_beat_long_at_any_tempo() {
    for bpm in [80.0, 120.0, 150.0] {
        let mut game = scene(|level| *level = flat(GROUND as i16, bpm));
        let mut highest = 0.0_f32;
        while game.runner.tick == 0 || !game.runner.will.is_grounded() {
            let next = game.runner.tick + 1;
            press(&mut game, next, JUMP, |_| true);
            highest = highest.max(game.runner.will.y - GROUND);
        }
        assert!((74.5..=75.01).contains(&highest), "{highest}");
        assert!((159.9..169.0).contains(&game.runner.will.x), "{}", game.runner.will.x);
    }
}

#[test]
fn a_jump_pressed_100_ms_before_landing_follows_on_and_an_earlier_one_does_not() {
    let is_up_again = |second_press: u32| {
        let mut game = scene(|_| {});
        press(&mut game, 34, JUMP, |tick| tick == 0 || tick == second_press);
        !game.runner.will.is_grounded()
    };
    assert_eq!([19, 16].map(is_up_again), [true, false]);
}

#[test]
fn a_jump_still_works_just_past_an_edge() {
    let pit = || scene(|level| level.columns[10..14].fill(None));
    // His feet leave the rim on tick 32.
    assert!(survives(pit(), JUMP, |tick| tick == 35));
    assert!(!survives(pit(), JUMP, |tick| tick == 38));
}

#[test]
fn sliding_lowers_him_from_45_to_30_for_as_long_as_it_is_held() {
    let mut game = scene(|_| {});
    let cues = press(&mut game, 100, SLIDE, |_| true);
    assert_eq!((game.runner.will.height(), cues.has_sound("slide")), (30.0, true));
    wait(&mut game, 1);
    assert_eq!(game.runner.will.height(), 45.0);
}

#[test]
fn each_minion_yields_to_its_own_move() {
    let outcomes = |kind| {
        [JUMP, SLIDE, PUNCH].map(|button| survives(facing(kind), button, |tick| (30..54).contains(&tick)))
    };
    assert_eq!(outcomes(MinionKind::Spiky), [true, false, false]);
    assert_eq!(outcomes(MinionKind::Flyer), [false, true, false]);
    assert_eq!(outcomes(MinionKind::Sleepy)[1..], [false, true]);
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
fn steps_of_12_pixels_are_walked_and_a_higher_platform_is_passed_in_front() {
    let height_after = |step: i16| {
        let mut game = scene(|level| {
            level.columns[10..].fill(Some(GROUND as i16 + step));
            level.pickups.push(pickup(500.0, 44.0));
            level.minions.extend((step > 12).then_some(Minion {
                kind: MinionKind::Spiky,
                x: 520.0,
                ground: GROUND,
            }));
        });
        wait(&mut game, 100);
        (game.runner.will.y, game.runner.taken[0], game.phase)
    };
    assert_eq!(height_after(12), (GROUND + 12.0, true, Phase::Running));
    assert_eq!(height_after(13), (0.0, false, Phase::Running));
}

#[test]
fn he_jumps_up_through_a_platform_and_lands_on_it() {
    let mut game = scene(|level| level.columns.fill(Some(60)));
    game.runner.will.y = 0.0;
    press(&mut game, 60, JUMP, |tick| tick == 10);
    assert_eq!(game.runner.will.y, 60.0);
}

#[test]
fn a_pit_leaves_him_behind_from_any_height_and_from_the_floor() {
    for (top, y) in [(204, 204.0), (12, 12.0), (96, 0.0)] {
        let mut game = scene(|level| {
            level.columns.fill(Some(top));
            level.columns[12..16].fill(None);
        });
        game.runner.will.y = y;
        assert!(survives(game.clone(), JUMP, |tick| tick == 30));
        press(&mut game, 120, JUMP, |_| false);
        assert_eq!((game.phase, game.runner.will.x < 320.0), (Phase::Defeated, true));
    }
}
