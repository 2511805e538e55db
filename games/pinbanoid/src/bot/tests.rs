use conformance::{novice_tries, play, play_bot};
use kit::{Cabinet, Input, Novice, Pilot, Run, Verdict, ticks};

use super::Bot;
use super::aimer::Aimer;
use super::flapping::{Flapper, Rhythm};
use crate::Pinbanoid;
use crate::rules::{Game, Goal, Half, Route, Setup};
use crate::stages::{FIELDS, STAGES};

/// Short taps, even flaps, long holds, and then uneven ones.
const RHYTHMS: [Rhythm; 14] = [
    Rhythm::even(1, 7),
    Rhythm::even(1, 11),
    Rhythm::even(2, 10),
    Rhythm::even(3, 11),
    Rhythm::even(4, 14),
    Rhythm::even(4, 4),
    Rhythm::even(6, 6),
    Rhythm::even(10, 10),
    Rhythm::even(15, 15),
    Rhythm::even(30, 30),
    Rhythm::even(60, 12),
    Rhythm::even(260, 24),
    Rhythm { down: [1, 5], up: [6, 14] },
    Rhythm { down: [3, 40], up: [5, 40] },
];
/// Of the first try. The tables were tuned on other seeds.
const FIRST_SEED: u64 = 2000;

/// Whether the table was cleared, and the points scored on it.
fn try_table(index: usize, seed: u64, mut player: impl FnMut(&Game) -> Input) -> (bool, u64) {
    let mut game = Game::new(&Setup::Practice(index), FIRST_SEED + seed);
    while game.arena.half == Half::Table && game.outcome().is_none() && game.tick < ticks(600.0) {
        play::<Pinbanoid>(&mut game, 1, &mut player);
    }
    (game.arena.half == Half::Field, game.score)
}

/// The share of tables from the third on that it clears, and its mean points for one pass over all tables.
fn flap(rhythm: Rhythm, is_by_turns: bool, nudges: bool, seeds: u64) -> (f64, f64) {
    let (mut cleared, mut points) = (0, 0);
    for (index, seed) in (0..STAGES).flat_map(|index| (0..seeds).map(move |seed| (index, seed))) {
        let mut flapper = Flapper::new(rhythm, is_by_turns, nudges, FIRST_SEED + seed);
        let (has_cleared, score) = try_table(index, seed, |_| flapper.input());
        (cleared, points) = (cleared + u32::from(has_cleared && index >= 2), points + score);
    }
    (f64::from(cleared) / ((STAGES as u64 - 2) * seeds) as f64, points as f64 / seeds as f64)
}

fn autopilots_points(seeds: u64) -> f64 {
    let one = |(index, seed)| {
        let mut bot = Bot::default();
        try_table(index, seed, |game| bot.input(game)).1
    };
    (0..STAGES).flat_map(|index| (0..seeds).map(move |seed| (index, seed))).map(one).sum::<u64>() as f64
        / seeds as f64
}

fn aims(index: usize, seed: u64) -> (bool, u64) {
    let mut aimer = Aimer::new(FIRST_SEED + seed);
    try_table(index, seed, |game| aimer.input(&game.arena))
}

#[test]
fn one_who_cradles_and_aims_clears_most_tables() {
    let tables = (2..STAGES).step_by(2);
    let cleared = tables.clone().filter(|index| aims(*index, 0).0).count();
    assert!(2 * cleared > tables.len(), "{cleared}");
}

#[test]
#[ignore = "slow"]
fn table_by_table_aim_beats_the_novice_who_finds_them_harder_by_steps() {
    const TRIES: u64 = 48;
    let novice = |index, seed| {
        let mut novice = Novice::new(Pinbanoid::newcomer(0), FIRST_SEED + seed);
        try_table(index, seed, |game| novice.input(game))
    };
    let wins = |player: &dyn Fn(usize, u64) -> (bool, u64)| {
        Vec::from_iter((0..STAGES).map(|index| (0..TRIES).filter(|seed| player(index, *seed).0).count()))
    };
    let (aimer, novice) = (wins(&aims), wins(&novice));
    println!("of {TRIES} tries\naimer: {aimer:?}\nnovice: {novice:?}");
    let share = |wins: &[usize]| wins.iter().sum::<usize>() as f64 / (wins.len() as u64 * TRIES) as f64;
    assert!(share(&aimer[2..]) > (2.0 * share(&novice[2..])).max(0.5));
    let curve = [&novice[..2], &novice[2..5], &novice[5..10], &novice[10..]].map(share);
    assert!(curve.is_sorted_by(|one, next| one > next) && curve[1] > 0.4, "{curve:?}");
}

#[test]
fn flapping_and_short_taps_clear_few_tables() {
    for (rhythm, is_by_turns) in [(Rhythm::even(10, 10), false), (Rhythm::even(2, 10), true)] {
        let (cleared, _) = flap(rhythm, is_by_turns, false, 2);
        assert!(cleared < 0.25, "{rhythm:?}: {cleared}");
    }
}

#[test]
fn no_rhythm_keeps_a_table_that_is_played_for_points() {
    let rhythms = [(0, 1, 12), (0, 3, 11), (14, 260, 41), (15, 260, 24)];
    for (from, down, up) in rhythms {
        let setup = Setup::Along { route: Route::Story, from, goal: Goal::Points };
        let mut game = Game::new(&setup, FIRST_SEED);
        let mut flapper = Flapper::new(Rhythm::even(down, up), false, false, 0);
        play::<Pinbanoid>(&mut game, ticks(600.0), |_| flapper.input());
        assert!(game.outcome().is_some(), "table {}: {} points", from + 1, game.score);
    }
}

#[test]
#[ignore = "slow"]
fn blind_flapping_at_any_rhythm_clears_under_a_quarter_and_scores_under_a_third() {
    let (autopilot, mut worst) = (autopilots_points(2), (0.0f64, 0.0f64));
    println!("the autopilot: {autopilot:.0} points");
    for rhythm in RHYTHMS {
        print!("| {:?} | {:?} |", rhythm.down, rhythm.up);
        for (is_by_turns, nudges) in [(false, false), (false, true), (true, false), (true, true)] {
            let (cleared, points) = flap(rhythm, is_by_turns, nudges, 5);
            print!(" {:.0}%, {:.0}% |", 100.0 * cleared, 100.0 * points / autopilot);
            worst = (worst.0.max(cleared), worst.1.max(points / autopilot));
        }
        println!();
    }
    assert!(worst.0 < 0.25 && worst.1 < 1.0 / 3.0, "{worst:?}");
}

#[test]
#[ignore = "slow"]
fn the_autopilot_wins_the_story_and_the_paddle_mode_each_in_one_run() {
    let paddle = Setup::Along { route: Route::Paddle, from: 0, goal: Goal::Ending };
    for (setup, last) in [(Setup::Campaign(Goal::Ending), STAGES - 1), (paddle, FIELDS - 1)] {
        let mut game = Game::new(&setup, 0);
        println!("{} minutes", play_bot::<Pinbanoid>(&mut game, ticks(4.0 * 3600.0)) / ticks(60.0));
        assert_eq!((game.outcome(), game.round), (Some(Verdict::Won), last));
    }
}

#[test]
fn the_novice_clears_the_first_two_stages_nine_times_in_ten_and_finds_the_last_harder() {
    let [first, second, last] =
        [("1", 10), ("2", 10), ("20", 3)].map(|(stage, seeds)| novice_tries::<Pinbanoid>(stage, seeds).0);
    assert!(first >= 9 && second >= 9 && last == 0, "{first} {second} {last}");
}
