//! What timing earns, and what the player is told of it.

use super::*;
use crate::controls::{JUMP, PUNCH, SLIDE};
use crate::rules::{Fault, Practice};

/// A jump on each beat but the first.
fn jumps() -> Game {
    scene(|level| (1..16).for_each(|beat| ask(level, Move::Jump, beat)))
}

#[test]
fn a_perfect_move_earns_all_its_notes_a_good_one_half_and_a_loose_one_none() {
    let earned = |at: u32| {
        let mut game = scene(|level| ask(level, Move::Jump, 1));
        press(&mut game, 120, JUMP, |tick| tick == at);
        taken(&game)
    };
    assert_eq!([25, 26, 27, 28, 32, 33, 34, 35].map(earned), [0, 1, 1, 2, 2, 1, 1, 0]);
}

#[test]
fn a_slide_is_judged_where_it_starts_and_where_it_ends() {
    let earned = |held: std::ops::Range<u32>| {
        let mut game = scene(|level| ask(level, Move::Slide, 1));
        press(&mut game, 120, SLIDE, |tick| held.contains(&tick));
        taken(&game)
    };
    assert_eq!([30..60, 30..45, 30..72, 24..60, 0..120].map(earned), [3, 2, 2, 1, 0]);
}

#[test]
fn a_press_that_belongs_to_no_move_spoils_the_move_beside_it() {
    let mut game = scene(|level| ask(level, Move::Jump, 1));
    press(&mut game, 30, PUNCH, |tick| tick == 25);
    press(&mut game, 120, JUMP, |tick| tick == 30);
    assert_eq!(taken(&game), 0);
}

#[test]
fn eight_right_moves_bring_in_a_layer_of_the_music_and_a_slip_takes_it_out() {
    let mut game = scene(|level| {
        (1..16).for_each(|beat| ask(level, Move::Jump, beat));
        level.hushes[0].silent = 4;
    });
    let silent = [235, 245, 265, 300].map(|until| {
        press(&mut game, until, JUMP, |tick| tick % 30 == 0 && (30..270).contains(&tick));
        game.hush().silent
    });
    assert_eq!((silent, game.attempt.judge.streak.longest), ([4, 0, 0, 4], 8));
}

#[test]
fn the_result_offers_to_correct_a_steady_lean_and_not_a_scatter() {
    let corrected = |offsets: [i32; 2], presses: usize| {
        let mut game = Game::new(&Setup::for_chapter(Chapter::Intro, Difficulty::Normal).unwrap(), 0);
        let mut hands = game.level().clone();
        for (press, offset) in hands.route.iter_mut().zip(offsets.into_iter().cycle()) {
            press.tick = press.tick.saturating_add_signed(offset);
        }
        while !game.is_cleared() {
            game.step(&[hands.route_input(game.attempt.runner.tick)], &mut Cues::default());
        }
        for _ in 0..presses {
            wait(&mut game, 100);
            game.step(&[Input::IDLE.with(SLIDE)], &mut Cues::default());
        }
        game.parting().audio_delay_ms
    };
    assert_eq!([[3, 3], [-3, -3], [-4, 4], [1, 0]].map(|offsets| corrected(offsets, 1)), [50, -50, 0, 0]);
    assert_eq!([0, 2].map(|presses| corrected([3, 3], presses)), [0, 0]);
}

#[test]
fn a_player_too_late_to_pass_the_first_jump_is_offered_the_correction_after_four_tries() {
    let setup = Setup { retries: true, ..Setup::for_chapter(Chapter::Intro, Difficulty::Normal).unwrap() };
    let (mut game, mut tick) = (Game::new(&setup, 0), 0);
    while game.delay_offered_at_the_start().is_none() {
        let tries = game.earlier.tries;
        game.step(&[setup.level.route_input(tick.max(12) - 12)], &mut Cues::default());
        tick = if game.earlier.tries > tries { 0 } else { tick + 1 };
        assert!(game.earlier.tries <= 4);
    }
    wait(&mut game, 30);
    let mut practising = game.clone();
    practising.setup.practice = Some(Practice { section: 0, loops: true, speed_percent: 100 });
    practising.step(&[Input::IDLE.with(SLIDE)], &mut Cues::default());
    assert_eq!((practising.outcome(), practising.parting().audio_delay_ms), (None, 0));

    game.step(&[Input::IDLE.with(SLIDE)], &mut Cues::default());
    assert_eq!(game.parting(), kit::Parting { restarts: true, audio_delay_ms: 200 });
    assert!(game.outcome().is_some());
}

#[test]
fn a_move_left_out_is_missed_without_a_press() {
    let mut game = jumps();
    press(&mut game, 50, JUMP, |_| false);
    assert_eq!(game.attempt.judge.starts[0].map(|start| start.grade), Some(Grade::Missed));
}

#[test]
fn the_next_try_is_told_what_ended_the_last() {
    let fault = |kind: MinionKind, action: Move, button: Button, held: std::ops::Range<u32>| {
        let mut game = scene(|level| {
            level.minions.push(minion(kind, 280.0));
            ask(level, action, 1);
        });
        game.setup.retries = true;
        for tick in 0..100 {
            game.step(&[Input::IDLE.with_if(button, held.contains(&tick))], &mut Cues::default());
        }
        assert_eq!(game.earlier.tries, 1);
        game.earlier.fault
    };
    let spiky = |button, held| fault(MinionKind::Spiky, Move::Jump, button, held);
    assert_eq!(spiky(JUMP, 18..20), Some(Fault::Mistimed(-12)));
    assert_eq!(spiky(JUMP, 44..46), Some(Fault::Mistimed(14)), "pressed after the touch");
    assert_eq!(spiky(PUNCH, 30..32), Some(Fault::Skipped(Move::Jump)));
    assert_eq!(fault(MinionKind::Flyer, Move::Slide, SLIDE, 30..36), Some(Fault::StoodUp));
}
