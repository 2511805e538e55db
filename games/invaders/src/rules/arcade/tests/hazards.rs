//! Each sector's hazard.

use super::*;

#[test]
fn a_meteor_lands_where_its_mark_says() {
    let mut game = stage(1, 3);
    game.field.obstacles.clear();
    game.timers.volley = u32::MAX;
    game.play_until(IDLE, |game| !game.rocks.is_empty());
    game.put_ship_at(game.rocks[0].landing_x());
    assert!(game.play_until(IDLE, |game| game.lives() == 2) > ticks(1.5));
}

#[test]
fn the_wind_carries_both_sides_shots_alike() {
    let mut game = stage(2, 2);
    game.play_until(SAFE, |game| game.wind() > 1.9);
    game.field.ship_shots = vec![ShipShot::new(0, vec2(20.0, 300.0), 1.0)];
    game.field.enemy_shots = vec![EnemyShot::thrown(Kind::Weak, vec2(20.0, 330.0), Vec2::Y)];
    game.play(10, SAFE);
    let x = game.field.ship_shots[0].motion.at.x;
    assert!(x > 35.0 && x == game.field.enemy_shots[0].motion.at.x);
}

#[test]
fn ice_stops_both_sides_shots() {
    let mut game = stage(3, 2);
    let ice = game.rocks[1].motion.at;
    game.field.enemy_shots = vec![EnemyShot::thrown(Kind::Weak, ice - Vec2::X * 20.0, Vec2::Y)];
    let events = game.shoot_at(ice + Vec2::X * 20.0, None);
    assert!(
        game.field.enemy_shots.is_empty()
            && events.iter().any(|event| matches!(event, Event::Glanced { .. }))
    );
}

#[test]
fn the_black_hole_drags_a_ship_and_cannot_hold_it() {
    let moved = |input| {
        let mut game = stage(4, 2);
        game.put_ship_at(game.black_hole_x().unwrap() + 100.0);
        game.play(10, input);
        game.field.ships[0].motion.last_step().x
    };
    assert!(moved(IDLE) < -1.0 && moved(IDLE.with(RIGHT)) > 3.0);
}

#[test]
fn lasers_spare_a_ship_that_stays_between_them() {
    for (input, lives) in [(IDLE, 3), (IDLE.with(LEFT), 2)] {
        let mut game = stage(5, 2);
        game.timers.volley = u32::MAX;
        game.play_until(IDLE, |game| game.field.beams.iter().any(|beam| beam.is_burning()));
        game.play_until(input, |game| game.field.beams.is_empty());
        assert_eq!(game.lives(), lives);
    }
}
