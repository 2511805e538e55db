//! The novice aims and dodges as the autopilot does, among things that are where it guesses. It misjudges
//! where a shot will come down by a share of the way that the shot has to go.

use kit::{Input, LATE_TICKS, Newcomer, Pilot, Sight, Vec2};

use super::Bot;
use crate::rules::{Flight, Game};

pub struct Beginner;

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        let mut believed = sight.seen.clone();
        believed.ship.motion = sight.now.ship.motion;
        let drift = believed.formation.origin.last_step() * Vec2::X;
        believed.formation.origin.move_by(drift * (sight.guessed_ticks() - 1.0));
        believed.formation.origin.move_by(drift);
        if let Some(bonus) = &mut believed.bonus.ship {
            bonus.motion.at.x += bonus.speed * sight.guessed_ticks();
        }
        for shot in &mut believed.enemy_shots {
            let aside = sight.error * (believed.ship.motion.at.y - shot.motion.at.y).max(0.0);
            match &mut shot.flight {
                Flight::Straight { velocity } | Flight::Bouncing { velocity } => {
                    *velocity *= 1.0 + sight.error
                }
                Flight::Weaving { speed, .. } | Flight::Aiming { speed, .. } => *speed *= 1.0 + sight.error,
            }
            (0..LATE_TICKS).for_each(|_| _ = shot.fly(drift));
            shot.motion.at.x += aside;
            if let Flight::Weaving { axis_x, .. } = &mut shot.flight {
                *axis_x += aside;
            }
        }
        Bot.input(&believed)
    }
}
