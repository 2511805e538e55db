use conformance::{play, play_bot};
use kit::{Pilot, Run, Verdict, ticks};

use super::Bot;
use crate::Pinbanoid;
use crate::rules::{Game, Goal, Half, Phase, Setup};
use crate::stage::STAGES;

#[test]
fn the_autopilot_wins_the_whole_game_in_one_run() {
    let mut game = Game::new(&Setup::Campaign(Goal::Ending), 0);
    let minutes = play_bot::<Pinbanoid>(&mut game, ticks(3600.0)) as f32 / 3600.0;
    assert_eq!((game.outcome(), game.round), (Some(Verdict::Won), STAGES - 1));
    assert!((2.0..5.0).contains(&(minutes / STAGES as f32)), "{minutes} minutes");
}

#[test]
#[ignore = "figures for the docs"]
fn time_to_clear_each_stage() {
    const SEEDS: u32 = 10;
    for index in 0..STAGES {
        let (mut spent, mut lost, mut wins) = ([0; 3], [0; 2], 0);
        for seed in 0..SEEDS {
            let (mut game, mut bot) = (Game::new(&Setup::Practice(index), seed.into()), Bot::default());
            play::<Pinbanoid>(&mut game, ticks(900.0), |game| {
                let is_field = game.arena.half == Half::Field;
                spent[if is_field { 2 } else { usize::from(game.arena.table.is_exit_open()) }] += 1;
                lost[usize::from(is_field)] +=
                    u32::from(game.phase == Phase::BallLost && game.phase_age == 0);
                bot.input(game)
            });
            wins += u32::from(game.outcome() == Some(Verdict::Won));
        }
        let seconds = spent.map(|ticks| ticks / 60 / SEEDS);
        println!(
            "stage {}: won {wins} of {SEEDS}; mean seconds on blocks, exit, field {seconds:?}; lives lost {lost:?}",
            index + 1
        );
    }
}
