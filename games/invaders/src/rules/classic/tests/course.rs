//! Waves, and a run from its start to its end.

use kit::{Verdict, ticks};

use super::*;

fn designed_waves() -> Vec<Wave> {
    (1..=DESIGNED_WAVES).map(Wave::numbered).collect()
}

fn clear_the_wave(game: &mut Classic) {
    game.play_until(IDLE, |game| game.field.phase == Phase::Battle);
    while !game.formation.enemies.is_empty() {
        game.shoot_enemy(0);
    }
    game.play_until(IDLE, |game| matches!(game.field.phase, Phase::Arrival | Phase::Ended(_)));
}

fn points_of(wave: Wave) -> u64 {
    let formation = Formation::new(wave.rows(), &mut kit::Rng::new(0));
    formation.enemies.iter().map(|enemy| u64::from(enemy.kind.points())).sum()
}

#[test]
fn a_new_wave_keeps_the_score_and_the_damaged_obstacles() {
    let mut game = Classic::new(&ClassicSetup::ENDLESS, 0);
    game.field.obstacles.pop();
    game.field.obstacles[0].damage = 7;
    let obstacles = game.field.obstacles.clone();
    clear_the_wave(&mut game);
    assert_eq!((game.wave.number(), game.formation.enemies.len()), (2, 28));
    clear_the_wave(&mut game);
    assert_eq!(game.field.score, points_of(Wave::numbered(1)) + points_of(Wave::numbered(2)));
    assert_eq!(game.field.obstacles, obstacles);
}

#[test]
fn each_wave_gives_a_life_up_to_five() {
    let mut game = Classic::new(&ClassicSetup::ENDLESS, 0);
    let lives = [(); 3].map(|()| {
        clear_the_wave(&mut game);
        game.field.ships[0].lives
    });
    assert_eq!(lives, [4, 5, 5]);
}

#[test]
fn every_formation_has_an_empty_column_between_enemies() {
    for wave in designed_waves() {
        let formation = Formation::new(wave.rows(), &mut kit::Rng::new(0));
        let columns: std::collections::BTreeSet<_> =
            formation.enemies.iter().map(|enemy| enemy.column).collect();
        let span = columns.last().unwrap() - columns.first().unwrap() + 1;
        assert!(columns.len() < usize::from(span), "{wave:?}");
    }
}

#[test]
fn each_of_ten_waves_is_harder_than_the_last_in_every_way() {
    assert_eq!(DESIGNED_WAVES, 10);
    for pair in designed_waves().windows(2) {
        let (easier, harder) = (pair[0], pair[1]);
        assert!(points_of(harder) > points_of(easier), "{harder:?}");
        assert!(harder.march_speed() > easier.march_speed(), "{harder:?}");
        assert!(harder.volley_ticks() < easier.volley_ticks(), "{harder:?}");
        assert!(harder.shot_speed() > easier.shot_speed(), "{harder:?}");
    }
}

#[test]
fn endless_waves_get_harder_up_to_a_cap() {
    let pace = |number| {
        let wave = Wave::numbered(number);
        [wave.march_speed(), wave.shot_speed(), 1.0 / wave.volley_ticks() as f32]
    };
    assert!(pace(11).iter().zip(pace(10)).all(|(endless, last)| *endless > last));
    assert_eq!(pace(25), pace(u32::MAX));
    assert!(!Wave::numbered(u32::MAX).rows().is_empty());
}

#[test]
fn the_three_other_kinds_arrive_in_waves_2_to_4_and_soon_fire() {
    let newcomers: Vec<_> =
        (1..=20).filter_map(|number| Some((number, Wave::numbered(number).newcomer()?))).collect();
    assert_eq!(newcomers, [(2, Kind::Ricochet), (3, Kind::Lancer), (4, Kind::Moth)]);
    for (first_wave, kind) in newcomers {
        for seed in 0..10 {
            let mut game = Classic::new(&ClassicSetup::alone(first_wave, Goal::OneWave), seed);
            let has_fired = |game: &Classic| game.field.enemy_shots.iter().any(|shot| shot.kind == kind);
            assert!(game.play_until(Input { unhurt: true, ..IDLE }, has_fired) < ticks(10.0), "{kind:?}");
        }
    }
}

