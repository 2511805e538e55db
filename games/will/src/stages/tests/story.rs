//! The story's levels.

use std::collections::BTreeMap;

use super::*;
use crate::rules::{Minion, Visibility};
use crate::stages::Figures;

fn normal(chapter: Chapter) -> Level {
    chapter.level(Difficulty::Normal).unwrap()
}

#[test]
fn every_level_is_fair_and_follows_its_melody_and_the_story_lasts_24_minutes() {
    let mut seconds = 0.0;
    for chapter in Chapter::ALL {
        let material = chapter.material(Difficulty::Normal).unwrap();
        let level = Level::generate(&material).unwrap();
        assert_fair(&level, material.plan.style.margin_ticks as i32, chapter.id());
        let figures = Figures::of(&level, &material.melody);
        let shares = Move::ALL.map(|action| share_of(action, &level.route));
        println!(
            "{chapter:?}: {:.0} s, {} moves, {shares:.2?}, {figures:?}",
            level.seconds(),
            level.route.len()
        );
        assert!(figures.height_follows_pitch > 0.8, "{chapter:?}");
        assert!(shares.iter().all(|share| *share > 0.12), "{chapter:?}");
        let is_hidden = |minion: &Minion| {
            level.route[level.move_at(minion.x).unwrap()].visibility >= Visibility::Dark
                || level.stretch_at(minion.x).role == Role::Finale
        };
        assert!(level.minions.iter().all(|minion| minion.is_phantom() == is_hidden(minion)), "{chapter:?}");
        seconds += level.seconds();
    }
    assert!(seconds >= 24.0 * 60.0, "{seconds}");
}

#[test]
fn hard_and_expert_are_fair_and_ask_for_more() {
    for chapter in Chapter::ALL {
        let levels = Difficulty::IN_THE_STORY.map(|difficulty| chapter.level(difficulty).unwrap());
        levels[1..].iter().for_each(|level| assert_fair(level, 5, chapter.id()));
        let rate = rate_in_busy_bars(&levels[2], &chapter.material(Difficulty::Expert).unwrap().melody);
        assert!(rate.is_none_or(|rate| rate >= 2.5), "{chapter:?}: {rate:?}");
        let moves = levels.map(|level| level.route.len());
        println!("{chapter:?}: {moves:?}");
        // The duel's calls have few notes to add, so it hides more and allows fewer slips instead.
        let step = if chapter == Chapter::Sloth { 100 } else { 108 };
        assert!(moves.windows(2).all(|pair| 100 * pair[1] > step * pair[0]), "{chapter:?}: {moves:?}");
    }
}

#[test]
fn a_bar_of_the_melody_that_comes_back_has_the_same_moves() {
    // The Introduction plays its tune three times, with one more move each time.
    for chapter in &Chapter::ALL[1..] {
        for difficulty in Difficulty::IN_THE_STORY {
            let material = chapter.material(difficulty).unwrap();
            let (level, beats) = (Level::generate(&material).unwrap(), &material.excerpt.beats);
            let bars: Vec<_> = (0..beats.len()).filter(|beat| beats[*beat].starts_bar).collect();
            let (mut played, mut returns) = (BTreeMap::new(), 0);
            for bar in bars.windows(2).filter(|bar| bar[1] + 3 < beats.len()) {
                let slot =
                    |at: f64| (12.0 * level.x_at(at) / BEAT_PIXELS).round() as i32 - 12 * bar[0] as i32;
                let notes =
                    material.melody.iter().map(|tone| (slot(tone.at), slot(tone.end) / 3, tone.pitch));
                let tune: Vec<_> =
                    notes.filter(|note| (0..12 * (bar[1] - bar[0]) as i32).contains(&note.0)).collect();
                let moves = moves_between(&level, bar[0], bar[1]);
                if let Some(before) = played.insert(tune, moves.clone()).filter(|_| !moves.is_empty()) {
                    assert_eq!(before, moves, "{chapter:?} on {difficulty:?} at beat {}", bar[0]);
                    returns += 1;
                }
            }
            assert!(returns >= 8 || *chapter == Chapter::Sloth, "{chapter:?}");
        }
    }
}

#[test]
fn the_introduction_teaches_one_move_in_each_of_its_three_places() {
    let level = normal(Chapter::Intro);
    let first_place = |action: Move| {
        level.stretch_at(level.route.iter().find(|press| press.action == action).unwrap().x).scenery
    };
    assert_eq!(Move::ALL.map(first_place), [Scenery::Forest, Scenery::Limbo, Scenery::Rock]);
}

