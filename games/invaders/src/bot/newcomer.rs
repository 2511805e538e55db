//! The novice aims and dodges as the autopilot does, among things that are where it guesses. It knows no
//! law of flight, and takes every shot to keep to a straight line.

use kit::{Input, LATE_TICKS, Newcomer, Pilot, Sight, Vec2};

use super::autopilot::Bot;
use crate::rules::{EnemyShot, Flight, Game, Motion, SHIP_SHOT_SPEED};

pub struct Beginner;

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        let mut believed = sight.seen.clone();
        // Its own ship is seen late too, so it judges how far its presses have moved it since.
        let ship = believed.ship.motion.at.lerp(sight.now.ship.motion.at, 1.0 + sight.error);
        believed.ship.motion = Motion::still(ship);

        // The autopilot leads a target exactly, so the error in the lead goes into the target's place.
        let ticks_ahead = |y: f32| sight.guessed_ticks() + sight.error * (ship.y - y) / SHIP_SHOT_SPEED;
        let drift = believed.formation.origin.last_step() * Vec2::X;
        let marched = drift * ticks_ahead(believed.formation.bottom());
        believed.formation.origin = believed.formation.origin.offset(marched);
        if let Some(bonus) = &mut believed.bonus.ship {
            bonus.motion.at.x += bonus.speed * ticks_ahead(bonus.motion.at.y);
        }
        believed.enemy_shots.iter_mut().for_each(|shot| judge(shot, &sight, drift));
        Bot.input(&believed)
    }
}

/// It misjudges the shot's speed, and where it will come down by a share of the way that it has to go.
fn judge(shot: &mut EnemyShot, sight: &Sight<Game>, drift: Vec2) {
    let (scale, ship) = (1.0 + sight.error, sight.seen.ship.motion.at);
    let aside = sight.error * (ship.y - shot.motion.at.y).max(0.0);
    shot.flight = match shot.flight {
        Flight::Straight { velocity } | Flight::Bouncing { velocity } => {
            Flight::Straight { velocity: velocity * scale }
        }
        Flight::Weaving { speed, .. } => Flight::Straight { velocity: Vec2::Y * speed * scale },
        Flight::Aiming { target, speed } => Flight::Aiming { target, speed: speed * scale },
    };
    (0..LATE_TICKS).for_each(|_| _ = shot.fly(drift));
    shot.motion.at.x += aside;
}
