//! Sets, the multiplier, fevers, and the other ways to score.

use super::*;

const BLOCK: &str = "wwwwwwwwwww. wwwwwwwwwww. mmmmmmmmmmm.";

#[test]
fn four_of_a_kind_raise_the_multiplier_and_drop_that_kinds_weapon() {
    let mut game = battle(BLOCK);
    game.shoot("mmmm");
    assert_eq!((game.field.score, game.chain.multiplier()), (80, 2));
    assert_eq!(game.capsules[0].weapon, Weapon::Arc);
    game.shoot("w");
    assert_eq!((game.field.score, game.chain.multiplier()), (100, 2));
}

#[test]
fn a_wrong_kind_breaks_the_chain_and_with_the_anchor_costs_one_set() {
    for (upgrades, sets) in [(vec![], 0), (vec![Upgrade::Anchor], 1)] {
        let mut game = battle(BLOCK);
        game.upgrades = upgrades;
        game.shoot("mmmm wwww m w");
        assert_eq!((game.chain.sets, game.chain.links, game.chain.kind), (sets, 1, Some(Kind::Weak)));
    }
}

#[test]
fn any_kind_goes_on_with_a_set_whose_kind_has_run_out() {
    let mut game = battle("ss.wwww");
    game.shoot("ssww");
    assert_eq!(game.chain.sets, 1);
}

#[test]
fn five_sets_start_a_fever_in_which_nothing_breaks_the_chain() {
    let mut game = battle(BLOCK);
    game.shoot("wwww wwww wwww wwww wwww");
    assert_eq!((game.chain.multiplier(), game.count(Kind::Saucer)), (12, 10));
    game.shoot("mwm");
    assert!(game.play_until(IDLE, |game| game.chain.fever == 0) <= ticks(5.0));
    assert_eq!(game.chain.multiplier(), 6);
}

#[test]
fn a_lost_ship_takes_the_chain_with_it() {
    let mut game = battle(BLOCK);
    game.shoot("wwww w");
    game.shoot_the_ship();
    assert_eq!((game.chain.sets, game.chain.links), (0, 0));
}

#[test]
fn a_column_or_a_row_pays_only_if_it_is_shot_in_one_go() {
    assert_eq!(feats(&battle("s.w s.w s.w").shoot("sss")), [(Feat::Column, 150)]);
    assert_eq!(feats(&battle("s.w s.w s.w").shoot("ssws")), []);
    assert_eq!(feats(&battle("sssss w.w.w").shoot("sssss")), [(Feat::Row, 400)]);
}

#[test]
fn a_diver_is_worth_triple_in_flight() {
    let mut game = battle("H.H");
    game.timers.dive = 1;
    game.play_until(IDLE, |game| game.fleet.enemies.iter().any(Enemy::is_attacking));
    let diver = *game.fleet.enemies.iter().find(|enemy| enemy.is_attacking()).unwrap();
    assert_eq!(feats(&game.shoot_at(diver.motion.at, None)), [(Feat::Diver, 3 * Kind::Hornet.points())]);
}

#[test]
fn an_enemy_in_flight_breaks_no_chain() {
    let mut game = battle("H.wwwww");
    game.shoot("w");
    game.timers.dive = 1;
    game.play_until(IDLE, |game| game.first(Kind::Hornet).motion.at.y > 200.0);
    game.shoot("H");
    assert_eq!((game.chain.kind, game.chain.links), (Some(Kind::Weak), 1));
}

#[test]
fn a_cancelled_shot_pays_until_the_par_has_passed() {
    let mut game = battle("w");
    let cancel = |game: &mut Arcade| {
        game.field.enemy_shots.push(EnemyShot::thrown(Kind::Weak, vec2(100.0, 300.0), Vec2::Y));
        game.shoot_at(vec2(100.0, 300.0), None);
        (game.field.score, game.field.enemy_shots.len())
    };
    assert_eq!(cancel(&mut game), (20, 0));
    game.tally.ticks = ticks(game.plan().par);
    assert_eq!(cancel(&mut game), (20, 0));
}
