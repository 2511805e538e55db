//! The novice aims and dodges as the autopilot does, among things that are where it guesses. It takes every
//! shot to keep to a straight line, and it plans no chain.

use kit::{Input, LATE_TICKS, Newcomer, Pilot, Sight, Vec2};

use super::autopilot::Bot;
use crate::rules::arcade::Arcade;
use crate::rules::classic::Classic;
use crate::rules::{EnemyShot, Field, Flight, Game, Motion};

pub struct Beginner {
    seat: usize,
    hands: Bot,
}

impl Beginner {
    pub fn new(seat: usize) -> Self {
        Self { seat, hands: Bot::without_a_plan(seat) }
    }
}

/// How it misjudges things for the moment.
#[derive(Clone, Copy)]
struct Guess {
    error: f32,
    /// How many ticks' worth it takes things to have moved since it saw them.
    ticks: f32,
    ship: Vec2,
    shot_speed: f32,
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, sight: Sight<Game>) -> Input {
        let mut believed = sight.seen.clone();
        let Some(now) = sight.now.field().ships.get(self.seat) else { return Input::IDLE };
        // Its own ship is seen late too, so it judges how far its presses have moved it since.
        let own = &mut believed.field_mut().ships[self.seat].motion;
        *own = Motion::still(own.at.lerp(now.motion.at, 1.0 + sight.error));
        let guess = Guess { error: sight.error, ticks: sight.guessed_ticks(), ship: own.at, shot_speed: 0.0 };
        match &mut believed {
            Game::Classic(game) => Guess { shot_speed: game.handling().shot_speed, ..guess }.of_classic(game),
            Game::Arcade(game) => Guess { shot_speed: game.handling().shot_speed, ..guess }.of_arcade(game),
        }
        self.hands.input(&believed)
    }
}

impl Guess {
    /// The autopilot leads a target exactly, so the error in the lead goes into the target's place.
    fn ticks_for_target(self, y: f32) -> f32 {
        self.ticks + self.error * (self.ship.y - y) / self.shot_speed
    }

    fn move_on(self, motion: &mut Motion) {
        *motion = motion.offset(motion.last_step() * self.ticks_for_target(motion.at.y));
    }

    fn of_classic(self, game: &mut Classic) {
        let drift = game.formation.origin.last_step() * Vec2::X;
        let marched = drift * self.ticks_for_target(game.formation.bottom());
        game.formation.origin = game.formation.origin.offset(marched);
        self.of_field(&mut game.field, drift);
    }

    fn of_arcade(self, game: &mut Arcade) {
        game.fleet.enemies.iter_mut().for_each(|enemy| self.move_on(&mut enemy.motion));
        game.rocks.iter_mut().for_each(|rock| self.move_on(&mut rock.motion));
        game.capsules.iter_mut().for_each(|capsule| self.move_on(&mut capsule.motion));
        for part in game.boss.iter_mut().flat_map(|boss| &mut boss.parts) {
            match &mut part.slam {
                Some(slam) => slam.age += self.ticks as u32,
                None => self.move_on(&mut part.motion),
            }
        }
        self.of_field(&mut game.field, Vec2::ZERO);
    }

    fn of_field(self, field: &mut Field, drift: Vec2) {
        if let Some(bonus) = &mut field.bonus.ship {
            self.move_on(&mut bonus.motion);
        }
        field.beams.iter_mut().for_each(|beam| (0..self.ticks as u32).for_each(|_| beam.advance()));
        field.enemy_shots.iter_mut().for_each(|shot| self.of_shot(shot, drift));
    }

    /// It misjudges the shot's speed, and where it will come down by a share of the way that it has to go.
    fn of_shot(self, shot: &mut EnemyShot, drift: Vec2) {
        let scale = 1.0 + self.error;
        let aside = self.error * (self.ship.y - shot.motion.at.y).max(0.0);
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
}
