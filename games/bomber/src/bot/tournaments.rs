//! Seeded tournaments and benchmarks. The ignored ones give the figures in `docs/bomber.md`.

use std::time::{Duration, Instant};

use kit::{Input, Rng};

use super::Brain;
use super::Skill::{self, Easy, Hard, Normal};
use crate::rules::{Arena, BattleRules, Entrant, Event, Field, Layout, Powers, World};
use crate::stages::ARENAS;

/// An opponent's Bomb is involved in a death if it moved or set off the fatal one, or if it lay within
/// this many Cells of the victim in the last so many turns.
const INVOLVED_CELLS: i32 = 3;
const INVOLVED_TURNS: u32 = 150;

#[derive(Debug, Default)]
struct Tally {
    rounds: u32,
    wins: [u32; 8],
    /// Of the first seat: by its own flame at all, and with no opponent's Bomb involved.
    own_flame: u32,
    blunders: u32,
    sudden_deaths: u32,
    turns: u32,
}

fn round(layout: &Layout, skills: &[Skill], seed: u64) -> (Field, Vec<Brain>) {
    let entrants: Vec<_> =
        (0..skills.len() as u8).map(|team| Entrant { team, lives: 1, powers: Powers::default() }).collect();
    let brains = skills.iter().enumerate().map(|(seat, skill)| Brain::new(*skill, seed, seat)).collect();
    (Field::new(layout, &entrants, BattleRules::default().terms(), Rng::new(seed)), brains)
}

fn think(field: &Field, brains: &mut [Brain]) -> [Input; 8] {
    std::array::from_fn(|seat| brains.get_mut(seat).map_or(Input::IDLE, |brain| brain.input(field, seat)))
}

fn is_on(field: &Field) -> bool {
    field.characters.iter().filter(|one| one.is_alive()).count() > 1
}

fn classic() -> Layout {
    Layout::generated(Layout::DEFAULT_SIZE, World::Garden)
}

fn tournament(layout: &Layout, skills: &[Skill], seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let (mut field, mut brains) = round(layout, skills, seed);
        let mut involved_until = 0;
        while is_on(&field) {
            field.step(&think(&field, &mut brains));
            let here = field.characters[0].body.cell;
            if field
                .bombs
                .iter()
                .any(|bomb| bomb.owner != 0 && bomb.body.cell.distance(here) <= INVOLVED_CELLS)
            {
                involved_until = field.turn + INVOLVED_TURNS;
            }
            for event in &field.events {
                if let Event::Died { seat: 0, by: Some(0), is_unaided } = event {
                    tally.own_flame += 1;
                    tally.blunders += u32::from(*is_unaided && field.turn > involved_until);
                }
            }
        }
        tally.rounds += 1;
        tally.turns += field.turn;
        tally.sudden_deaths +=
            u32::from(field.sudden_death.is_some_and(|closing| field.turn > closing.begins));
        if let Some(winner) = field.characters.iter().position(|one| one.is_alive()) {
            tally.wins[winner] += 1;
        }
        if tally.rounds % 250 == 0 {
            println!("{skills:?} so far: {tally:?}");
        }
    }
    tally
}

fn check_hard_against(other: Skill, percent: u32, seeds: std::ops::Range<u64>) {
    let tally = tournament(&classic(), &[Hard, other, other, other], seeds);
    println!("hard against three {other:?}: {tally:?}");
    assert!(100 * tally.wins[0] >= percent * tally.rounds);
    assert!(100 * tally.blunders < 2 * tally.rounds);
}

fn check_seats(skill: Skill, seeds: std::ops::Range<u64>, percents: std::ops::RangeInclusive<u32>) {
    let tally = tournament(&classic(), &[skill; 4], seeds);
    println!("four {skill:?}: {tally:?}");
    let decided: u32 = tally.wins.iter().sum();
    assert!(tally.wins[..4].iter().all(|wins| percents.contains(&(100 * wins / decided))));
}

