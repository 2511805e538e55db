use std::time::Instant;

use kit::{Cues, Input, Pilot, Run, TICKS_PER_SECOND, Verdict, ticks};

use super::Bot;
use super::search::{Chart, Stop};
use crate::rules::{
    Ability, Body, CATALOGUE, Deed, Game, Gear, STAGES, Setup, Thing, cache_area, cell_of, door_area,
};
use crate::stages::stage;

const ABILITIES: [Ability; 3] = [Ability::Dash, Ability::DoubleJump, Ability::Glide];

/// With every upgrade but the `lacking` abilities.
fn all_but(lacking: &[Ability]) -> Gear {
    let items = CATALOGUE.into_iter().map(|(item, ..)| item);
    Gear::with(items.filter(|item| lacking.iter().all(|ability| ability.item() != *item)))
}

/// Searches until it arrives, or has stood everywhere that it can.
fn reach(index: usize, gear: &Gear, from: Option<Stop>, goal: crate::rules::Area) -> Option<Stop> {
    let level = stage(index);
    let start = Stop { body: Body::standing_at(level.find(Thing::Start).unwrap()), clock: 0 };
    Chart::new(level, gear.prowess(), goal).route(from.unwrap_or(start), None, usize::MAX).map(|(_, end)| end)
}

#[test]
fn every_cache_is_reached_with_its_ability_alone_and_has_a_way_out() {
    for index in 0..STAGES {
        let level = stage(index);
        assert_eq!(level.caches().count(), 2, "stage {}", index + 1);
        for (_, ability, at) in level.caches() {
            let gear = Gear::with([ability.item()]);
            let there = reach(index, &gear, None, cache_area(at));
            assert!(there.is_some(), "{ability:?} in stage {}", index + 1);
            let exit = door_area(level.find(Thing::Exit).unwrap());
            assert!(
                reach(index, &gear, there, exit).is_some(),
                "no way out of {ability:?} in stage {}",
                index + 1
            );
        }
    }
}

#[test]
fn no_cache_is_reached_without_an_ability_whatever_else_is_bought() {
    for index in 0..STAGES {
        for (_, ability, at) in stage(index).caches() {
            let there = reach(index, &all_but(&ABILITIES), None, cache_area(at));
            assert!(there.is_none(), "{ability:?} in stage {}", index + 1);
        }
    }
}

#[test]
fn each_ability_has_caches_that_the_other_two_cannot_reach() {
    for index in [0, 2] {
        for (_, ability, at) in stage(index).caches() {
            assert!(reach(index, &all_but(&[ability]), None, cache_area(at)).is_none(), "{ability:?}");
        }
    }
    let tried =
        |ability: Ability| [0, 2].into_iter().any(|index| stage(index).find(Thing::Cache(ability)).is_some());
    assert!(ABILITIES.into_iter().all(tried));
}

#[test]
#[ignore = "measures; prints each stage as the autopilot plays it"]
fn figures() {
    for index in 0..STAGES {
        let setup = Setup::bare(stage(index));
        let (mut game, mut bot, mut inputs) = (Game::new(&setup, 0), Bot::default(), Vec::<Input>::new());
        let (thinking, mut wounds) = (Instant::now(), Vec::new());
        while game.outcome().is_none() && inputs.len() < ticks(300.0) as usize {
            inputs.push(bot.input(&game));
            let at = cell_of(game.world.hero.body.at).to_array();
            game.step(&inputs[inputs.len() - 1..], &mut Cues::default());
            wounds.resize(game.deeds.count(Deed::Wounds) as usize, at);
        }
        let thinking = thinking.elapsed();
        let replay = |_| {
            let (mut again, mut cues, began) = (Game::new(&setup, 0), Cues::default(), Instant::now());
            for input in &inputs {
                again.step(&[*input], &mut cues);
                cues.clear();
            }
            began.elapsed().as_secs_f32()
        };
        let seconds = inputs.len() as f32 / TICKS_PER_SECOND as f32;
        let speed = seconds / (0..9).map(replay).fold(f32::MAX, f32::min);
        let (won, at) = (game.outcome() == Some(Verdict::Won), cell_of(game.world.hero.body.at));
        let (earned, payout) = (game.score(), setup.level.payout());
        println!(
            "{}: won {won} at {at} in {seconds:.0} s, hurt at {wounds:?}, took {earned} of {payout:?}, \
             rules {speed:.0}x, autopilot {thinking:.0?}",
            index + 1
        );
    }
}