#[test]
fn each_era_has_its_idea() {
    let count = |chapter: Chapter, size: usize, has_it: fn(&[Press]) -> bool| {
        normal(chapter).route.windows(size).filter(|moves| has_it(moves)).count()
    };
    let counts = [
        count(Chapter::Stone, 2, |moves| moves.iter().all(|press| press.has_drum)),
        count(Chapter::Egypt, 1, |moves| {
            moves[0].action == Move::Slide && moves[0].end_x - moves[0].x >= 400.0
        }),
        count(Chapter::Fair, 2, |moves| moves[0].x % 600.0 == 0.0 && moves[1].x - moves[0].x == 200.0),
        count(Chapter::Sea, 2, |moves| {
            moves[1].x - moves[0].x == 200.0 && moves[1].tick - moves[0].tick < 26
        }),
        count(Chapter::Japan, 1, |moves| moves[0].visibility == Visibility::Sudden),
        count(Chapter::Industry, 4, |moves| moves.iter().all(|press| press.action == Move::Punch)),
        count(Chapter::Samba, 1, |moves| moves[0].x % 200.0 > 90.0),
        count(Chapter::Jazz, 1, |moves| moves[0].x % 200.0 > 130.0),
        count(Chapter::Disco, 1, |moves| moves[0].visibility == Visibility::Sudden),
        count(Chapter::Arcade, 2, |moves| moves[1].tick - moves[0].tick < 13),
    ];
    assert!(counts.iter().all(|count| *count >= 8), "{counts:?}");
    let future = normal(Chapter::Future).music.clone();
    assert_eq!(future.beats.iter().position(|beat| *beat == future.bars[1]), Some(5));
}

#[test]
fn each_layer_of_a_streak_brings_in_a_part_that_plays() {
    for level in Chapter::ALL.map(normal) {
        for pair in level.hushes.windows(2) {
            let freed = (pair[0].quiet | pair[0].silent) & !(pair[1].quiet | pair[1].silent);
            let channel = |note: &audio::Note| level.music.parts[usize::from(note.part)].channel;
            let notes = level.music.notes.iter().filter(|note| freed & audio::Hush::bit(channel(note)) != 0);
            assert!(notes.count() >= 20, "{}", level.music.title);
        }
    }
}

#[test]
fn will_answers_each_call_and_does_nothing_while_it_is_played() {
    for level in [Chapter::Japan, Chapter::Sloth].map(normal) {
        let role_at = |x: f32| level.stretch_at(x + 1.0).role;
        assert!(level.route.iter().all(|press| !matches!(role_at(press.x), Role::Call(_))));
        let answers = level.route.iter().filter(|press| matches!(role_at(press.x), Role::Answer(_)));
        let is_called = |press: &Press| {
            let at = level.second_at(press.x - level.exchange_at(press.x + 1.0).unwrap().pixels());
            level.calls.iter().any(|call| (call - at).abs() < 0.02)
        };
        assert!(answers.clone().count() >= 24 && answers.clone().all(is_called));
    }
}

#[test]
fn the_duel_hides_more_in_each_phase_and_sloth_outlasts_wrong_answers() {
    let level = normal(Chapter::Sloth);
    let mut phases: Vec<_> =
        level.route.iter().map(|press| (level.stretch_at(press.x + 1.0).role, press.visibility)).collect();
    phases.dedup();
    assert_eq!(phases.pop(), Some((Role::Finale, Visibility::Plain)));
    let expected = [(1, Visibility::Plain), (2, Visibility::Dark), (3, Visibility::Unseen)];
    assert_eq!(phases, expected.map(|(phase, visibility)| (Role::Answer(phase), visibility)));
    let answers: Vec<_> = level.stretches.iter().filter(|at| matches!(at.role, Role::Answer(_))).collect();
    let forgetting = |phrases: usize| {
        let forgotten = level.tick_at(answers[answers.len() - phrases].x);
        score_of(&level, |tick| if tick < forgotten { level.route_input(tick) } else { Input::IDLE })
    };
    assert!(forgetting(3).is_some_and(|score| score < 80) && forgetting(4).is_none());
}

#[test]
fn the_duel_cannot_be_learned_by_rote_and_its_calls_tell_each_new_deal() {
    let setup = Setup::for_chapter(Chapter::Sloth, Difficulty::Normal).unwrap();
    let learned = Game::new(&setup, 0).level().clone();
    for seed in 1..4 {
        let outcome = |is_by_rote: bool| {
            let (mut game, mut cues, mut heard) = (Game::new(&setup, seed), Cues::default(), Vec::new());
            while game.phase == Phase::Running {
                let hands = if is_by_rote { &learned } else { game.level() };
                game.step(&[hands.route_input(game.attempt.runner.tick)], &mut cues);
                let is_called =
                    matches!(game.level().stretch_at(game.attempt.runner.will.x).role, Role::Call(_));
                let sounds = Move::ALL.into_iter().zip(["jump", "slide", "hit"]);
                heard.extend(
                    sounds.filter(|(_, sound)| is_called && cues.has_sound(sound)).map(|(action, _)| action),
                );
                cues = Cues::default();
            }
            let asked = game.level().route.iter().map(|press| press.action).take(heard.len());
            assert!(heard.len() > 30 && asked.eq(heard));
            game.is_cleared().then(|| game.percent())
        };
        assert_eq!([false, true].map(outcome), [Some(100), None]);
    }
}

#[test]
fn a_new_try_is_back_in_the_music_within_five_seconds() {
    for chapter in Chapter::ALL {
        let (level, melody) = (normal(chapter), chapter.material(Difficulty::Normal).unwrap().melody);
        let first_note = level.calls.first().map_or(melody[0].at, |call| call.min(melody[0].at));
        let counted_to = level.beats[level.lead_in_beats()];
        assert!(first_note < 5.0 && (first_note - counted_to).abs() < 0.01, "{chapter:?}: {first_note}");
    }
}
