//! Pickups, the score, defeat and the end of a level.

use kit::{Cue, Pace, Verdict};

use super::*;
use crate::TravelingWill;
use crate::controls::{GO_ON, JUMP, PUNCH, RETRY};
use crate::progress::Progress;

fn second_of_the_music(game: &Game) -> Option<f64> {
    game.music()
        .and_then(|music| if let Pace::Locked { seconds } = music.pace { Some(seconds) } else { None })
}

/// Three of four pickups taken.
fn cleared(is_practice: bool) -> Game {
    let mut game = scene(|level| [1, 3].into_iter().for_each(|beat| ask(level, Move::Jump, beat)));
    game.setup.practice = is_practice.then(Default::default);
    press(&mut game, 1000, JUMP, |tick| tick == 30 || tick == 94);
    game
}

#[test]
fn a_pickup_sounds_its_own_note_once_at_its_own_time_and_a_lost_one_is_silent() {
    let mut game = scene(|level| ask(level, Move::Jump, 1));
    let mut cues = press(&mut game, 120, JUMP, |tick| tick == 33);
    let notes = cues.drain().filter_map(|cue| {
        if let Cue::Note { id, note } = cue { Some((id, note.at, note.pitch)) } else { None }
    });
    assert_eq!(notes.collect::<Vec<_>>(), [(0, 0.65, 72)]);
    assert_eq!(second_of_the_music(&game), Some(2.0));
}

#[test]
fn punch_or_the_retry_key_asks_for_the_level_again_from_its_result() {
    let restarts = [JUMP, PUNCH, RETRY].map(|button| {
        let mut game = cleared(false);
        wait(&mut game, 100);
        game.step(&[Input::IDLE.with(button)], &mut Cues::default());
        assert_eq!(game.outcome(), Some(Verdict::Won));
        game.parting().restarts
    });
    assert_eq!(restarts, [false, true, true]);
}

#[test]
fn each_difficulty_has_its_own_best_and_ranking_and_only_normal_opens_the_next_level() {
    let mut game = cleared(false);
    (game.setup.origin, game.setup.difficulty) = (Origin::Story(Chapter::Stone), Difficulty::Expert);
    let mut progress = Progress::default();
    progress.bank(&game);
    assert_eq!(
        Difficulty::IN_THE_STORY.map(|at| progress.best_of(Chapter::Stone, at)),
        [None, None, Some(75)]
    );
    assert_eq!(
        (game.ranked().unwrap().board.as_str(), progress.is_open(Chapter::Egypt)),
        ("stone-expert", false)
    );
}

#[test]
fn the_score_is_the_share_taken_rounded_down_and_ranks_with_its_count() {
    let mut game = cleared(false);
    let ranked = game.ranked().unwrap();
    assert_eq!((ranked.score, ranked.detail.as_str()), (75, "3/4"));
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
        ask(level, Move::Jump, 1);
        level.minions.push(minion(MinionKind::Spiky, 900.0));
    });
    game.setup.retries = true;
    assert!(press(&mut game, 200, JUMP, |tick| tick == 30).has_sound("defeat"));
    assert_eq!((game.score(), game.music()), (100, None));
    wait(&mut game, 45);
    assert_eq!((game.phase, game.earlier.tries, game.score()), (Phase::Running, 1, 0));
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
    let mut left = scene(|level| ask(level, Move::Jump, 1));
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
    assert_eq!([40, 90].map(best_after), [75, 90]);
}

#[test]
fn with_no_damage_neither_minions_pits_nor_walls_stop_him() {
    for chapter in Chapter::ALL {
        let mut game = Game::new(&Setup::for_chapter(chapter, Difficulty::Normal).unwrap(), 0);
        conformance::play::<TravelingWill>(&mut game, 9000, |_| Input { unhurt: true, ..Input::IDLE });
        assert_eq!(game.outcome(), Some(Verdict::Won), "{chapter:?}");
    }
}
