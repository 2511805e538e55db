//! How the story's levels answer good and bad timing, and tricks.

use conformance::novice_tries;

use super::*;
use crate::TravelingWill;
use crate::controls::{JUMP, PUNCH, SLIDE};

#[test]
fn the_score_follows_the_timing_on_every_level() {
    for chapter in Chapter::ALL {
        let level = chapter.level(Difficulty::Normal).unwrap();
        let late =
            |ticks: i32| score_of(&level, |tick| level.route_input(tick.saturating_add_signed(-ticks)));
        let scores = [-6, -4, -2, 0, 2, 4, 6].map(late);
        println!("{chapter:?}: {scores:?}");
        assert!(scores[3] == Some(100) && scores[2].min(scores[4]) >= Some(90), "{chapter:?}: {scores:?}");
        assert!(scores[0].max(scores[6]) <= Some(60), "{chapter:?}: {scores:?}");
        assert!(scores[1].max(scores[5]) <= Some(80), "{chapter:?}: {scores:?}");
    }
}

#[test]
fn holding_slide_between_moves_earns_little_and_pressing_everything_loses() {
    for chapter in Chapter::ALL {
        let level = chapter.level(Difficulty::Normal).unwrap();
        let sliding = score_of(&level, |tick| {
            let input = level.route_input(tick);
            input.with_if(SLIDE, input == Input::IDLE)
        });
        println!("{chapter:?}: {sliding:?}");
        assert!(sliding <= Some(60), "{chapter:?}: {sliding:?}");
        let all = Input::IDLE.with(JUMP).with(SLIDE).with(PUNCH);
        for period in [1, 2, 6, 12] {
            let mashing =
                score_of(&level, |tick| if tick % period <= period / 3 { all } else { Input::IDLE });
            assert_eq!(mashing, None, "{chapter:?} every {period} ticks");
        }
    }
}

#[test]
fn no_move_can_stand_in_for_another() {
    for chapter in Chapter::ALL {
        let level = chapter.level(Difficulty::Normal).unwrap();
        let action = |tick: u32| level.held_at(tick).map(|press| press.action);
        for (left_out, instead) in Move::ALL.into_iter().flat_map(|one| Move::ALL.map(|other| (one, other))) {
            let swapped = |action: Move| if action == left_out { instead } else { action };
            let input =
                |tick| action(tick).map_or(Input::IDLE, |action| Input::IDLE.with(swapped(action).button()));
            assert_eq!(
                score_of(&level, input).is_some(),
                left_out == instead,
                "{chapter:?} {left_out:?} {instead:?}"
            );
        }
        let weighted = |tick| level.route_input(tick).with(SLIDE);
        assert_eq!(score_of(&level, weighted), None, "{chapter:?} with slide held throughout");
    }
}

#[test]
fn pressing_all_three_on_each_move_does_not_answer_sloth() {
    let level = Chapter::Sloth.level(Difficulty::Normal).unwrap();
    let is_hidden = |press: &&Press| press.visibility != crate::rules::Visibility::Plain;
    let all = Input::IDLE.with(JUMP).with(SLIDE).with(PUNCH);
    let guess = |tick| level.held_at(tick).filter(is_hidden).map_or(level.route_input(tick), |_| all);
    assert_eq!(score_of(&level, guess), None);
}

#[test]
fn the_novice_clears_the_first_level_and_rarely_the_last_ones() {
    let wins = |stage: &str| novice_tries::<TravelingWill>(stage, 12).0;
    let wins = ["intro", "future", "sloth"].map(wins);
    assert!(wins[0] >= 10 && wins[1] <= 3 && wins[2] <= 4, "{wins:?}");
}
