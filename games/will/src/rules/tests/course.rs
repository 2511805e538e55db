//! Pickups, the score, defeat and the end of a level.

use kit::{Cue, Pace, Verdict};

use super::*;
use crate::TravelingWill;
use crate::controls::{GO_ON, JUMP, SLIDE};
use crate::progress::Progress;

fn second_of_the_music(game: &Game) -> Option<f64> {
    game.music()
        .and_then(|music| if let Pace::Locked { seconds } = music.pace { Some(seconds) } else { None })
}

/// Two of three pickups taken.
fn cleared(is_practice: bool) -> Game {
    let mut game =
        scene(|level| level.pickups = vec![pickup(300.0, 44.0), pickup(500.0, 110.0), pickup(700.0, 44.0)]);
    game.setup.is_practice = is_practice;
    press(&mut game, 1000, JUMP, |_| false);
    game
}

#[test]
fn a_pickup_sounds_its_own_note_once_at_its_own_time_and_a_missed_one_is_silent() {
    let mut game = scene(|level| level.pickups = vec![pickup(300.0, 110.0), pickup(500.0, 44.0)]);
    let mut cues = press(&mut game, 120, JUMP, |_| false);
    let notes = cues.drain().filter_map(|cue| {
        if let Cue::Note { id, note } = cue { Some((id, note.at, note.pitch)) } else { None }
    });
    assert_eq!(notes.collect::<Vec<_>>(), [(1, 1.25, 72)]);
    assert_eq!(second_of_the_music(&game), Some(2.0));
}

#[test]
fn sliding_all_the_way_misses_the_pickups_at_head_height() {
    let mut game = scene(|level| level.pickups = vec![pickup(300.0, 44.0), pickup(500.0, 16.0)]);
    press(&mut game, 120, SLIDE, |_| true);
    assert_eq!(game.runner.taken, [false, true]);
}

#[test]
fn the_score_is_the_share_taken_rounded_down_and_ranks_with_its_count() {
    let mut game = cleared(false);
    let ranked = game.ranked().unwrap();
    assert_eq!((ranked.score, ranked.detail.as_str()), (66, "2/3"));
    wait(&mut game, 400);
    assert_eq!(game.outcome(), Some(Verdict::Won));
}

#[test]
fn enter_leaves_the_result_once_it_has_been_tallied_and_does_nothing_on_the_way() {
    assert!(!survives(facing(MinionKind::Spiky), GO_ON, |tick| tick == 30));
    let mut game = cleared(false);
    let outcomes = [30, 70].map(|ticks| {
        wait(&mut game, ticks);
        game.step(&[Input::IDLE.with(GO_ON)], &mut Cues::default());
        game.outcome()
    });
    assert_eq!(outcomes, [None, Some(Verdict::Won)]);
}

#[test]
fn a_defeat_starts_the_level_and_its_music_again_within_a_second_with_nothing_kept() {
    let mut game = scene(|level| {
        level.pickups.push(pickup(100.0, 44.0));
        level.minions.push(Minion { kind: MinionKind::Spiky, x: 900.0, ground: GROUND });
    });
    game.setup.retries = true;
    assert!(press(&mut game, 200, JUMP, |_| false).has_sound("defeat"));
    assert_eq!((game.score(), game.music()), (100, None));
    wait(&mut game, 45);
    assert_eq!((game.phase, game.attempt, game.score()), (Phase::Running, 2, 0));
    assert!(second_of_the_music(&game).is_some_and(|second| second < 0.1));
}

#[test]
fn with_no_retries_a_defeat_loses_the_run() {
    let mut game = facing(MinionKind::Spiky);
    wait(&mut game, 100);
    assert_eq!(game.outcome(), Some(Verdict::Lost));
}

#[test]
fn only_a_cleared_level_is_saved_or_ranked_and_never_a_practice() {
    let earned = |game: &Game| {
        let mut progress = Progress::default();
        progress.bank(game);
        (progress.frontier(), game.ranked().is_some(), game.allows_assists())
    };
    let mut left = scene(|level| level.pickups.push(pickup(100.0, 44.0)));
    wait(&mut left, 400);
    assert_eq!(earned(&left), (Chapter::Intro, false, false));
    assert_eq!(earned(&cleared(true)), (Chapter::Intro, false, true));
    assert_eq!(earned(&cleared(false)), (Chapter::Stone, true, false));
}

#[test]
fn a_worse_score_does_not_replace_the_best() {
    let best_after = |before: u32| {
        let mut progress = Progress { best: [(Chapter::Intro, before)].into(), ..Progress::default() };
        progress.bank(&cleared(false));
        progress.best[&Chapter::Intro]
    };
    assert_eq!([40, 90].map(best_after), [66, 90]);
}

#[test]
fn with_no_damage_neither_minions_nor_pits_stop_him() {
    for chapter in Chapter::ALL {
        let mut game = Game::new(&Setup::for_chapter(chapter).unwrap(), 0);
        conformance::play::<TravelingWill>(&mut game, 9000, |_| Input { unhurt: true, ..Input::IDLE });
        assert_eq!(game.outcome(), Some(Verdict::Won), "{chapter:?}");
    }
}
