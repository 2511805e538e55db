use conformance::{novice_tries, play, play_bot};
use kit::{Cues, Input, Novice, Pilot, Run, Verdict, ticks};

use super::{Beginner, Bot};
use crate::Invaders;
use crate::controls::{FIRE, LEFT, RIGHT};
use crate::rules::{ArcadeSetup, ArcadeStage, ClassicSetup, Game, Goal, Loop, Players, Setup};

const CLASSIC: Setup = Setup::Classic(ClassicSetup::alone(1, Goal::DesignedWaves));
const ARCADE: Setup = Setup::Arcade(ArcadeSetup::WHOLE);
const FIRST_SECTOR: Setup =
    Setup::Arcade(ArcadeSetup::between(ArcadeStage::FIRST, ArcadeStage::FIRST.last_of_sector()));
const AN_HOUR: u32 = ticks(3600.0);

fn by_the_novice(setup: &Setup, seed: u64) -> Game {
    let (mut game, mut novice) = (Game::new(setup, seed), Novice::new(Box::new(Beginner::new(0)), seed));
    play::<Invaders>(&mut game, AN_HOUR, |game| novice.input(game));
    game
}

/// With the ticks that it took.
fn by_the_bot(setup: &Setup, seed: u64) -> (Game, u32) {
    let mut game = Game::new(setup, seed);
    let ticks = play_bot::<Invaders>(&mut game, AN_HOUR);
    (game, ticks)
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Verdict::Won)
}

#[test]
fn the_novice_passes_the_first_wave_and_finds_later_ones_harder() {
    let wins = ["1", "7", "10"].map(|wave| novice_tries::<Invaders>(wave, 20).0);
    assert!(wins[0] >= 19 && wins[1] < wins[0] && wins[2] < wins[1], "{wins:?}");
}

#[test]
fn the_novice_gets_through_two_waves_but_seldom_reaches_the_tenth() {
    let reach = |seed| by_the_novice(&CLASSIC, seed).ranked().unwrap().detail.parse::<u32>().unwrap();
    let mut reached: Vec<_> = (0..20).map(reach).collect();
    reached.sort_unstable();
    assert!(reached[2] >= 3 && reached[12] < 10, "{reached:?}");
}

#[test]
fn the_bot_wins_classic_from_its_start() {
    assert!((0..3).all(|seed| is_won(&by_the_bot(&CLASSIC, seed).0)));
}

#[test]
fn the_bot_wins_arcade_in_20_to_25_minutes() {
    let (game, taken) = by_the_bot(&ARCADE, 0);
    assert!(is_won(&game) && (ticks(20.0 * 60.0)..ticks(25.0 * 60.0)).contains(&taken), "{taken}");
}

#[test]
#[ignore = "slow: sixty whole runs"]
fn of_twenty_whole_runs_the_bot_wins_most_in_either_loop_and_the_novice_few() {
    for lap in [Loop::First, Loop::Second] {
        let setup = Setup::Arcade(ArcadeSetup { lap, ..ArcadeSetup::WHOLE });
        assert!((0..20).filter(|&seed| is_won(&by_the_bot(&setup, seed).0)).count() >= 16, "{lap:?}");
    }
    assert!((0..20).filter(|&seed| is_won(&by_the_novice(&ARCADE, seed))).count() <= 2);
}

#[test]
fn the_novice_mostly_beats_the_first_boss_and_the_bot_scores_three_times_as_much() {
    let novice = Vec::from_iter((0..20).map(|seed| by_the_novice(&FIRST_SECTOR, seed)));
    let wins = novice.iter().filter(|game| is_won(game)).count();
    let novice_score: u64 = novice.iter().map(Run::score).sum();
    let bot_score: u64 = (0..20).map(|seed| by_the_bot(&FIRST_SECTOR, seed).0.score()).sum();
    assert!(wins > 10 && bot_score >= 3 * novice_score, "{wins}, {bot_score}, {novice_score}");
}

#[test]
fn standing_or_sweeping_with_fire_held_loses_in_the_first_sector() {
    for seed in 0..20 {
        // The first walks to a place of its own and stays; the second turns every half second to three seconds.
        let patterns: [&dyn Fn(u32) -> Input; 2] = [
            &|tick| Input::IDLE.with_if(if seed % 2 == 0 { LEFT } else { RIGHT }, tick < 4 * seed),
            &|tick| Input::IDLE.with(if (tick / (30 + 8 * seed)) % 2 == 0 { LEFT } else { RIGHT }),
        ];
        for pattern in patterns {
            let mut game = Game::new(&FIRST_SECTOR, seed.into());
            play::<Invaders>(&mut game, AN_HOUR, |game| pattern(game.field().tick).with(FIRE));
            assert_eq!(game.outcome(), Some(Verdict::Lost), "seed {seed}");
        }
    }
}

#[test]
fn two_bots_win_together_in_both_modes() {
    let players = Players::Two;
    let classic = Setup::Classic(ClassicSetup { players, ..ClassicSetup::alone(1, Goal::DesignedWaves) });
    for setup in [classic, Setup::Arcade(ArcadeSetup { players, ..ArcadeSetup::WHOLE })] {
        let (mut game, mut bots) = (Game::new(&setup, 0), [0, 1].map(Bot::for_seat));
        for _ in 0..AN_HOUR {
            if game.outcome().is_none() {
                game.step(&bots.each_mut().map(|bot| bot.input(&game)), &mut Cues::default());
                assert!(game.is_possible());
            }
        }
        assert!(is_won(&game) && game.field().ships.iter().all(|ship| ship.has_fired));
    }
}