#[test]
fn standing_still_anywhere_with_fire_held_loses_within_90_seconds() {
    let seconds_lasted = |x: u64| {
        let mut game = Classic::new(&ClassicSetup::ENDLESS, x);
        game.put_ship_at(x as f32);
        game.play_until(FIRING, |game| game.field.outcome() == Some(Verdict::Lost)) / 60
    };
    let longest = (26..=934).step_by(2).map(seconds_lasted).max().unwrap();
    println!("the longest is {longest} s");
    assert!(longest < 90, "{longest}");
}

#[test]
fn lightning_warns_a_ship_that_stands_still_and_a_step_aside_escapes_it() {
    let mut game = empty_sky();
    assert!(game.play_until(IDLE, |game| !game.field.beams.is_empty()) >= ticks(8.0));
    game.play(ticks(0.6), IDLE);
    game.play(ticks(0.2), IDLE.with(RIGHT));
    assert_eq!(count!(game.play(ticks(2.0), IDLE), Event::BeamLit { .. }), 1);
    assert_eq!(game.field.ships[0].lives, 3);
}

#[test]
fn the_tenth_wave_is_a_victory_after_which_only_endless_play_goes_on() {
    for (goal, outcome) in [(Goal::DesignedWaves, Some(Verdict::Won)), (Goal::Endless, None)] {
        let mut game = Classic::new(&ClassicSetup::alone(9, goal), 0);
        clear_the_wave(&mut game);
        game.formation.enemies.clear();
        game.play_until(IDLE, |game| game.field.phase == Phase::Victory);
        game.play_until(IDLE, |game| game.field.phase != Phase::Victory);
        assert_eq!(game.field.outcome(), outcome);
    }
}

#[test]
fn a_press_skips_the_closing_scene_but_not_at_once() {
    let mut game = empty_sky();
    game.field.ships[0].lives = 0;
    game.play(10, IDLE);
    game.play(ticks(3.0), FIRING);
    assert_eq!(game.field.outcome(), None);
    game.play(1, IDLE);
    game.play(1, FIRING);
    assert_eq!(game.field.outcome(), Some(Verdict::Lost));
}

#[test]
fn a_game_saved_in_mid_wave_goes_on_exactly() {
    let mut game = Classic::new(&ClassicSetup::alone(4, Goal::Endless), 3);
    let play = |game: &mut Classic| {
        for tick in 0..900 {
            game.step(&[FIRING.with(if tick % 140 < 70 { LEFT } else { RIGHT })], &mut Cues::default());
        }
    };
    play(&mut game);
    let mut loaded: Classic = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert!(loaded.is_possible() && loaded.field.phase == Phase::Battle && loaded.field.score > 0);
    play(&mut game);
    play(&mut loaded);
    assert_eq!(loaded, game);
}

#[test]
fn a_save_that_could_not_be_drawn_is_impossible() {
    let faults: [fn(&mut Classic); 4] = [
        |game| game.wave = serde_json::from_str("0").unwrap(),
        |game| game.field.obstacles[0].damage = 200,
        |game| game.field.ships[0].lives = 9,
        |game| game.formation.origin.at.x = 1e30,
    ];
    for fault in faults {
        let mut game = Classic::new(&ClassicSetup::ENDLESS, 0);
        fault(&mut game);
        assert!(!game.is_possible());
    }
}

#[test]
fn a_battle_is_fought_at_its_own_waves_pace() {
    for wave in designed_waves() {
        let mut game = battle(&["s"]);
        (game.wave, game.ticks_to_volley) = (wave, 1);
        game.play(1, IDLE);
        assert!((game.formation.origin.last_step().x - wave.march_speed()).abs() < 0.001, "{wave:?}");
        assert!(
            (game.field.enemy_shots[0].motion.last_step().y - wave.shot_speed()).abs() < 0.001,
            "{wave:?}"
        );
        game.field.enemy_shots.clear();
        assert_eq!(game.play_until(IDLE, |game| !game.field.enemy_shots.is_empty()), wave.volley_ticks());
    }
}
