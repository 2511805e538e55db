//! Seeded tournaments between bots of each skill.

use kit::{Input, Rng};

use super::Skill::{self, Easy, Hard, Normal};
use super::memory::Brain;
use crate::rules::field::Field;
use crate::rules::{BattleRules, Entrant, Event, Layout, World};
use crate::stages::{self, ARENAS};

/// An opponent's Bomb is involved in a death if it moved or set off the fatal one, or if it lay within
/// this many Cells of the victim in the last so many turns.
const INVOLVED_CELLS: i32 = 3;
const INVOLVED_TURNS: u32 = 150;
const LONG_SEEDS: std::ops::Range<u64> = 1000..2000;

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
    let entrants: Vec<_> = (0..skills.len() as u8).map(Entrant::plain).collect();
    let brains = skills.iter().enumerate().map(|(seat, skill)| Brain::new(*skill, seed, seat)).collect();
    (Field::new(layout, &entrants, BattleRules::default().terms(), Rng::new(seed)), brains)
}

fn think(field: &Field, brains: &mut [Brain]) -> [Input; 8] {
    std::array::from_fn(|seat| brains.get_mut(seat).map_or(Input::IDLE, |brain| brain.input(field, seat)))
}

fn is_on(field: &mut Field) -> bool {
    field.judge_contest().is_none()
}

fn classic() -> Layout {
    Layout::generated(Layout::DEFAULT_SIZE, World::Garden)
}

fn tournament(layout: &Layout, skills: &[Skill], seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let (mut field, mut brains) = round(layout, skills, seed);
        let mut involved_until = 0;
        while is_on(&mut field) {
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
    check_hard_against(Normal, 45, 0..60);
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

#[test]
#[ignore = "slow: a thousand rounds"]
fn long_tournament_against_easy() {
    check_hard_against(Easy, 75, LONG_SEEDS);
}

#[test]
#[ignore = "slow: a thousand rounds"]
fn long_tournament_against_normal() {
    check_hard_against(Normal, 70, LONG_SEEDS);
}

/// The hard bot takes each seat in turn, and each arena has seeds of its own.
#[test]
#[ignore = "slow: a thousand rounds"]
fn long_tournament_against_normal_in_every_arena() {
    const ROUNDS_A_SEAT: u64 = 13;
    let (mut seeds, mut wins, mut rounds) = ((100_000..).step_by(ROUNDS_A_SEAT as usize), 0, 0);
    for id in ARENAS {
        let (layout, before) = (stages::layout(id), wins);
        for (seat, first) in (0..4).zip(&mut seeds) {
            let skills: [_; 4] = std::array::from_fn(|other| if other == seat { Hard } else { Normal });
            let tally = tournament(&layout, &skills, first..first + ROUNDS_A_SEAT);
            (wins, rounds) = (wins + tally.wins[seat], rounds + tally.rounds);
        }
        println!("{id}: {} of {}", wins - before, 4 * ROUNDS_A_SEAT);
    }
    println!("hard against three normal: {wins} of {rounds}");
    assert!(100 * wins >= 70 * rounds);
}

#[test]
#[ignore = "slow: a thousand rounds"]
fn long_tournament_of_four_easy() {
    check_seats(Easy, LONG_SEEDS, 20..=29);
}

#[test]
#[ignore = "slow: a thousand rounds"]
fn long_tournament_of_four_normal() {
    check_seats(Normal, LONG_SEEDS, 20..=29);
}

#[test]
#[ignore = "slow: a thousand rounds"]
fn long_tournament_of_four_hard() {
    check_seats(Hard, LONG_SEEDS, 20..=29);
}
