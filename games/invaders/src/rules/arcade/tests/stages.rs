//! The thirty stages, as they are laid out.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{CEILING_Y, FIELD_WIDTH};
use crate::stages::{SECTORS, STAGES_IN_A_SECTOR};

#[test]
fn each_sector_has_two_new_kinds_a_bonus_stage_and_a_hazard_of_its_own() {
    for (index, sector) in SECTORS.iter().enumerate() {
        let newcomers = (0..STAGES_IN_A_SECTOR).filter_map(|place| ArcadeStage::at(index, place).newcomer());
        assert_eq!(newcomers.count(), 2, "{}", sector.id);
        assert_eq!(sector.stages.iter().filter(|plan| plan.is_bonus()).count(), 1);
        assert!(sector.stages.iter().any(|plan| plan.has_hazard));
        assert!(
            SECTORS[..index].iter().all(|other| other.hazard != sector.hazard && other.music != sector.music)
        );
    }
}

#[test]
fn no_wave_is_used_twice_and_every_letter_is_a_kind() {
    let mut seen = BTreeSet::new();
    for wave in ArcadeStage::all().flat_map(|stage| stage.plan().waves()) {
        let rows = Vec::from_iter(wave.iter().map(|squad| squad.rows));
        assert!(
            rows.concat().chars().all(|letter| ". ".contains(letter) || Kind::from_letter(letter).is_some())
        );
        assert!(seen.insert(rows.clone()), "{rows:?}");
    }
}

#[test]
fn no_enemy_jumps_or_comes_near_the_ship_unannounced_and_the_ranks_stay_in_reach() {
    for stage in ArcadeStage::all() {
        for wave in stage.plan().waves() {
            let mut game = battle("Q");
            game.fleet.enemies.clear();
            wave.iter().for_each(|squad| game.fleet.launch(squad));
            for _ in 0..ticks(12.0) {
                game.fleet.advance(&mut game.field);
                for Enemy { motion, .. } in &game.fleet.enemies {
                    assert!(
                        motion.last_step().length() < 24.0 && motion.at.y < 400.0,
                        "{}: {motion:?}",
                        stage.id()
                    );
                }
                let is_in_reach =
                    |at: Vec2| (20.0..FIELD_WIDTH - 20.0).contains(&at.x) && at.y > CEILING_Y + 30.0;
                assert!(game.fleet.ranks().all(|enemy| is_in_reach(enemy.motion.at)), "{}", stage.id());
            }
        }
    }
}
