//! What each of Arcade's kinds does.

use super::*;

#[test]
fn a_volley_keeps_the_three_rules_of_fire() {
    let fired = |rows, shots_in_the_lane: usize| {
        let mut game = battle(rows);
        let in_lane = vec2(game.fleet.enemies[0].motion.at.x + 1.0, 400.0);
        game.field.ship_shots = vec![ShipShot::new(0, in_lane, 0.0); shots_in_the_lane];
        game.timers.volley = 1;
        game.play(1, IDLE);
        game.field.enemy_shots.len()
    };
    assert_eq!([fired("w.", 0), fired("w. H.", 0), fired("w.", 1)], [1, 0, 0]);
    assert_eq!([fired("m. H.", 0), fired("m.", 1)], [1, 0]);
    assert_eq!([fired("s.", 1), fired("s.", 2), fired("ssssss", 0)], [1, 0, 2]);
}

#[test]
fn a_dive_hits_a_ship_that_stays_and_misses_one_that_steps_aside_late() {
    for (input, lives) in [(IDLE, 2), (IDLE.with(LEFT), 3)] {
        let mut game = battle("H.....w");
        game.timers.dive = 1;
        game.play_until(IDLE, |game| game.first(Kind::Hornet).motion.at.y > 370.0);
        game.play(ticks(0.7), input);
        assert_eq!(game.lives(), lives);
    }
}

#[test]
fn a_bulwark_can_be_shot_only_with_its_shield_lifted() {
    let mut game = battle("B.w");
    game.play_until(IDLE, |game| !game.first(Kind::Bulwark).is_shielded());
    game.play_until(IDLE, |game| game.first(Kind::Bulwark).is_shielded());
    game.shoot("B");
    game.play_until(IDLE, |game| !game.first(Kind::Bulwark).is_shielded());
    game.shoot("B");
    assert_eq!(game.count(Kind::Bulwark), 0);
}

#[test]
fn a_jelly_and_its_two_halves_are_three_links() {
    let mut game = battle("J..w");
    game.shoot("JJJ");
    assert_eq!((game.count(Kind::Jelly), game.chain.links), (0, 3));
}

#[test]
fn a_mine_takes_its_neighbours_and_other_mines_and_breaks_no_chain_by_it() {
    let mut game = battle("wmw.s wXXm. wmw.s");
    game.shoot("X");
    assert_eq!((game.fleet.enemies.len(), game.field.enemy_shots.len()), (2, 6));
    assert!(game.chain.links >= 2 || game.chain.sets > 0);
}

#[test]
fn a_mirror_returns_one_shot_and_heals_if_it_is_left() {
    let mut game = battle("O.w");
    game.shoot("O");
    assert_eq!(game.field.enemy_shots[0].kind, Kind::Mirror);
    assert_eq!(game.clone().play_until(SAFE, |game| game.first(Kind::Mirror).is_reflecting()), ticks(3.0));
    game.play(20, IDLE);
    game.shoot("O");
    assert_eq!(game.count(Kind::Mirror), 0);
}

#[test]
fn a_captured_ship_comes_back_as_a_wingman_which_fires_and_takes_a_hit() {
    let mut game = battle("C.w");
    game.timers.dive = 1;
    game.play_until(IDLE, |game| game.lives() == 2);
    game.timers.dive = u32::MAX;
    game.play_until(IDLE, |game| game.field.ships[0].is_flying() && game.field.ships[0].grace == 0);
    game.shoot("C");
    game.play(1, FIRING);
    assert_eq!((game.field.ship_shots.len(), game.tally.ships_lost), (2, 0));
    game.shoot_the_ship();
    assert_eq!((game.lives(), game.field.ships[0].has_wingman), (2, false));
}

#[test]
fn a_captor_never_takes_the_last_ship() {
    let mut game = battle("C");
    (game.timers.dive, game.field.ships[0].lives) = (1, 1);
    game.play_until(IDLE, |game| game.first(Kind::Captor).act == Act::Returning);
    assert_eq!(game.lives(), 1);
}

#[test]
fn a_shot_passes_through_a_cloaked_wraith() {
    let mut game = battle("W.w");
    game.play_until(IDLE, |game| game.first(Kind::Wraith).is_cloaked());
    game.shoot("W");
    game.play_until(IDLE, |game| !game.first(Kind::Wraith).is_cloaked());
    game.shoot("W");
    assert_eq!(game.count(Kind::Wraith), 0);
}

#[test]
fn an_imp_hops_from_the_first_shot_only() {
    let mut game = battle("I...w");
    let x = game.first(Kind::Imp).motion.at.x;
    game.shoot("I");
    game.play(10, IDLE);
    assert!(game.first(Kind::Imp).motion.at.x > x + 50.0);
    game.shoot("I");
    assert_eq!(game.count(Kind::Imp), 0);
}

#[test]
fn a_queen_brings_back_six() {
    let mut game = battle("Q...w");
    let mut kills = 0;
    while game.count(Kind::Weak) > 0 {
        game.shoot("w");
        kills += 1;
        game.play(ticks(3.0), SAFE);
    }
    assert_eq!(kills, 7);
}

#[test]
fn a_mimic_counts_as_its_shape() {
    let mut game = battle("Y.s");
    game.play_until(IDLE, |game| game.first(Kind::Mimic).shape() == Kind::Strong);
    game.shoot("Y");
    assert_eq!(game.chain.kind, Some(Kind::Strong));
}

#[test]
fn ranks_that_land_cost_one_life_and_go_back_up() {
    let mut game = battle("HHHHHHHHHHH");
    game.play_until(SAFE, |game| game.fleet.bottom() > 420.0);
    game.field.ships[0].grace = u32::MAX;
    game.play_until(IDLE, |game| game.lives() < 3);
    game.play(ticks(2.0), IDLE);
    assert!(game.lives() == 2 && game.fleet.bottom() < 160.0);
}

#[test]
fn the_last_three_dive_once_and_the_next_wave_does_not_wait_for_them() {
    let mut game = battle("ssss");
    game.timers.dive = ticks(60.0);
    game.shoot("s");
    assert!(game.play_until(SAFE, |game| game.waves == 2) < ticks(2.5));
    assert_eq!(game.fleet.enemies.iter().filter(|enemy| enemy.post.is_none()).count(), 3);
    game.play_until(SAFE, |game| game.fleet.enemies.iter().all(|enemy| enemy.post.is_some()));
}
