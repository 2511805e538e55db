//! Grades, choices, the ending, the second loop, and saves.

use kit::Verdict;

use super::*;
use crate::rules::arcade::Offer;
use crate::rules::{Grade, Loop, Players};

fn clear_the_stage(game: &mut Arcade) {
    while game.field.phase != Phase::Cleared {
        game.fleet.enemies.clear();
        game.boss.iter_mut().for_each(|boss| boss.phase = 3);
        game.play(1, SAFE);
    }
}

fn at_the_first_choice() -> Arcade {
    let mut game = Arcade::new(&ArcadeSetup::between(ArcadeStage::at(0, 5), ArcadeStage::LAST), 0);
    clear_the_stage(&mut game);
    game.field.obstacles.truncate(1);
    game.play_until(IDLE, |game| game.field.phase == Phase::Choice);
    game
}

#[test]
fn each_missed_mark_costs_a_grade() {
    let mut game = stage(1, 1);
    (game.tally.shots, game.tally.hits, game.tally.most_sets) = (10, 8, 5);
    let misses: [fn(&mut Arcade); 5] = [
        |_| {},
        |game| game.tally.hits = 7,
        |game| game.tally.most_sets = 4,
        |game| game.tally.ships_lost = 1,
        |game| game.tally.ticks = ticks(game.plan().par) + 1,
    ];
    let grades = misses.map(|miss| {
        miss(&mut game);
        game.tally.grade(game.plan())
    });
    assert_eq!(grades, [Grade::S, Grade::A, Grade::B, Grade::C, Grade::D]);
}

#[test]
fn a_bonus_stage_cannot_hurt_and_gives_no_life_to_one_who_lets_them_pass() {
    for sector in 1..=5 {
        let mut game = stage(sector, 4);
        game.play_until(IDLE, |game| game.field.phase == Phase::Cleared);
        assert_eq!((game.lives(), game.field.ships[0].weapon), (3, None));
    }
}

#[test]
fn standing_anywhere_with_fire_held_earns_no_life_in_a_bonus_stage() {
    for (sector, x) in (1..=5).flat_map(|sector| (30..940).step_by(30).map(move |x| (sector, x))) {
        let mut game = stage(sector, 4);
        game.put_ship_at(x as f32);
        game.play_until(FIRING, |game| game.field.phase == Phase::Cleared);
        assert_eq!(game.lives(), 3, "{}% in sector {sector} at {x}", game.tally.shot_down_percent());
    }
}

#[test]
fn a_choice_waits_for_a_fresh_press_and_gives_what_is_over_the_ship() {
    let mut game = at_the_first_choice();
    let Offer::Upgrade(leftmost) = game.offers()[0] else { panic!() };
    game.play(ticks(5.0), FIRING.with(LEFT));
    game.play(1, IDLE);
    assert_eq!(game.field.phase, Phase::Choice);
    game.play(1, FIRING);
    assert_eq!(
        (game.stage.id().as_str(), &game.upgrades[..], game.field.obstacles.len()),
        ("2-1", &[leftmost][..], 2)
    );
}

#[test]
fn the_repair_is_instead_of_an_upgrade() {
    let mut game = at_the_first_choice();
    game.play(ticks(3.0), IDLE.with(RIGHT));
    game.play(1, FIRING);
    assert_eq!((game.upgrades.len(), game.field.obstacles.len()), (0, 4));
    game.field.damage_obstacle(0, 3, Vec2::ZERO);
    assert_eq!(game.field.obstacles[0].damage, 1);
}

#[test]
fn a_new_stage_mends_the_obstacles_rebuilds_one_and_renews_the_aegis() {
    let mut game = Arcade::new(&ArcadeSetup::WHOLE, 0);
    game.upgrades.push(Upgrade::Aegis);
    clear_the_stage(&mut game);
    game.field.obstacles.truncate(1);
    game.field.obstacles[0].damage = 9;
    game.play_until(IDLE, |game| game.field.phase == Phase::Battle);
    assert_eq!(Vec::from_iter(game.field.obstacles.iter().map(|obstacle| obstacle.damage)), [0, 0]);
    game.shoot_the_ship();
    assert_eq!((game.lives(), game.field.ships[0].has_shield), (4, false));
}

#[test]
fn a_whole_run_offers_no_upgrade_twice_and_ends_in_victory() {
    let mut game = Arcade::new(&ArcadeSetup::WHOLE, 0);
    for _ in ArcadeStage::all() {
        clear_the_stage(&mut game);
        game.play_until(IDLE, |game| game.field.phase != Phase::Cleared);
        if game.field.phase == Phase::Choice {
            assert!(game.offered.len() == 3 && game.offered.iter().all(|&upgrade| !game.has(upgrade)));
            game.play_until(IDLE, Arcade::heeds_a_press);
            game.play(1, FIRING);
        }
    }
    assert_eq!((game.field.phase, game.showings.len(), game.upgrades.len()), (Phase::Victory, 30, 4));
    let mashed = (0..ticks(4.5)).map(|tick| if tick % 2 == 0 { FIRING } else { IDLE });
    mashed.for_each(|input| _ = game.play(1, input));
    assert!(!game.is_hive_collapsing() && game.field.outcome().is_none());
    game.play_until(IDLE, |game| game.field.outcome() == Some(Verdict::Won));
}

#[test]
fn the_second_loop_is_faster_and_has_the_hazard_from_the_first_stage() {
    let [first, second] = [Loop::First, Loop::Second].map(|lap| {
        let mut game = stage(1, 1);
        game.setup.lap = lap;
        game
    });
    assert!(second.shot_speed() > first.shot_speed() && second.hurried(1.0) < first.hurried(1.0));
    assert!(second.hazard().is_some() && first.hazard().is_none());
}

#[test]
fn of_two_players_the_one_who_is_out_comes_back_with_the_next_stage() {
    let mut game = Arcade::new(&ArcadeSetup { players: Players::Two, ..ArcadeSetup::WHOLE }, 0);
    game.play_until(IDLE, |game| game.field.phase == Phase::Battle);
    game.field.ships[0].lives = 1;
    game.shoot_the_ship();
    game.play(ticks(2.0), IDLE);
    assert_eq!((game.lives(), game.field.phase), (0, Phase::Battle));
    clear_the_stage(&mut game);
    assert_eq!(game.lives(), 1);
}

#[test]
fn a_save_that_could_not_be_played_is_impossible() {
    let faults: [fn(&mut Arcade); 6] = [
        |game| game.stage = serde_json::from_str("30").unwrap(),
        |game| game.boss = None,
        |game| _ = game.boss.as_mut().unwrap().parts.pop(),
        |game| game.chain.links = 4,
        |game| game.field.ships.clear(),
        |game| game.fleet.enemies = battle("w").fleet.enemies,
    ];
    for fault in faults {
        let mut game = stage(1, 6);
        assert!(game.is_possible());
        fault(&mut game);
        assert!(!game.is_possible());
    }
}
