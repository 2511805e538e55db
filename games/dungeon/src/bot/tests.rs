use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Instant;

use conformance::play;
use kit::{Cues, Input, Run, TICKS_PER_SECOND, ticks};

use super::Searcher;
use super::handicap::Handicapped;
use super::kept::{Kept, file_name};
use super::search::{Chart, Stop};
use super::survey::Survey;
use crate::DungeonSouls;
use crate::rules::{
    Ability, Area, Body, CATALOGUE, Deed, Game, Gear, Phase, STAGES, Setup, Thing, World, cache_area,
    cell_of, door_area,
};
use crate::stages::{chosen_stages, stage};

const ABILITIES: [Ability; 3] = [Ability::Dash, Ability::DoubleJump, Ability::Glide];
const LONGEST_TRY_TICKS: u32 = ticks(360.0);

/// With every upgrade but the `lacking` abilities.
fn all_but(lacking: &[Ability]) -> Gear {
    let items = CATALOGUE.into_iter().map(|(item, ..)| item);
    Gear::with(items.filter(|item| lacking.iter().all(|ability| ability.item() != *item)))
}

fn start(index: usize) -> Game {
    Game::new(&Setup::bare(stage(index)), 0)
}

/// Searches until it arrives, or has stood everywhere that it can.
fn reach(index: usize, gear: &Gear, from: Option<Stop>, goal: Area) -> Option<Stop> {
    let level = stage(index);
    let start = Stop { body: Body::standing_at(level.find(Thing::Start).unwrap()), clock: 0 };
    Chart::new(level, gear.prowess(), goal).route(from.unwrap_or(start), None, usize::MAX).map(|(_, end)| end)
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_cache_is_reached_with_its_ability_alone_and_has_a_way_out() {
    let mut faults = Vec::new();
    for index in chosen_stages() {
        let level = stage(index);
        assert_eq!(level.caches().count(), 2, "stage {}", index + 1);
        for (_, ability, at) in level.caches() {
            let (gear, exit) = (Gear::with([ability.item()]), door_area(level.find(Thing::Exit).unwrap()));
            match reach(index, &gear, None, cache_area(at)) {
                None => faults.push(format!("no way in: {ability:?} in stage {}", index + 1)),
                there if reach(index, &gear, there, exit).is_some() => {}
                _ => faults.push(format!("no way out: {ability:?} in stage {}", index + 1)),
            }
        }
    }
    assert_none(faults.into_iter());
}

/// The abilities of the stage's caches that the survey came to.
fn caches_reached(index: usize, gear: &Gear) -> Vec<Ability> {
    let survey = Survey::of(stage(index), gear);
    stage(index).caches().filter(|(.., at)| survey.has_reached(*at)).map(|(_, ability, _)| ability).collect()
}

#[test]
fn no_cache_is_reached_without_an_ability_whatever_else_is_bought() {
    assert_none(chosen_stages().into_iter().flat_map(|index| {
        let reached = caches_reached(index, &all_but(&ABILITIES));
        reached.into_iter().map(move |ability| format!("{ability:?} in stage {}", index + 1))
    }));
}

#[test]
fn each_ability_has_caches_that_the_other_two_cannot_reach() {
    for (index, ability) in [(0, Ability::Dash), (0, Ability::DoubleJump), (2, Ability::Glide)] {
        assert!(stage(index).find(Thing::Cache(ability)).is_some());
        assert!(!caches_reached(index, &all_but(&[ability])).contains(&ability), "{ability:?}");
    }
}

#[test]
#[ignore = "takes long; run it after editing a stage"]
fn no_dead_end_and_nothing_out_of_reach_but_what_lies_by_a_cache() {
    const BY_A_CACHE_PIXELS: f32 = 480.0;
    let mut faults = Vec::new();
    for index in chosen_stages() {
        let (level, survey) = (stage(index), Survey::of(stage(index), &Gear::default()));
        let is_by_a_cache = |at| level.caches().any(|(.., cache)| cache.distance(at) < BY_A_CACHE_PIXELS);
        let missed = level.things.iter().filter(|placed| match placed.thing {
            _ if survey.has_reached(placed.at) => false,
            Thing::Enemy(_) | Thing::Boss(_) | Thing::Cache(_) => false,
            Thing::Money(_) => !is_by_a_cache(placed.at),
            _ => true,
        });
        let number = index + 1;
        faults.extend(missed.map(|placed| format!("{number}: {:?} at {}", placed.thing, cell_of(placed.at))));
        faults.extend(survey.dead_ends.first().map(|cell| format!("{number}: a dead end at {cell:?}")));
    }
    assert_none(faults.into_iter());
}

/// The presses of the stage's kept route, and where they lead.
fn follow_kept(index: usize) -> (Vec<Input>, Game) {
    let (mut game, mut inputs) = (start(index), Vec::new());
    let mut kept = Kept::of(&game.world);
    while let Some(input) = kept.input(&game.world) {
        game.step(&[input], &mut Cues::default());
        inputs.push(input);
    }
    (inputs, game)
}

#[test]
fn each_kept_route_wins_with_no_search_so_the_preview_never_waits_for_one() {
    let stale = (0..STAGES).filter(|index| follow_kept(*index).1.outcome() != Some(kit::Verdict::Won));
    assert_none(stale.map(|index| format!("{} is stale: run the test write_routes", file_name(index))));
}

/// Plays to the end, and gives the cells where he was hurt.
fn attempt(game: &mut Game, mut player: impl FnMut(&World) -> Input) -> Vec<[i32; 2]> {
    let (mut wounds, mut at) = (Vec::new(), [0; 2]);
    play::<DungeonSouls>(game, LONGEST_TRY_TICKS, |game| {
        wounds.resize(game.deeds.count(Deed::Wounds) as usize, at);
        at = cell_of(game.world.hero.body.at).to_array();
        player(&game.world)
    });
    wounds
}

#[test]
#[ignore = "plays each stage by search, and writes its route to assets/routes"]
fn write_routes() {
    for index in chosen_stages() {
        let (mut game, mut searcher, mut holds) = (start(index), Searcher::default(), Vec::new());
        let wounds = attempt(&mut game, |world| {
            let input = searcher.input(world);
            match holds.last_mut() {
                Some((buttons, ticks, _)) if *buttons == input.buttons => *ticks += 1,
                _ => holds.push((input.buttons, 1, world.hero.body.at.x as i32)),
            }
            input
        });
        let (world, seconds) = (&game.world, game.world.clock / TICKS_PER_SECOND);
        let (phase, at) = (world.phase, cell_of(world.hero.body.at));
        println!("{}: {phase:?} at {at} in {seconds} s, hurt at {wounds:?}", index + 1);
        let lines = holds.iter().map(|(buttons, ticks, column)| format!("{buttons} {ticks} {column}\n"));
        let path = format!("{}/assets/{}", env!("CARGO_MANIFEST_DIR"), file_name(index));
        std::fs::write(path, lines.collect::<String>()).unwrap();
    }
}

#[test]
#[ignore = "measures the rules' speed along each kept route"]
fn speed() {
    for index in chosen_stages() {
        let (inputs, end) = follow_kept(index);
        let replay = |_| {
            let (mut game, mut cues, began) = (start(index), Cues::default(), Instant::now());
            for input in &inputs {
                game.step(&[*input], &mut cues);
                cues.clear();
            }
            began.elapsed().as_secs_f32()
        };
        let seconds = inputs.len() as f32 / TICKS_PER_SECOND as f32;
        let speed = seconds / (0..9).map(replay).fold(f32::MAX, f32::min);
        let (earned, payout) = (end.score(), end.world.level.payout());
        println!("{}: {seconds:.0} s at {speed:.0} times real time, took {earned} of {payout:?}", index + 1);
    }
}

/// Plays a stage handicapped, once with each seed. Gives each try's end, and the cells where he was hurt.
fn handicapped_tries(index: usize, seeds: Range<u64>) -> (Vec<Game>, Vec<[i32; 2]>) {
    let mut wounds = Vec::new();
    let play = |seed| {
        let (mut game, mut player) = (start(index), Handicapped::new(seed));
        wounds.extend(attempt(&mut game, |world| player.input(world)));
        game
    };
    (seeds.map(play).collect(), wounds)
}

#[test]
fn a_slow_player_clears_the_first_stage_and_is_hurt_more_in_each_area() {
    let tries = [0, 6, 10].map(|index| handicapped_tries(index, 0..4));
    assert!(tries[0].0.iter().all(|game| game.world.is_won()));
    let wounds = tries.map(|(_, wounds)| wounds.len());
    assert!(wounds[0] < wounds[1] && wounds[1] < wounds[2], "{wounds:?}");
}

#[test]
#[ignore = "measures how a handicapped autopilot fares in each stage"]
fn difficulty() {
    const TRIES: u64 = 60;
    let first = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().expect("FIRST_SEED is a number"));
    for index in chosen_stages() {
        let (ends, wounds) = handicapped_tries(index, first..first + TRIES);
        let wins = ends.iter().filter(|game| game.world.is_won()).count();
        let stuck: Vec<_> = ends.iter().filter(|game| game.world.phase == Phase::Playing).collect();
        let stuck: Vec<_> = stuck.iter().map(|game| cell_of(game.world.hero.body.at).to_array()).collect();
        let mut places = BTreeMap::<_, u32>::new();
        wounds.iter().for_each(|cell| *places.entry(cell.map(|at| at / 4 * 4)).or_default() += 1);
        let mean = wounds.len() as f32 / TRIES as f32;
        println!(
            "{}: won {wins} of {TRIES}, stuck at {stuck:?}, {mean:.1} wounds a try, near {places:?}",
            index + 1
        );
    }
}
