//! Bosses.

use super::*;
use crate::rules::arcade::Part;
use crate::stages::SECTORS;
use crate::stages::boss_plan::BOSS_PHASES;

fn claw(game: &Arcade) -> Part {
    game.boss.as_ref().unwrap().parts[0]
}

#[test]
fn every_boss_has_three_phases_of_parts_that_attack() {
    for boss in SECTORS.iter().map(|sector| sector.boss()) {
        assert!(
            (0..BOSS_PHASES).all(|phase| boss.parts.iter().any(|part| part.phase == phase)),
            "{}",
            boss.id
        );
        assert!(boss.parts.iter().all(|part| !part.attacks.is_empty() && part.phase < BOSS_PHASES));
    }
}

#[test]
fn a_claw_is_hurt_only_after_its_slam_and_a_shot_on_its_armour_breaks_the_chain() {
    let mut game = stage(1, 6);
    let whole = claw(&game).health;
    game.chain.sets = 2;
    game.shoot_at(claw(&game).motion.at, None);
    assert_eq!((claw(&game).health, game.chain.sets), (whole, 0));
    game.play_until(SAFE, |game| claw(game).open > 0 && claw(game).motion.at.y < 330.0);
    game.shoot_at(claw(&game).motion.at, None);
    assert_eq!((claw(&game).health, game.chain.links), (whole - 1, 1));
}

#[test]
fn a_slam_warns_for_a_second_and_crushes_the_obstacle_that_the_ship_hid_under() {
    let mut game = stage(1, 6);
    game.timers.volley = u32::MAX;
    game.put_ship_at(game.field.obstacles[1].at.x);
    game.play_until(IDLE, |game| claw(game).slam.is_some());
    assert!(game.play_until(IDLE, |game| game.lives() == 2) > ticks(1.0));
    assert_eq!(game.field.obstacles.len(), 3);
}

#[test]
fn shooting_off_a_phases_parts_wakes_the_next_and_the_last_gives_a_life() {
    for sector in 1..=SECTORS.len() {
        let mut game = stage(sector, 6);
        let plan = game.plan().boss_plan().unwrap();
        for phase in 0..BOSS_PHASES {
            assert_eq!(game.boss.as_ref().unwrap().phase, phase);
            let parts = (0..plan.parts.len()).filter(|&index| plan.parts[index].phase == phase);
            parts.for_each(|index| game.damage_part(index, u8::MAX, Vec2::ZERO));
        }
        game.play_until(IDLE, |game| game.field.phase == Phase::Cleared);
        assert_eq!(game.lives(), 4);
    }
}
