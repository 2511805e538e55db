use conformance::{novice_tries, play};
use kit::{Cues, Novice, Pilot, Run, Verdict};

use super::{Beginner, Bot};
use crate::Invaders;
use crate::rules::{Game, Goal, Setup};

#[test]
fn the_novice_passes_the_first_wave_and_finds_later_ones_harder() {
    let wins = ["1", "7", "10"].map(|wave| novice_tries::<Invaders>(wave, 20).0);
    assert!(wins[0] >= 19 && wins[1] < wins[0] && wins[2] < wins[1], "{wins:?}");
}

#[test]
fn the_novice_gets_through_two_waves_but_seldom_reaches_the_tenth() {
    let reach = |seed| {
        let mut game = Game::new(&Setup { first_wave: 1, goal: Goal::DesignedWaves }, seed);
        let mut novice = Novice::new(Box::new(Beginner), seed);
        play::<Invaders>(&mut game, u32::MAX, |game| novice.input(game));
        game.wave.number()
    };
    let mut reached: Vec<_> = (0..20).map(reach).collect();
    reached.sort_unstable();
    println!("waves reached: {reached:?}");
    assert!(reached[2] >= 3 && reached[12] < 10, "{reached:?}");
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