#[test]
fn hard_beats_easy_and_normal_in_a_short_tournament() {
    check_hard_against(Easy, 75, 0..30);
    check_hard_against(Normal, 45, 0..30);
}

/// So few rounds can show only a gross favour.
#[test]
fn every_seat_wins_its_share_of_a_short_tournament() {
    check_seats(Normal, 0..150, 14..=36);
}

#[test]
fn four_hard_bots_seldom_draw() {
    let tally = tournament(&classic(), &[Hard; 4], 0..30);
    assert!(tally.wins.iter().sum::<u32>() >= 23, "{tally:?}");
}

fn long_seeds() -> std::ops::Range<u64> {
    let setting = |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let first = setting("BOMBER_SEED", 1000);
    first..first + setting("BOMBER_ROUNDS", 1000)
}

#[test]
#[ignore = "minutes long"]
fn long_tournament_against_easy() {
    check_hard_against(Easy, 75, long_seeds());
}

#[test]
#[ignore = "minutes long"]
fn long_tournament_against_normal() {
    check_hard_against(Normal, 45, long_seeds());
}

#[test]
#[ignore = "minutes long"]
fn long_tournament_of_four_easy() {
    check_seats(Easy, long_seeds(), 20..=29);
}

#[test]
#[ignore = "minutes long"]
fn long_tournament_of_four_normal() {
    check_seats(Normal, long_seeds(), 20..=29);
}

#[test]
#[ignore = "minutes long"]
fn long_tournament_of_four_hard() {
    check_seats(Hard, long_seeds(), 20..=29);
}

#[test]
#[ignore = "prints figures"]
fn survey_of_arenas() {
    for (index, id) in ARENAS.iter().enumerate() {
        let tally =
            tournament(&Arena::Ours(index).layout(World::Garden), &[Hard, Normal, Normal, Normal], 0..30);
        println!("{id}: {tally:?}");
        assert!(tally.wins[0] > tally.rounds / 4, "{id}");
    }
}

/// The best of many short runs, so that other work on the machine does not count.
#[test]
#[ignore = "a benchmark"]
fn benchmark_of_the_rules() {
    let (mut turns, mut time) = (0, Duration::ZERO);
    for seed in 0..5 {
        let (start, mut brains) = round(&classic(), &[Hard; 4], seed);
        let (mut field, mut log) = (start.clone(), Vec::new());
        while is_on(&field) {
            let inputs = think(&field, &mut brains);
            field.step(&inputs);
            log.push(inputs);
        }
        let replay = |_| {
            let (mut replayed, began) = (start.clone(), Instant::now());
            log.iter().for_each(|inputs| replayed.step(inputs));
            let taken = began.elapsed();
            assert_eq!(kit::state_hash(&replayed), kit::state_hash(&field));
            taken
        };
        time += (0..40).map(replay).min().unwrap();
        turns += log.len();
    }
    let rate = turns as f64 / time.as_secs_f64();
    println!("the rules alone: {:.2} million turns a second", rate / 1e6);
    assert!(rate > 2e6);
}

/// Each turn is the best of three, for the same reason.
#[test]
#[ignore = "a benchmark"]
fn benchmark_of_eight_hard_bots() {
    let mut times = Vec::new();
    for seed in 0..5 {
        let (mut field, mut brains) = round(&Layout::generated([19, 13], World::Garden), &[Hard; 8], seed);
        while field.characters.iter().all(|one| one.is_alive()) {
            let time_a_copy = |_| {
                let (mut field, mut brains) = (field.clone(), brains.clone());
                let began = Instant::now();
                field.step(&think(&field, &mut brains));
                began.elapsed()
            };
            times.extend((0..3).map(time_a_copy).min());
            field.step(&think(&field, &mut brains));
        }
    }
    times.sort_unstable();
    let [median, high] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("eight hard bots, {} turns: median {median:?}, 99th percentile {high:?}", times.len());
    assert!(high < Duration::from_micros(400));
}
