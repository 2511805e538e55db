//! Moving, firing, lives and powers.

use kit::{Verdict, ticks};

use super::*;
use crate::rules::ship::HALF_WINGSPAN;

fn shots_fired(events: &[Event]) -> usize {
    count!(events, Event::ShipFired { .. })
}

#[test]
fn the_ship_moves_up_to_either_edge_and_no_further() {
    let mut game = empty_sky();
    game.play(200, IDLE.with(LEFT));
    assert_eq!(game.field.ships[0].motion.at.x, HALF_WINGSPAN);
    game.play(300, IDLE.with(RIGHT));
    assert_eq!(game.field.ships[0].motion.at.x, FIELD_WIDTH - HALF_WINGSPAN);
}

#[test]
fn the_ship_starts_in_a_gap_with_three_lives() {
    let mut game = Classic::new(&ClassicSetup::ENDLESS, 0);
    assert_eq!((game.field.ships[0].lives, game.field.obstacles.len()), (3, 4));
    assert_eq!(count!(game.play(30, FIRING), Event::ObstacleHit { .. }), 0);
}

#[test]
fn a_ship_that_stands_still_waits_for_its_shot_to_leave_the_lane() {
    let mut game = empty_sky();
    assert_eq!(shots_fired(&game.play(40, FIRING)), 1);
    assert_eq!(shots_fired(&game.play(5, FIRING)), 1);
}

#[test]
fn moving_lets_the_ship_fire_again_after_the_reload() {
    let mut game = empty_sky();
    assert_eq!(shots_fired(&game.play(ticks(0.3), FIRING.with(RIGHT))), 1);
    assert_eq!(shots_fired(&game.play(1, FIRING.with(RIGHT))), 1);
}

#[test]
fn an_enemys_shot_in_the_lane_does_not_hold_the_ship_back() {
    let mut game = empty_sky();
    game.add_enemy_shot(Kind::Weak, vec2(middle_of(7), 100.0));
    assert_eq!(shots_fired(&game.play(1, FIRING)), 1);
}

#[test]
fn a_tap_just_before_the_reload_ends_still_fires() {
    let mut game = empty_sky();
    game.play(1, FIRING);
    game.play(13, IDLE.with(RIGHT));
    game.play(1, FIRING);
    assert_eq!(shots_fired(&game.play(10, IDLE)), 1);
}

#[test]
fn a_hit_costs_a_life_and_a_short_grace_follows() {
    let mut game = empty_sky();
    game.shoot_the_ship(IDLE);
    assert_eq!(game.field.ships[0].lives, 2);
    game.play_until(IDLE, |game| game.field.ships[0].is_flying());
    game.shoot_the_ship(IDLE);
    game.play(ticks(2.0), IDLE);
    assert_eq!(game.field.ships[0].lives, 2);
    game.shoot_the_ship(IDLE);
    assert_eq!(game.field.ships[0].lives, 1);
}

#[test]
fn two_shots_at_once_cost_one_life() {
    let mut game = empty_sky();
    game.add_enemy_shot(Kind::Strong, game.field.ships[0].motion.at);
    game.shoot_the_ship(IDLE);
    game.play(10, IDLE);
    assert_eq!(game.field.ships[0].lives, 2);
}

#[test]
fn the_game_is_lost_at_no_lives() {
    let mut game = empty_sky();
    game.field.ships[0].lives = 1;
    game.shoot_the_ship(IDLE);
    assert_eq!(game.field.phase, Phase::GameOver);
    game.play_until(IDLE, |game| game.field.outcome().is_some());
    assert_eq!(game.field.outcome(), Some(Verdict::Lost));
}

#[test]
fn the_no_damage_assist_keeps_every_life() {
    let mut game = Classic::new(&ClassicSetup::alone(10, Goal::OneWave), 0);
    let events = game.play(ticks(150.0), Input { unhurt: true, ..IDLE });
    assert!(count!(events, Event::EnemiesLanded) > 0 && count!(events, Event::ShotBlocked { .. }) > 0);
    assert_eq!(game.field.ships[0].lives, 3);
}

#[test]
fn powers_come_in_turn_at_a_fixed_interval_and_run_out() {
    let mut game = Classic::new(&ClassicSetup::ENDLESS, 0);
    let safe = Input { unhurt: true, ..IDLE };
    assert!(game.play_until(safe, |game| game.powers.has(Power::DoubleShot)) <= ticks(20.0));
    for power in [Power::Shield, Power::DoubleShot, Power::Shield] {
        assert_eq!(game.play_until(safe, |game| game.powers.active().is_none()), ticks(8.0));
        assert_eq!(game.play_until(safe, |game| game.powers.has(power)), ticks(12.0));
    }
}

#[test]
fn double_shot_allows_two_shots_in_a_lane_but_not_three() {
    let mut game = empty_sky();
    game.give(Power::DoubleShot);
    assert_eq!(shots_fired(&game.play(40, FIRING)), 2);
}

#[test]
fn the_shield_stops_shots_and_double_shot_does_not() {
    for (power, lives) in [(Power::Shield, 3), (Power::DoubleShot, 2)] {
        let mut game = empty_sky();
        game.give(power);
        game.shoot_the_ship(IDLE);
        assert_eq!((game.field.ships[0].lives, game.field.enemy_shots.len()), (lives, 0));
    }
}

#[test]
fn a_big_hit_stops_the_game_for_a_moment_and_a_tap_made_in_it_still_fires() {
    let (mut game, mut cues) = (empty_sky(), Cues::default());
    game.play_until(IDLE, |game| {
        game.field.bonus.ship.is_some_and(|ship| (400.0..560.0).contains(&ship.motion.at.x))
    });
    game.add_ship_shot(game.field.bonus.ship.unwrap().motion);
    game.step(&[IDLE], &mut cues);
    let origin = game.formation.origin;
    for input in [FIRING, IDLE, IDLE] {
        game.step(&[input], &mut cues);
        assert_eq!((game.formation.origin, game.field.ship_shots.len()), (origin, 0));
    }
    game.step(&[IDLE], &mut cues);
    assert_eq!(game.field.ship_shots.len(), 1);
    assert_ne!(game.formation.origin.at, origin.at);
}

#[test]
fn a_common_kill_does_not_stop_the_game() {
    let mut game = empty_sky();
    game.add_ship_shot(game.formation.origin);
    game.step(&[IDLE], &mut Cues::default());
    assert!(game.field.score == 10 && !game.field.effects.is_frozen());
}
