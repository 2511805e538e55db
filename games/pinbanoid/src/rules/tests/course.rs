//! Lives, score, sound, and the way from half to half.

use std::collections::BTreeSet;

use conformance::play;
use kit::{Cue, Cues, Input, Run, Vec2, Verdict, ticks, vec2};

use crate::Pinbanoid;
use crate::controls::LAUNCH;
use crate::progress::Progress;
use crate::rules::effects::Effects;
use crate::rules::game::Game;
use crate::rules::phase::Phase;
use crate::rules::setup::{Goal, Setup};
use crate::rules::{Ball, Event, Half};
use crate::stages::{Material, PartKind, STAGES};

fn campaign() -> Game {
    Game::new(&Setup::Campaign(Goal::Endless), 0)
}

pub(super) fn wait(game: &mut Game, seconds: f32) {
    play::<Pinbanoid>(game, ticks(seconds), |_| Input::IDLE);
}

pub(super) fn clear_half(game: &mut Game) {
    game.arena.virus = None;
    game.arena.blocks.retain(|block| !block.must_be_cleared());
    if game.arena.half == Half::Table {
        game.arena.balls = vec![Ball::new(game.arena.layout.exit, Vec2::ZERO)];
    }
    wait(game, 4.5);
}

pub(super) fn lose_ball(game: &mut Game, unhurt: bool) {
    game.arena.balls = vec![Ball::new(vec2(192.0, 540.0), Vec2::Y * 300.0)];
    play::<Pinbanoid>(game, ticks(3.0), |_| Input { unhurt, ..Input::IDLE });
}

#[test]
fn the_exit_leads_to_the_field_and_the_field_to_the_next_table_with_a_life_each_up_to_five() {
    let mut game = campaign();
    let mut seen = vec![(game.round, game.arena.half, game.lives, game.holds_pointer())];
    for _ in 0..3 {
        clear_half(&mut game);
        seen.push((game.round, game.arena.half, game.lives, game.holds_pointer()));
    }
    assert_eq!(
        seen,
        [
            (0, Half::Table, 3, false),
            (0, Half::Field, 4, true),
            (1, Half::Table, 5, false),
            (1, Half::Field, 5, true)
        ]
    );
}

#[test]
fn a_lost_ball_costs_a_life_in_either_half_and_broken_blocks_stay_broken() {
    for half in [Half::Table, Half::Field] {
        let mut game = campaign();
        game.begin(half);
        game.arena.blocks.truncate(6);
        lose_ball(&mut game, true);
        assert_eq!((game.lives, game.arena.balls.len()), (3, 1));
        lose_ball(&mut game, false);
        assert_eq!((game.lives, game.arena.blocks.len(), game.arena.balls.len()), (2, 6, 1));
        (0..2).for_each(|_| lose_ball(&mut game, false));
        wait(&mut game, 7.0);
        assert_eq!(game.outcome(), Some(Verdict::Lost));
    }
}

#[test]
fn the_ending_follows_the_last_stage_and_a_second_loop_follows_it() {
    let mut game = campaign();
    (0..2 * STAGES).for_each(|_| clear_half(&mut game));
    assert_eq!(game.phase, Phase::Ending { page: 0 });
    wait(&mut game, 33.0);
    assert_eq!(game.phase, crate::rules::CLOSING);
    wait(&mut game, 30.0);
    assert_eq!((game.phase, game.round, game.stage.theme), (Phase::Playing, STAGES, 0));
    let mut progress = Progress::default();
    progress.bank(&game);
    assert_eq!((progress.furthest(), progress.has_seen_ending), (STAGES - 1, true));
}

#[test]
fn after_the_ending_launch_goes_on_and_nudge_finishes_and_a_run_to_the_ending_is_not_asked() {
    let last_page = |goal: Goal| {
        let mut game = Game::new(&Setup::Campaign(goal), 0);
        (game.round, game.phase) = (STAGES - 1, Phase::Ending { page: crate::rules::ENDING_PAGES - 1 });
        wait(&mut game, 9.5);
        game
    };
    let answered = [LAUNCH, crate::controls::NUDGE].map(|button| {
        let mut game = last_page(Goal::Endless);
        assert!(game.is_possible());
        play::<Pinbanoid>(&mut game, 1, |_| Input::IDLE.with(button));
        (game.round, game.outcome(), game.has_beaten_virus())
    });
    assert_eq!(answered, [(STAGES, None, true), (STAGES - 1, Some(Verdict::Won), true)]);
    assert_eq!(last_page(Goal::Ending).outcome(), Some(Verdict::Won));
}

#[test]
fn the_press_that_skips_a_scene_leaves_the_next_ball_on_the_plunger() {
    let mut game = campaign();
    let tap = |game: &mut Game| {
        play::<Pinbanoid>(game, ticks(0.2), |_| Input::IDLE.with(LAUNCH));
        wait(game, 0.1);
    };
    (game.phase, game.phase_age) = (Phase::Cleared, ticks(2.0));
    tap(&mut game);
    assert_eq!((game.round, game.arena.balls[0].is_free()), (1, false));
    tap(&mut game);
    assert!(game.arena.balls[0].is_free());
}

#[test]
fn practice_is_outside_the_top_ten_and_unlocks_nothing() {
    let (game, mut progress) = (Game::new(&Setup::Practice(4), 0), Progress::default());
    progress.bank(&game);
    assert_eq!((game.ranked(), progress), (None, Progress::default()));
    assert!(campaign().ranked().is_some());
}

#[test]
fn colours_score_differently_and_quick_hits_make_a_combo_that_fades() {
    let on_field = || {
        let mut game = campaign();
        game.begin(Half::Field);
        game
    };
    let mut game = on_field();
    let hit = |game: &mut Game, material| {
        let before = game.score;
        game.keep_score(&mut vec![Event::BlockHit { material, at: Vec2::ZERO, broke: true }]);
        game.score - before
    };
    assert_eq!(
        [Material::Red, Material::Yellow, Material::Blue].map(|material| hit(&mut on_field(), material)),
        [100, 70, 50]
    );
    assert_eq!([0; 6].map(|_| hit(&mut game, Material::Red)), [100, 100, 200, 200, 200, 300]);
    wait(&mut game, 3.0);
    assert_eq!(hit(&mut game, Material::Red), 100);
}

#[test]
fn every_material_surface_and_part_has_a_sound_of_its_own() {
    let at = Vec2::ZERO;
    let (sling, hole) = (PartKind::Sling { back: at }, PartKind::Hole { eject: at, twin: None });
    let parts = [
        PartKind::Bumper,
        PartKind::Post,
        PartKind::Kicker,
        PartKind::Target,
        PartKind::Spinner,
        PartKind::Lane,
        PartKind::Rollover,
        sling,
        hole,
    ];
    let mut events = vec![
        Event::PaddleHit { at },
        Event::WallHit { at, speed: 300.0 },
        Event::CeilingHit { at },
        Event::Launched { at },
    ];
    events.extend(Material::ALL.map(|material| Event::BlockHit { material, at, broke: false }));
    events.extend(parts.map(|kind| Event::PartHit { kind, at }));
    let mut cues = Cues::default();
    events.iter().for_each(|event| Effects::new(0).answer(*event, Half::Table, &mut cues));
    conformance::Screen::<Pinbanoid>::new(kit::Language::English).hear(&mut cues.clone(), None);
    let names: BTreeSet<_> = cues
        .drain()
        .filter_map(|cue| if let Cue::Sound(sound) = cue { Some(sound.name) } else { None })
        .collect();
    assert_eq!(names.len(), events.len());
}
