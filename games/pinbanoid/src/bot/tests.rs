use conformance::{play, play_bot};
use kit::{Input, Pilot, Run, Verdict, ticks};

use super::Bot;
use super::late::Late;
use crate::Pinbanoid;
use crate::rules::{Game, Goal, Half, Phase, Setup};
use crate::stages::STAGES;

/// One stage, played from three lives on several seeds.
#[derive(Debug, Default)]
struct Tally {
    wins: u32,
    /// Mean seconds on the table's blocks, on its exit, and on the field.
    seconds: [u32; 3],
    /// Mean lives lost on the table and on the field.
    lost: [f32; 2],
}

impl Tally {
    fn print(&self, index: usize, seeds: u32) {
        let Self { wins, seconds, lost } = self;
        println!("stage {}: won {wins} of {seeds}; seconds {seconds:?}; lives lost {lost:.2?}", index + 1);
    }
}

fn tally<Player: FnMut(&Game) -> Input>(index: usize, seeds: u32, seat: impl Fn(u64) -> Player) -> Tally {
    let (mut wins, mut spent, mut lost) = (0, [0; 3], [0; 2]);
    for seed in (0..seeds).map(u64::from) {
        let (mut game, mut player) = (Game::new(&Setup::Practice(index), seed), seat(seed));
        play::<Pinbanoid>(&mut game, ticks(900.0), |game| {
            let is_field = game.arena.half == Half::Field;
            spent[if is_field { 2 } else { usize::from(game.arena.table.is_exit_open()) }] += 1;
            lost[usize::from(is_field)] += u16::from(game.phase == Phase::BallLost && game.phase_age == 0);
            player(game)
        });
        wins += u32::from(game.outcome() == Some(Verdict::Won));
    }
    let lost = lost.map(|lives| f32::from(lives) / seeds as f32);
    Tally { wins, seconds: spent.map(|spent: u32| spent / ticks(1.0) / seeds), lost }
}

fn late_player(seed: u64) -> impl FnMut(&Game) -> Input {
    let mut late = Late::new(seed);
    move |game| late.input(game)
}

fn autopilot(_: u64) -> impl FnMut(&Game) -> Input {
    let mut bot = Bot::default();
    move |game| bot.input(game)
}

#[test]
fn the_autopilot_keeps_out_of_the_last_tables_outlanes() {
    let last = tally(STAGES - 1, 5, autopilot);
    assert!(last.wins == 5 && last.lost[0] < 1.0, "{last:?}");
}

#[test]
fn the_autopilot_wins_the_whole_game_in_one_run() {
    let mut game = Game::new(&Setup::Campaign(Goal::Ending), 0);
    let minutes = play_bot::<Pinbanoid>(&mut game, ticks(3600.0)) as f32 / 3600.0;
    assert_eq!((game.outcome(), game.round), (Some(Verdict::Won), STAGES - 1));
    assert!((2.0..5.0).contains(&(minutes / STAGES as f32)), "{minutes} minutes");
}

#[test]
fn a_late_player_passes_the_first_stage_and_finds_the_last_harder() {
    let [first, last] = [0, STAGES - 1].map(|index| tally(index, 6, late_player));
    assert!(first.wins >= 5 && last.wins < first.wins, "{first:?} {last:?}");
}

#[test]
#[ignore = "figures for the docs"]
fn figures_of_the_autopilot() {
    for index in 0..STAGES {
        tally(index, 30, autopilot).print(index, 30);
    }
}

#[test]
#[ignore = "figures for the docs"]
fn figures_of_the_late_player() {
    for index in 0..STAGES {
        tally(index, 100, late_player).print(index, 100);
    }
}
