use conformance::{novice_tries, play_bot};
use kit::{Cues, Novice, Run, Shared, ticks};

use super::Beginner;
use super::kept::{Kept, file_name};
use super::rhythms::Rhythms;
use super::search::{Chart, Stop};
use super::survey::Survey;
use crate::DungeonSouls;
use crate::rules::{
    Ability, Area, Body, CATALOGUE, CYCLE, Door, Game, Gear, Item, Journey, Level, RUSH, STAGES,
    STORY_STAGES, Setup, Thing, Tile, cache_area, cell_of, door_area,
};
use crate::stages::stage;

const ABILITIES: [Ability; 3] = Ability::ALL;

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
    for index in 0..STORY_STAGES {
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
#[ignore = "slow; run it after editing a stage"]
fn no_cache_is_reached_without_an_ability_whatever_else_is_bought() {
    assert_none((0..STORY_STAGES).flat_map(|index| {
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
#[ignore = "slow; run it after editing a stage"]
fn no_dead_end_and_nothing_out_of_reach_but_what_lies_by_a_cache() {
    const BY_A_CACHE_PIXELS: f32 = 480.0;
    let mut faults = Vec::new();
    for index in 0..STAGES {
        let (level, survey) = (stage(index), Survey::of(stage(index), &Setup::bare(stage(index)).gear));
        let is_by_a_cache = |at| level.caches().any(|(.., cache)| cache.distance(at) < BY_A_CACHE_PIXELS);
        let missed = level.things.iter().filter(|placed| match placed.thing {
            _ if survey.has_reached(placed.at) => false,
            Thing::Enemy(_) | Thing::Boss(_) | Thing::Cache(_) | Thing::Clue => false,
            Thing::Money(_) => !is_by_a_cache(placed.at),
            _ => true,
        });
        let number = index + 1;
        faults.extend(missed.map(|placed| format!("{number}: {:?} at {}", placed.thing, cell_of(placed.at))));
        faults.extend(survey.dead_end.map(|cell| format!("{number}: a dead end at {cell:?}")));
    }
    assert_none(faults.into_iter());
}

/// Where the stage's kept route leads.
fn follow_kept(index: usize) -> Game {
    let mut game = start(index);
    let mut kept = Kept::of(&game.world);
    while let Some(input) = kept.input(&game.world) {
        game.step(&[input], &mut Cues::default());
    }
    game
}

#[test]
fn each_kept_route_wins_with_no_search_so_the_preview_never_waits_for_one() {
    let stale = (0..STAGES).filter(|index| follow_kept(*index).outcome() != Some(kit::Verdict::Won));
    assert_none(stale.map(|index| format!("{} is stale: run `cargo xtask routes`", file_name(index))));
}

#[test]
fn the_story_takes_the_autopilot_at_least_35_minutes() {
    assert!((0..STORY_STAGES).map(|index| follow_kept(index).feats.ticks).sum::<u32>() >= ticks(35.0 * 60.0));
}

#[test]
fn a_secret_stage_cannot_be_won_without_any_one_of_its_abilities() {
    for index in STORY_STAGES..RUSH {
        let (level, exit) = (stage(index), door_area(stage(index).find(Thing::Exit).unwrap()));
        assert!(level.needs.len() >= 2);
        for ability in &level.needs {
            assert!(reach(index, &all_but(&[*ability]), None, exit).is_none(), "{index}: {ability:?}");
        }
    }
}

/// How long the autopilot takes over the stage's boss, which it must beat.
fn seconds_of_duel(index: usize, gear: Gear) -> u32 {
    let mut game =
        Game::new(&Setup { gear, from_boss: Some(Door::default()), ..Setup::bare(stage(index)) }, 0);
    play_bot::<DungeonSouls>(&mut game, ticks(200.0));
    assert!(game.world.is_won(), "stage {}", index + 1);
    game.feats.ticks / kit::TICKS_PER_SECOND
}

#[test]
fn a_boss_takes_45_to_120_seconds_with_what_he_can_afford_and_25_with_everything() {
    let gear = |tier: u8| Gear {
        tiers: [(Item::Shot, tier), (Item::Special, tier), (Item::MaxHealth, tier)].into(),
        ..Gear::default()
    };
    for (index, tier) in [(1, 0), (3, 1), (5, 1), (7, 2), (10, 2), (11, 2), (14, 3), (15, 3)] {
        let seconds = [gear(tier), Gear::everything()].map(|gear| seconds_of_duel(index, gear));
        assert!((45..=120).contains(&seconds[0]) && seconds[1] >= 25, "stage {}: {seconds:?}", index + 1);
    }
}

#[test]
#[ignore = "slow; run it after editing a stage, an enemy or a boss"]
fn the_autopilot_wins_the_second_journey_with_what_he_can_afford_by_the_end_of_the_first() {
    let gear = Gear::with([Item::Shot, Item::Special, Item::MaxHealth]);
    let is_lost = |index: &usize| {
        let mut game = Game::new(
            &Setup { gear: gear.clone(), journey: Journey::Second, ..Setup::bare(stage(*index)) },
            0,
        );
        play_bot::<DungeonSouls>(&mut game, ticks(600.0));
        !game.world.is_won()
    };
    assert_none((0..STORY_STAGES).filter(is_lost).map(|index| format!("stage {}", index + 1)));
}

#[test]
fn the_novice_clears_the_first_stage() {
    assert_eq!(novice_tries::<DungeonSouls>("1", 2).0, 2);
}

#[test]
#[ignore = "slow; run it after editing a stage or an enemy"]
fn with_nothing_bought_the_novice_fares_worse_in_each_area() {
    let tries @ [first, second, third] = ["1", "7", "11"].map(|stage| novice_tries::<DungeonSouls>(stage, 4));
    // A try that is lost early has few wounds, so wins are what tells the later areas apart.
    assert!(first.0 == 4 && first.0 > second.0 && second.0 > third.0, "{tries:?}");
    assert!(first.1 < second.1.min(third.1), "{tries:?}");
}

#[test]
fn the_novice_plays_the_same_whatever_lies_beyond_the_screen() {
    const UNSEEN_COLUMN: i32 = 70;
    let presses = |level: Shared<Level>| {
        let mut game = Game::new(&Setup::bare(level), 0);
        let (mut novice, mut presses) = (Novice::new(Box::<Beginner>::default(), 0), Vec::new());
        while cell_of(game.world.camera.view().max).x < UNSEEN_COLUMN {
            assert!(presses.len() < ticks(120.0) as usize, "it never came that far");
            presses.push(novice.input(&game));
            game.step(&presses[presses.len() - 1..], &mut Cues::default());
        }
        presses
    };
    let mut walled = (*stage(0)).clone();
    let wall_up =
        |(index, letter)| if index % walled.size.x < UNSEEN_COLUMN { letter } else { Tile::Rock.letter() };
    walled.cells = (0..).zip(walled.cells.chars()).map(wall_up).collect();
    assert!(presses(stage(0)) == presses(Shared::new(walled)));
}

#[test]
fn the_novice_knows_a_machines_timing_only_after_a_whole_cycle_in_sight() {
    let mut level = (*stage(0)).clone();
    let beside = cell_of(level.find(Thing::Start).unwrap()) + kit::IVec2::X * 3;
    let index = (beside.y * level.size.x + beside.x) as usize;
    level.cells.replace_range(index..=index, &Tile::Vent.letter().to_string());
    let (mut rhythms, mut world) =
        (Rhythms::new(&level), Game::new(&Setup::bare(Shared::new(level)), 0).world);
    let is_new = [CYCLE - 1, CYCLE].map(|clock| {
        world.clock = clock;
        rhythms.watch(&world);
        rhythms.is_any_new(&world)
    });
    assert_eq!(is_new, [true, false]);
}
