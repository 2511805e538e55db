use kit::{Blame, Cue};

use super::*;

fn people(count: usize, options: &[(&str, &str)]) -> Game {
    let holders = vec!["person"; count].join(",");
    let mut game = battle(&[&[("bots", holders.as_str())], options].concat());
    game.wait_for(Phase::Play);
    game
}

fn wins(game: &Game) -> Vec<u8> {
    game.seats.iter().map(|seat| seat.wins).collect()
}

#[test]
fn the_first_to_the_number_of_rounds_wins_the_match() {
    let mut game = people(2, &[("rounds", "2")]);
    for (loser, standing) in [(1, [1, 0]), (0, [1, 1])] {
        game.burn(&[loser]);
        game.wait_for(Phase::Scoreboard);
        assert_eq!(wins(&game), standing);
        game.wait_for(Phase::Play);
    }
    game.burn(&[0]);
    game.wait_for(Phase::Over);
    assert_eq!((wins(&game), game.outcome()), (vec![1, 2], Some(Verdict::Lost)));
}

#[test]
fn a_blast_that_reaches_the_last_two_on_neighbouring_turns_is_a_draw() {
    let outcome = |cells_apart: i32| {
        let mut game = people(2, &[("rounds", "1"), ("items", "none")]);
        (0..5).for_each(|x| game.field.grid.tile_mut(Cell::new(x, 0)).block = Block::None);
        game.field.characters[1].body = Body::on(Cell::new(cells_apart, 0));
        game.field.plant(Cell::new(0, 0), 1);
        game.wait_for(Phase::Over);
        game.outcome()
    };
    assert_eq!([1, 2, 3].map(outcome), [Verdict::Draw, Verdict::Draw, Verdict::Lost].map(Some));
}

#[test]
fn a_team_wins_together_even_for_its_fallen() {
    let mut game = people(4, &[("teams", "1,2,1,2")]);
    game.burn(&[0, 1]);
    assert_eq!(game.phase, Phase::Play);
    game.burn(&[3]);
    game.wait_for(Phase::Settle);
    assert_eq!(wins(&game), [1, 0, 1, 0]);
}

#[test]
fn when_time_is_up_the_music_hurries_and_the_round_ends() {
    let mut game = people(2, &[("time", "10")]);
    let calm = game.music();
    game.wait(601);
    assert_ne!(game.music(), calm);
    game.wait_for(Phase::Settle);
    assert_eq!(wins(&game).iter().sum::<u8>(), 1);
}

#[test]
fn the_options_fill_the_seats_in_order_and_set_size_monsters_and_items() {
    let game =
        battle(&[("bots", "Hard, easy,person"), ("size", "21x16"), ("monsters", "5"), ("items", "none")]);
    let skills = game.seats.iter().map(|seat| seat.brain.as_ref().map(|brain| brain.skill));
    assert!(skills.eq([Some(Skill::Hard), Some(Skill::Easy), None]));
    let grid = &game.field.grid;
    assert_eq!((grid.width, grid.height, game.field.monsters.len()), (21, 16, 5));
    assert!(grid.cells().all(|cell| grid.tile(cell).powerup.is_none()));
}

#[test]
fn a_wrong_option_is_wrong_usage() {
    let wrong: [(&str, &[(&str, &str)]); 8] = [
        ("random", &[("size", "4x9")]),
        ("random", &[("size", "9x64")]),
        ("random", &[("rounds", "0")]),
        ("random", &[("bots", "hard")]),
        ("random", &[("size", "5x5"), ("bots", "easy,easy,easy")]),
        ("random", &[("teams", "1,1,1,1")]),
        ("classic", &[("size", "9x9")]),
        ("1-1", &[("rounds", "2")]),
    ];
    for (stage, options) in wrong {
        assert_eq!(Bomber::setup(&request(stage, options)).unwrap_err().blame, Blame::Usage, "{options:?}");
    }
}

#[test]
fn a_person_who_is_out_can_hurry_the_bots() {
    let mut game = battle(&[]);
    game.wait_for(Phase::Play);
    game.burn(&[0]);
    game.wait(100);
    let turn = game.field.turn;
    game.step(&[Input::IDLE.with(BOMB)], &mut Cues::default());
    assert_eq!(game.field.turn - turn, 3);
}

#[test]
fn every_event_of_a_busy_match_is_heard_and_seen_in_its_turn() {
    let mut game =
        battle(&[("bots", "hard,hard,normal,easy"), ("items", "many"), ("monsters", "6"), ("time", "40")]);
    let mut count = 0;
    while game.outcome().is_none() {
        let (turn, mut cues) = (game.field.turn, Cues::default());
        game.step(&[], &mut cues);
        let is_news = |event: &Event| !matches!(event, Event::Refused { .. } | Event::Hurry);
        if game.field.turn > turn && game.field.events.iter().any(is_news) {
            assert!(cues.drain().any(|cue| matches!(cue, Cue::Sound(_))), "{:?}", game.field.events);
            assert!(game.effects.particles.live.iter().any(|particle| particle.age == 0));
            count += 1;
        }
    }
    assert!(count > 300);
}

#[test]
fn the_replay_shows_the_end_of_the_round_again_at_half_speed() {
    let mut game = battle(&[("bots", "hard,easy"), ("size", "7x7")]);
    game.wait_for(Phase::Settle);
    let end = kit::state_hash(&(&game.field.characters, game.field.turn));
    game.wait_for(Phase::Replay);
    let turn = game.field.turn;
    assert!(game.field.characters.iter().all(|one| one.is_alive()));
    assert!(game.wait_for(Phase::Scoreboard) >= 2 * (game.field.turn - turn));
    assert_eq!(kit::state_hash(&(&game.field.characters, game.field.turn)), end);
}

