//! What the player is told of their timing.

use super::*;
use crate::controls::{JUMP, Move, PUNCH, SLIDE};
use crate::rules::{Fault, Press};

/// A minion whose move is due on tick 30.
fn marked(kind: MinionKind, action: Move) -> Game {
    scene(|level| {
        level.minions.push(Minion { kind, x: 280.0, ground: GROUND });
        level.route.push(Press { action, beat: 1, lag: 0.0, tick: 30, held_ticks: 6 });
    })
}

#[test]
fn a_move_within_50_ms_is_on_the_beat() {
    let told = |at: u32| {
        let mut game = marked(MinionKind::Spiky, Move::Jump);
        press(&mut game, 120, JUMP, |tick| tick == at);
        (game.timing.on_the_beat(), game.timing.mean_milliseconds())
    };
    assert_eq!([26, 27, 30, 33, 34].map(told), [(0, -67), (1, -50), (1, 0), (1, 50), (0, 67)]);
}

#[test]
fn the_next_try_is_told_what_ended_the_last() {
    let fault = |mut game: Game, button: Button, held: std::ops::Range<u32>| {
        game.setup.retries = true;
        for tick in 0..100 {
            game.step(&[Input::IDLE.with_if(button, held.contains(&tick))], &mut Cues::default());
        }
        assert_eq!(game.attempt, 2);
        game.fault
    };
    let spiky = || marked(MinionKind::Spiky, Move::Jump);
    assert_eq!(fault(spiky(), JUMP, 18..20), Some(Fault::Mistimed(-12)));
    assert_eq!(fault(spiky(), JUMP, 44..46), Some(Fault::Mistimed(14)), "pressed after the touch");
    assert_eq!(fault(spiky(), PUNCH, 30..32), Some(Fault::Skipped(Move::Jump)));
    assert_eq!(fault(marked(MinionKind::Flyer, Move::Slide), SLIDE, 30..36), Some(Fault::StoodUp));
}
