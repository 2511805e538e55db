use conformance::{novice_tries, play, play_bot};
use kit::{Pilot, Run, Verdict, ticks};

use super::Bot;
use crate::Pinbanoid;
use crate::rules::{Game, Goal, Half, Phase, Setup};
use crate::stages::STAGES;

#[test]
fn the_autopilot_keeps_out_of_the_last_tables_outlanes() {
    let mut drains = 0;
    for seed in 0..5 {
        let (mut game, mut bot) = (Game::new(&Setup::Practice(STAGES - 1), seed), Bot::default());
        play::<Pinbanoid>(&mut game, ticks(900.0), |game| {
            let has_lost = game.phase == Phase::BallLost && game.phase_age == 0;
            drains += u32::from(has_lost && game.arena.half == Half::Table);
            bot.input(game)
        });
        assert_eq!(game.outcome(), Some(Verdict::Won), "seed {seed}");
    }
    assert!(drains < 5, "{drains}");
}

#[test]
fn the_autopilot_wins_the_whole_game_in_one_run() {
    let mut game = Game::new(&Setup::Campaign(Goal::Ending), 0);
    let minutes = play_bot::<Pinbanoid>(&mut game, ticks(3600.0)) as f32 / 3600.0;
    assert_eq!((game.outcome(), game.round), (Some(Verdict::Won), STAGES - 1));
    assert!((2.0..5.0).contains(&(minutes / STAGES as f32)), "{minutes} minutes");
}

#[test]
fn the_novice_passes_the_first_stage_and_finds_the_last_harder() {
    let [(first, _), (last, _)] = ["1", "10"].map(|stage| novice_tries::<Pinbanoid>(stage, 6));
    assert!(first >= 5 && last < first, "{first} {last}");
}
