use conformance::novice_tries;
use kit::{Cues, Pilot, Run, Verdict};

use super::Bot;
use crate::Invaders;
use crate::rules::{Game, Goal, Setup};

#[test]
fn the_novice_passes_the_first_wave_and_finds_later_ones_harder() {
    let tries @ [(wins, first), (_, later), (_, last)] =
        ["1", "7", "10"].map(|wave| novice_tries::<Invaders>(wave, 20));
    assert!(wins >= 19 && first < later && later < last, "{tries:?}");
}

#[test]
fn the_bot_wins_the_game_from_its_start() {
    for seed in 0..3 {
        let mut game = Game::new(&Setup { first_wave: 1, goal: Goal::DesignedWaves }, seed);
        while game.outcome().is_none() {
            game.step(&[Bot.input(&game)], &mut Cues::default());
        }
        println!("seed {seed}: {} ticks, {} lives", game.tick, game.ship.lives);
        assert_eq!(game.outcome(), Some(Verdict::Won), "seed {seed}, {:?}", game.wave);
    }
}
