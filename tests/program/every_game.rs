//! Checks on every game in the list that take too long for a game's own tests.

use conformance::runs::LONGEST_STAGE_TICKS;
use kit::{Mode, Request, Verdict};
use shell::{Game, Player, Sim};

use fliperama::games;

const SEEDS: u64 = 10;
const SEEDS_TO_WIN: usize = 9;

fn is_won(game: &Game, stage: &str, seed: u64) -> bool {
    let mut sim = Sim::start(game, &Request::for_stage(stage), seed, Player::Bot).unwrap();
    while sim.outcome().is_none() && sim.ticks() < u64::from(LONGEST_STAGE_TICKS) {
        sim.step();
    }
    sim.outcome() == Some(Verdict::Won)
}

#[test]
fn the_bot_wins_every_story_stage_nine_times_in_ten() {
    let mut failures = Vec::new();
    for game in games::all() {
        for stage in game.stages().iter().filter(|stage| stage.mode == Mode::Story) {
            let lost: Vec<_> = (0..SEEDS).filter(|seed| !is_won(&game, &stage.id, *seed)).collect();
            if SEEDS as usize - lost.len() < SEEDS_TO_WIN {
                failures.push(format!("{} {} is not won on seeds {lost:?}", game.info().id, stage.id));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_music_passes_review() {
    for game in games::all() {
        println!("reviewing the music of {}", game.info().id);
        conformance::names::review_music(game.info().assets);
    }
}
