use kit::{Cues, Input, Pilot, Rng, Run, Verdict, ticks};

use super::Bot;
use crate::rules::{DESIGNED_WAVES, Game, Goal, Setup};

const REACTION_TICKS: usize = ticks(0.25) as usize;

/// The bot with a beginner's hands: every press comes a quarter of a second late, and is kept for up
/// to another eighth. It knows where its own presses will have taken the ship, and nothing else new.
fn play_late(setup: Setup, seed: u64) -> Game {
    let mut game = Game::new(&setup, seed);
    let mut rng = Rng::stream(seed, 9);
    let mut pending = std::collections::VecDeque::from([Input::IDLE; REACTION_TICKS]);
    while game.outcome().is_none() {
        if pending.len() <= REACTION_TICKS {
            let mut seen = game.clone();
            for input in &pending {
                seen.ship.steer(input.axis(crate::controls::LEFT, crate::controls::RIGHT));
            }
            pending.extend(std::iter::repeat_n(Bot.input(&seen), rng.range(2..8) as usize));
        }
        game.step(&[pending.pop_front().unwrap()], &mut Cues::default());
    }
    game
}

fn late_wins(first_wave: u32, seeds: u64) -> usize {
    let is_won = |&seed: &u64| {
        play_late(Setup { first_wave, goal: Goal::OneWave }, seed).outcome() == Some(Verdict::Won)
    };
    (0..seeds).filter(is_won).count()
}

#[test]
fn a_late_player_passes_the_first_wave_and_finds_later_ones_harder() {
    let wins = [1, 7, 10].map(|wave| late_wins(wave, 20));
    println!("waves 1, 7 and 10 won, of 20: {wins:?}");
    assert!(wins[0] >= 19 && wins[1] < wins[0] && wins[2] < wins[1], "{wins:?}");
}

#[test]
#[ignore = "prints figures"]
fn survey_of_difficulty() {
    let wins: Vec<_> = (1..=DESIGNED_WAVES).map(|wave| late_wins(wave, 200)).collect();
    println!("each wave won, of 200: {wins:?}");
    assert!(wins.is_sorted_by(|one, next| one >= next));
}

#[test]
fn a_late_player_gets_through_two_waves_but_seldom_reaches_the_tenth() {
    let setup = Setup { first_wave: 1, goal: Goal::DesignedWaves };
    let mut reached: Vec<_> = (0..20).map(|seed| play_late(setup, seed).wave.number()).collect();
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
