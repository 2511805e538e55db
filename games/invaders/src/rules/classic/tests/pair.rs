//! Two players at once.

use super::*;

fn pair() -> Classic {
    let mut game = Classic::new(&ClassicSetup { players: Players::Two, ..ClassicSetup::ENDLESS }, 0);
    game.field.phase = Phase::Battle;
    game.ticks_to_volley = u32::MAX;
    game
}

#[test]
fn each_seat_steers_its_own_ship_and_has_its_own_shot_in_a_lane() {
    let mut game = pair();
    let before = game.field.ships[0].motion.at;
    while game.field.ships[1].motion.at.x > before.x + 5.0 {
        game.advance(&[IDLE, IDLE.with(LEFT)]);
    }
    game.advance(&[FIRING, FIRING]);
    assert_eq!(game.field.ships[0].motion.at, before);
    assert_eq!(Vec::from_iter(game.field.ship_shots.iter().map(|shot| shot.seat)), [0, 1]);
}

#[test]
fn the_game_goes_on_while_either_has_a_life_and_a_new_wave_brings_the_other_back() {
    let mut game = pair();
    game.field.ships[0].lives = 1;
    game.shoot_the_ship(IDLE);
    game.play(200, IDLE);
    assert_eq!((game.field.phase, game.field.ships[0].lives), (Phase::Battle, 0));
    game.formation.enemies.clear();
    game.play(1, IDLE);
    assert_eq!(Vec::from_iter(game.field.ships.iter().map(|ship| ship.lives)), [1, 4]);
}

#[test]
fn a_volley_has_a_shot_for_each_ship() {
    let mut game = pair();
    game.field.ships[0].motion.at.x = 0.0;
    game.field.ships[1].motion.at.x = FIELD_WIDTH;
    assert_eq!(game.volley(), [(0, 3), (10, 3)]);
}
