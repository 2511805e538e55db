//! Weapons and upgrades.

use super::*;
use crate::rules::arcade::capsule::Capsule;

/// How many of a block one shot kills, from under its middle.
fn killed_by(weapon: Weapon, rows: &'static str) -> usize {
    let mut game = battle(rows);
    let before = game.fleet.enemies.len();
    game.field.ships[0].weapon = Some((weapon, 1));
    game.play(1, FIRING);
    game.play(40, SAFE);
    assert_eq!(game.field.ships[0].weapon, None);
    before - game.fleet.enemies.len()
}

#[test]
fn each_weapon_takes_a_shape_of_its_own() {
    assert_eq!(Weapon::ALL.map(|weapon| killed_by(weapon, "sssss mmmmm mmmmm wwmww")), [3, 4, 3, 6]);
    assert_eq!(killed_by(Weapon::Arc, "wwwww wwmww"), 1);
    assert_eq!(killed_by(Weapon::Rail, "wOw wBw wIw"), 3);
}

#[test]
fn what_a_weapon_kills_besides_its_target_breaks_no_chain() {
    let mut game = battle("w.w.sss w.w.smm");
    game.shoot("wwww m");
    game.shoot_at(game.first(Kind::Medium).motion.at, Some(Weapon::Bomb));
    assert!(game.chain.sets >= 1 && game.count(Kind::Strong) < 4);
}

#[test]
fn a_capsule_must_be_caught_unless_a_magnet_brings_it() {
    let caught = |x: f32, upgrades: Vec<Upgrade>| {
        let mut game = battle("w");
        game.upgrades = upgrades;
        game.capsules.push(Capsule::new(Weapon::Rail, vec2(x, 200.0)));
        game.play_until(IDLE, |game| game.capsules.is_empty());
        game.field.ships[0].weapon.map(|(_, rounds)| rounds)
    };
    let rounds = Weapon::Rail.rounds();
    assert_eq!(
        [caught(480.0, vec![]), caught(300.0, vec![]), caught(300.0, vec![Upgrade::Magnet])],
        [Some(rounds), None, Some(2 * rounds)]
    );
}

#[test]
fn a_lane_holds_one_shot_and_two_with_the_twin_gun() {
    for (upgrades, shots) in [(vec![], 1), (vec![Upgrade::Twin], 2)] {
        let mut game = battle("w.....w");
        game.upgrades = upgrades;
        game.play(ticks(0.4), FIRING);
        assert_eq!(game.field.ship_shots.len(), shots);
    }
}

#[test]
fn an_obstacle_stops_the_ships_shots_unharmed_unless_it_has_portholes() {
    for (upgrades, shots) in [(vec![], 0), (vec![Upgrade::Portholes], 1)] {
        let mut game = stage(1, 1);
        game.upgrades = upgrades;
        game.put_ship_at(game.field.obstacles[0].at.x);
        game.play(1, FIRING);
        game.play(9, IDLE);
        assert_eq!((game.field.ship_shots.len(), game.field.obstacles[0].damage), (shots, 0));
    }
}

#[test]
fn with_parry_a_cancelled_shot_is_a_link() {
    let mut game = battle("w");
    game.upgrades.push(Upgrade::Parry);
    game.field.enemy_shots.push(EnemyShot::thrown(Kind::Weak, vec2(100.0, 300.0), Vec2::Y));
    game.shoot_at(vec2(100.0, 300.0), None);
    assert_eq!(game.chain.links, 1);
}

#[test]
fn thrusters_make_the_ship_a_quarter_faster() {
    let [plain, fast] = [vec![], vec![Upgrade::Thrusters]].map(|upgrades| {
        let mut game = Arcade { upgrades, ..battle("w") };
        game.play(30, IDLE.with(RIGHT));
        game.field.ships[0].motion.at.x - 480.0
    });
    assert!((1.24..1.28).contains(&(fast / plain)));
}
