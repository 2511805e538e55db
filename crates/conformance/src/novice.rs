//! Checks on a game's part of the novice.

use kit::{Cabinet, Input, LATE_TICKS, Novice, Request, Run, Verdict, ticks};

use crate::playing::{play, setup};

const LONGEST_TRY_TICKS: u32 = ticks(10.0 * 60.0);
const COMPARED_TICKS: u32 = ticks(20.0);

/// How many of `seeds` tries at a stage the novice wins, and how many lives it loses in them all.
pub fn novice_tries<C: Cabinet>(stage: &str, seeds: u64) -> (usize, u32) {
    let (setup, mut lives_lost) = (setup::<C>(&Request::for_stage(stage)), 0);
    let is_won = |seed: &u64| {
        let (mut run, mut novice) = (C::start(&setup, *seed), Novice::new(C::newcomer(0), *seed));
        let mut lives = run.lives();
        play::<C>(&mut run, LONGEST_TRY_TICKS, |run| {
            lives_lost += std::mem::replace(&mut lives, run.lives()).saturating_sub(lives);
            novice.input(run)
        });
        lives_lost += lives.saturating_sub(run.lives());
        run.outcome() == Some(Verdict::Won)
    };
    ((0..seeds).filter(is_won).count(), lives_lost)
}

pub fn the_novice_starts_late_and_follows_its_seed<C: Cabinet>() {
    let presses = |seed: u64| {
        let mut run = C::start(&setup::<C>(&Request::default()), 0);
        let (mut novice, mut presses) = (Novice::new(C::newcomer(0), seed), Vec::new());
        play::<C>(&mut run, COMPARED_TICKS, |run| {
            presses.push(novice.input(run));
            presses[presses.len() - 1]
        });
        presses
    };
    let first = presses(1);
    assert!(first.iter().take(LATE_TICKS as usize).all(|input| *input == Input::IDLE));
    assert!(first == presses(1), "one seed gives two ways of playing");
    assert!((2..6).any(|seed| first != presses(seed)), "the seed makes no difference");
}