#[test]
fn riders_are_on_by_default_only_when_two_people_play() {
    let has_riders = |options: &[(&str, &str)]| battle(options).field.takes_riders();
    assert!(has_riders(&[("bots", "person,person")]) && has_riders(&[("riders", "on")]));
    assert!(!has_riders(&[]) && !has_riders(&[("bots", "person,person"), ("riders", "off")]));
}

#[test]
fn a_rotation_skips_arenas_that_are_locked_or_too_small() {
    let options = [("bots", ["person"; 5].join(",")), ("arenas", "rotate".into())];
    let options = options.each_ref().map(|(name, value)| (*name, value.as_str()));
    let Ok(Setup::Battle(setup)) = Bomber::setup(&request("funhouse", &options)) else { panic!() };
    let mut game = Game::new(&Setup::Battle(BattleSetup { locked: vec![9], ..setup }), 0);
    game.wait_for(Phase::Play);
    game.burn(&[0, 1, 2, 3]);
    game.wait_for(Phase::Ready);
    assert!(matches!(game.mode, Mode::Battle(battle) if battle.arena == "meadow"));
}

#[test]
fn handicaps_and_the_choice_of_powerups_hold() {
    let game = start("duel", &[("handicaps", "2,0,0,-2"), ("powerups", "punch, Goat")]);
    let (players, grid) = (&game.field.characters, &game.field.grid);
    assert!(
        players[0].powers.shield && players[1].gains(Powerup::Bombs) && !players[3].gains(Powerup::Bombs)
    );
    let dealt: Vec<_> = grid.cells().filter_map(|cell| grid.tile(cell).powerup).collect();
    assert!(!dealt.is_empty() && dealt.iter().all(|one| matches!(one, Powerup::Punch | Powerup::Goat)));
}

#[test]
fn hard_bots_win_each_contest_from_easy_ones_and_beat_the_first_waves() {
    for (mode, bots) in [("crown", "hard,easy,easy"), ("paint", "hard,easy,easy"), ("waves", "hard,hard")] {
        let is_won = |seed: &u64| {
            let options = [("mode", mode), ("bots", bots), ("rounds", "1"), ("time", "90")];
            let mut game = Game::new(&Bomber::setup(&request("classic", &options)).unwrap(), *seed);
            game.wait(ticks(400.0));
            game.outcome() == Some(Verdict::Won)
        };
        assert!((0..6).filter(is_won).count() >= 4, "{mode}");
    }
}

#[test]
fn bots_punch_throw_ride_and_use_their_mounts() {
    let mut seen = [false; 4];
    for seed in 0..4 {
        let options = [("bots", "hard,hard,hard,hard,hard,hard"), ("items", "many"), ("riders", "on")];
        let mut game = Game::new(&Bomber::setup(&request("classic", &options)).unwrap(), seed);
        for _ in 0..ticks(200.0) {
            game.wait(1);
            for event in &game.field.events {
                match event {
                    Event::Lifted { .. } => seen[0] = true,
                    Event::Tossed { .. } => seen[1] = true,
                    Event::Stunt { .. } => seen[2] = true,
                    Event::Respawned { .. } => seen[3] = true,
                    _ => {}
                }
            }
        }
    }
    assert_eq!(seen, [true; 4]);
}

#[test]
fn a_person_is_told_of_a_straggler_and_the_bots_take_it_on_while_that_person_is_down() {
    let setup = Bomber::setup(&request("classic", &[("mode", "waves"), ("rounds", "1")])).unwrap();
    let mut game = Game::new(&setup, 0);
    let wait_until = |game: &mut Game, is_so: fn(&Game) -> bool| {
        let has_come = (0..ticks(100.0)).any(|_| {
            conformance::play::<Bomber>(game, 1, |_| Input::IDLE);
            is_so(game)
        });
        assert!(has_come);
    };
    wait_until(&mut game, |game| game.field.awaits_a_person());
    let mut screen = conformance::Screen::<Bomber>::new(kit::Language::English);
    screen.draw(&game);
    assert!(conformance::layout::lines(&screen.canvas).iter().any(|(line, _)| line.contains("end the wave")));
    (game.field.me().grace, game.field.me().powers.shield) = (0, false);
    game.field.strike_down(0);
    assert!(!game.field.awaits_a_person());
    wait_until(&mut game, |game| game.field.awaits_a_person());
}

#[test]
fn bots_do_not_beat_the_waves_for_an_idle_person_but_do_with_one_who_plays() {
    let setup = Bomber::setup(&request("classic", &[("mode", "waves"), ("rounds", "1")])).unwrap();
    let wins = |is_idle: bool| {
        let is_won = |seed: &u64| {
            let (mut game, mut pilot) = (Game::new(&setup, *seed), crate::bot::Autopilot::default());
            conformance::play::<Bomber>(&mut game, ticks(600.0), |game| {
                if is_idle { Input::IDLE } else { kit::Pilot::input(&mut pilot, game) }
            });
            game.outcome() == Some(Verdict::Won)
        };
        (0..5).filter(is_won).count()
    };
    assert!(wins(true) == 0 && wins(false) >= 4);
}
