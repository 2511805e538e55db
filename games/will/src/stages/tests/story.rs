//! The story's levels.

use conformance::play;
use kit::{Cabinet, Rng, Run, Verdict};

use super::*;
use crate::TravelingWill;
use crate::controls::Move;
use crate::rules::{Chapter, Origin, Setup};
use crate::stages::Figures;

#[test]
fn every_level_is_fair_of_the_right_length_and_follows_its_melody() {
    for chapter in Chapter::ALL {
        let (level, (_, melody, _)) = (chapter.level().unwrap(), chapter.material().unwrap());
        assert_fair(&level, chapter == Chapter::Intro, chapter.id());
        assert!((60.0..=120.0).contains(&level.seconds()), "{chapter:?} lasts {}", level.seconds());
        let figures = Figures::of(&level, &melody);
        println!("{chapter:?}: {:.0} s, {figures:?}", level.seconds());
        assert!(figures.height_follows_pitch > 0.6, "{chapter:?}");
        for action in Move::ALL {
            assert!(
                level.route.iter().filter(|press| press.action == action).count() >= 4,
                "{chapter:?} {action:?}"
            );
        }
    }
}

#[test]
fn the_introduction_teaches_one_move_in_each_of_its_three_places() {
    let level = Chapter::Intro.level().unwrap();
    let first_place = |action: Move| {
        level.stretch_at(level.route.iter().find(|press| press.action == action).unwrap().x()).scenery
    };
    assert_eq!(Move::ALL.map(first_place), [Scenery::Forest, Scenery::Limbo, Scenery::Rock]);
}

#[test]
fn in_the_duel_will_answers_each_call_and_does_nothing_while_sloth_plays() {
    let level = Chapter::Sloth.level().unwrap();
    let role_at = |x: f32| level.stretch_at(x + 1.0).role;
    let calls_in = |role: Role| level.calls.iter().filter(|call| role_at(level.x_at(**call)) == role).count();
    assert!((1..=3).all(|phase| calls_in(Role::Call(phase)) >= 16 && calls_in(Role::Answer(phase)) == 0));
    let moves_in =
        |phase| level.route.iter().filter(|press| role_at(press.x()) == Role::Answer(phase)).count();
    let moves = [1, 2, 3].map(moves_in);
    assert_eq!(moves.iter().sum::<usize>(), level.route.len());
    assert!(moves[0] < moves[1] && moves[1] < moves[2], "{moves:?}");
}

/// The percentage of tries that are won when each press is off by a normal error of `spread` seconds.
fn wins_with_loose_timing(level: &Level, spread: f32) -> usize {
    let is_won = |seed: &u64| {
        let (mut rng, mut loose) = (Rng::new(*seed), level.clone());
        for press in &mut loose.route {
            let error = ((0..12).map(|_| rng.unit()).sum::<f32>() - 6.0) * spread;
            press.tick = press.tick.saturating_add_signed((error * 60.0).round() as i32);
        }
        !play_on(level, Runner::new(level), f32::MAX, |tick| loose.route_input(tick)).is_defeated
    };
    (0..500).filter(is_won).count() / 5
}

#[test]
fn a_loose_player_clears_the_introduction_and_finds_each_level_harder_than_the_last() {
    let wins = Chapter::ALL.map(|chapter| wins_with_loose_timing(&chapter.level().unwrap(), 0.06));
    assert!(wins[0] >= 85 && wins.windows(2).all(|pair| pair[1] + 4 <= pair[0]), "{wins:?}");
}

#[test]
fn a_new_try_is_back_in_the_music_within_five_seconds() {
    for chapter in Chapter::ALL {
        let (level, (_, melody, _)) = (chapter.level().unwrap(), chapter.material().unwrap());
        let first_note = level.calls.first().copied().unwrap_or(melody[0].at);
        let counted_to = level.beats[level.lead_in_beats()];
        assert!(first_note < 5.0 && (first_note - counted_to).abs() < 0.01, "{chapter:?}: {first_note}");
    }
}

#[test]
fn sloth_falls_to_right_answers_and_outlasts_wrong_ones() {
    let level = Chapter::Sloth.level().unwrap();
    let outcome = |hands: &Level| {
        let mut game = TravelingWill::start(&Setup::new(level.clone(), Origin::Story(Chapter::Sloth)), 0);
        let mut meter = 1.0;
        play::<TravelingWill>(&mut game, 10_000, |game| {
            assert!(game.duel.meter(&level) <= std::mem::replace(&mut meter, game.duel.meter(&level)));
            hands.route_input(game.runner.tick)
        });
        (game.outcome(), game.runner.is_defeated, meter > 0.0)
    };
    assert_eq!(outcome(&level), (Some(Verdict::Won), false, false));
    // He leaves out each jump that only climbs, and so answers from the floor.
    let mut dodger = level.clone();
    let rise = |x: f32| Some(level.top_at(x + 100.0)? - level.top_at(x)?);
    dodger.route.retain(|press| rise(press.x()).is_none_or(|rise| rise <= STEP_PIXELS));
    assert_eq!(outcome(&dodger), (Some(Verdict::Lost), false, true));
}
