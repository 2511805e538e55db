use conformance::{novice_tries, play, play_bot};
use kit::{Cabinet, Input, Novice, Pilot, Run, Verdict, ticks};

use super::Bot;
use super::aimer::Aimer;
use crate::Pinbanoid;
use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::{Game, Goal, Half, Route, Setup};
use crate::stages::{FIELDS, STAGES};

/// Ticks from one flap to the next.
const RHYTHMS: [u32; 7] = [6, 8, 10, 12, 20, 30, 60];
/// Of the first try. The tables were tuned on other seeds.
const FIRST_SEED: u64 = 1000;
const NUDGE_TICKS: u32 = ticks(2.7);

/// Whether the table was cleared, and the points scored on it.
fn try_table(index: usize, seed: u64, mut player: impl FnMut(&Game) -> Input) -> (bool, u64) {
    let mut game = Game::new(&Setup::Practice(index), FIRST_SEED + seed);
    while game.arena.half == Half::Table && game.outcome().is_none() && game.tick < ticks(600.0) {
        play::<Pinbanoid>(&mut game, 1, &mut player);
    }
    (game.arena.half == Half::Field, game.score)
}

/// The share of tables from the third on that it clears, and its mean points for one pass over all tables.
fn flap(rhythm: u32, is_by_turns: bool, nudges: bool, seeds: u64) -> (f64, f64) {
    let hands = |game: &Game| {
        let is_up = game.tick % rhythm < rhythm / 2;
        let flippers = Input::IDLE.with_if(LEFT, is_up).with_if(RIGHT, is_up != is_by_turns);
        flippers
            .with_if(LAUNCH, game.tick % 60 < 30)
            .with_if(NUDGE, nudges && game.tick.is_multiple_of(NUDGE_TICKS))
    };
    let (mut cleared, mut points) = (0, 0);
    for (index, seed) in (0..STAGES).flat_map(|index| (0..seeds).map(move |seed| (index, seed))) {
        let (has_cleared, score) = try_table(index, seed, hands);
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
    const TRIES: u64 = 12;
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
fn flapping_three_times_a_second_clears_few_tables() {
    let (cleared, _) = flap(20, false, false, 2);
    assert!(cleared < 0.25, "{cleared}");
}

#[test]
#[ignore = "slow"]
fn blind_flapping_at_any_rhythm_clears_under_a_quarter_and_scores_under_a_third() {
    let (autopilot, mut worst) = (autopilots_points(2), (0.0f64, 0.0f64));
    println!("the autopilot: {autopilot:.0} points");
    for rhythm in RHYTHMS {
        print!("| {:.1} |", 60.0 / f64::from(rhythm));
        for (is_by_turns, nudges) in [(false, false), (false, true), (true, false), (true, true)] {
            let (cleared, points) = flap(rhythm, is_by_turns, nudges, 3);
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
