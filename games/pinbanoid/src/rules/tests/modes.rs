//! The ways to play besides the story from its start.

use conformance::play;
use kit::{Cabinet, Input, Request, Run, Verdict, ticks};

use super::course::{clear_half, lose_ball, wait};
use crate::Pinbanoid;
use crate::controls::LAUNCH;
use crate::progress::Progress;
use crate::rules::{Game, Half, Phase, Players, Setup};
use crate::stages::{FIELDS, tests::set_of};

fn request(stage: Option<&str>, options: &str) -> Request {
    let options = options.split_whitespace().filter_map(|option| option.split_once('='));
    let options = options.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    Request { stage: stage.map(str::to_owned), options, ..Request::default() }
}

fn start(request: &Request) -> Game {
    Game::new(&Pinbanoid::setup(request).unwrap(), 0)
}

#[test]
fn each_start_has_its_own_top_ten_and_other_starts_are_refused() {
    let board = |stage, options| {
        start(&request(stage, options)).ranked().map(|ranked| ranked.board).unwrap_or_default()
    };
    assert_eq!(
        [
            board(None, ""),
            board(None, "from=15"),
            board(None, "mode=Paddle from=40"),
            board(Some("7"), "mode=table"),
            board(Some("p7"), "")
        ],
        ["main", "from-15", "paddle-40", "table-7", ""]
    );
    let bad = [
        (None, "from=7"),
        (None, "from=25"),
        (Some("p3"), "mode=table"),
        (Some("3"), "from=5"),
        (None, "players=3"),
        (None, "lesson=aim mode=table"),
    ];
    assert!(bad.iter().all(|(stage, options)| Pinbanoid::setup(&request(*stage, options)).is_err()));
}

#[test]
fn the_paddle_mode_goes_through_forty_fields_and_remembers_them() {
    let (mut game, mut progress) = (start(&request(None, "mode=paddle")), Progress::default());
    for round in 0..FIELDS {
        assert_eq!((game.round, game.arena.half), (round, Half::Field));
        clear_half(&mut game);
    }
    progress.bank(&game);
    assert_eq!((game.outcome(), progress.furthest_field()), (Some(Verdict::Won), FIELDS - 1));
    assert_eq!((progress.furthest(), progress.has_seen_ending), (0, false));
}

#[test]
fn a_table_played_for_points_comes_back_faster_until_three_balls_are_lost() {
    let mut game = start(&request(Some("10"), "mode=table"));
    let pace = game.arena.pace();
    clear_half(&mut game);
    assert_eq!(
        (game.arena.half, game.lives, game.arena.blocks.len()),
        (Half::Table, 3, game.stage.table.blocks.len())
    );
    assert!(game.arena.pace() > pace && game.arena.virus.is_some() && !game.arena.table.is_exit_open());
    assert!(game.arena.table.save_ticks > 0);
    game.arena.table.save_ticks = 0;
    (0..3).for_each(|_| lose_ball(&mut game, false));
    wait(&mut game, 7.0);
    assert_eq!(game.outcome(), Some(Verdict::Lost));
}

#[test]
fn two_players_take_turns_each_with_a_game_of_their_own() {
    let mut game = start(&request(None, "players=2"));
    lose_ball(&mut game, false);
    clear_half(&mut game);
    let mut turns = Vec::new();
    while game.outcome().is_none() {
        turns.push((game.player, game.arena.half, game.lives));
        lose_ball(&mut game, false);
        wait(&mut game, if matches!(turns.last(), Some((.., 1))) { 6.5 } else { 0.0 });
    }
    let (table, field) = (Half::Table, Half::Field);
    assert_eq!(
        turns,
        [(1, field, 4), (0, table, 2), (1, field, 3), (0, table, 1), (1, field, 2), (1, field, 1)]
    );
    assert_eq!((game.leader().player, game.ranked().unwrap().score), (1, 2500));
    assert_eq!(game.runner_up().map(|ranked| ranked.score), Some(0));
}

#[test]
fn a_seated_pair_play_each_by_their_own_controls_and_a_sharing_pair_by_the_first_seats() {
    for (players, second_seat) in [(Players::Sharing, 0), (Players::Seated, 1)] {
        let first = Game::new(&Setup::Practice(0).for_players(players), 0);
        for (game, own_seat) in [(&first, 0), (first.other.as_deref().unwrap(), second_seat)] {
            let flips = [0, 1].map(|seat| {
                let (mut game, mut inputs) = (game.clone(), [Input::IDLE; 2]);
                inputs[seat] = Input::IDLE.with(crate::controls::LEFT);
                game.step(&inputs, &mut kit::Cues::default());
                game.arena.table.has_flipped
            });
            assert_eq!(flips, [own_seat == 0, own_seat == 1], "{players:?}");
        }
    }
}

#[test]
fn a_level_sets_field_that_cannot_be_cleared_can_be_left() {
    let walled_in = ["..............", ".E............", "EdE...........", ".E............"];
    let mut game = start(&Request { file: Some(set_of(&[&walled_in, &walled_in])), ..Request::default() });
    let mut bot = crate::bot::Bot::default();
    for (seconds, round) in [(10.0, 0), (15.0, 1)] {
        play::<Pinbanoid>(&mut game, ticks(seconds), |game| kit::Pilot::input(&mut bot, game));
        play::<Pinbanoid>(&mut game, 1, |_| Input::IDLE.with(LAUNCH));
        assert_eq!((game.round, game.phase, game.score), (round, Phase::Playing, 0));
    }
}
