//! Each sector's hazard.

use kit::{seconds, smooth, ticks};

use super::game::{Arcade, is_due};
use super::paths::round;
use super::rock::{Rock, RockKind};
use crate::rules::beam::Beam;
use crate::rules::event::Event;
use crate::rules::geometry::FIELD_WIDTH;
use crate::rules::phase::Phase;
use crate::rules::ship::Ship;
use crate::rules::twists;
use crate::stages::{Hazard, per_second};

const METEOR_SECONDS: f32 = 2.4;
/// How far from the ship a meteor may land.
const METEOR_SCATTER: f32 = 110.0;
const METEOR_DAMAGE: u8 = 1;
const ICE_SECONDS: f32 = 4.2;
const ICE_START_X: f32 = -44.0;

/// A gust and the calm before it, of which the calm takes the first seconds.
const GUST_TICKS: u32 = ticks(8.0);
const CALM_SECONDS: f32 = 1.5;
const WIND_SPEED: f32 = per_second(120.0);

const BLACK_HOLE_SECONDS: f32 = 15.0;
const BLACK_HOLE_SWING: f32 = 350.0;
const BLACK_HOLE_REACH: f32 = 340.0;
/// The pull fades within this many pixels of the middle, so that a ship comes to rest there.
const BLACK_HOLE_CORE: f32 = 30.0;
const BLACK_HOLE_PULL: f32 = per_second(130.0);

const LASER_SECONDS: f32 = 7.0;
/// How far from the ship's place the two begin and end.
const LASER_REACH: (f32, f32) = (240.0, 80.0);
const LASER_TICKS: u32 = ticks(2.4);

/// On a ship at `x`, in pixels a tick to the right.
pub fn black_hole_pull(hole_x: f32, x: f32) -> f32 {
    let apart = hole_x - x;
    BLACK_HOLE_PULL
        * (apart / BLACK_HOLE_CORE).clamp(-1.0, 1.0)
        * smooth(1.5 * (1.0 - apart.abs() / BLACK_HOLE_REACH))
}

impl Arcade {
    /// The one that is at work now. In the second loop it is in every battle.
    pub fn hazard(&self) -> Option<Hazard> {
        let plan = self.plan();
        let is_at_work = match self.boss.as_ref().zip(plan.boss_plan()) {
            Some((boss, plan)) => {
                (boss.phase >= plan.hazard_from || self.is_second_loop()) && !boss.is_beaten()
            }
            None => plan.has_hazard || (self.is_second_loop() && !plan.is_bonus()),
        };
        let is_at_work = is_at_work || twists::hazard(self.setup.twists).is_some();
        (is_at_work && self.field.phase == Phase::Battle).then_some(self.climate())
    }

    /// The hazard that this sky has, whether or not it is at work.
    pub fn climate(&self) -> Hazard {
        twists::hazard(self.setup.twists).unwrap_or(self.stage.sector().hazard)
    }

    /// In pixels a tick, to the right.
    pub fn wind(&self) -> f32 {
        if self.hazard() != Some(Hazard::Wind) {
            return 0.0;
        }
        let (gust, now) = (self.tally.ticks / GUST_TICKS, seconds(self.tally.ticks % GUST_TICKS));
        let strength = smooth(now - CALM_SECONDS) * smooth(seconds(GUST_TICKS) - now);
        WIND_SPEED * strength * if gust.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    pub fn black_hole_x(&self) -> Option<f32> {
        let swing = round(seconds(self.tally.ticks) / BLACK_HOLE_SECONDS).x;
        (self.hazard() == Some(Hazard::BlackHole)).then_some(FIELD_WIDTH / 2.0 - BLACK_HOLE_SWING * swing)
    }

    pub(super) fn work_hazard(&mut self) {
        self.move_rocks();
        let wind = self.wind();
        self.field.ship_shots.iter_mut().for_each(|shot| shot.motion.at.x += wind);
        self.field.enemy_shots.iter_mut().for_each(|shot| shot.blow(wind));
        if let Some(hole_x) = self.black_hole_x() {
            let ships = self.field.ships.iter_mut().filter(|ship| ship.is_flying());
            ships.for_each(|ship| ship.push(black_hole_pull(hole_x, ship.motion.at.x)));
        }
        if let Some(hazard) = self.hazard().filter(|_| self.field.is_battle_on()) {
            self.send_hazard(hazard);
        }
    }

    fn send_hazard(&mut self, hazard: Hazard) {
        let (timer, field) = (&mut self.timers.hazard, &mut self.field);
        match hazard {
            Hazard::Meteors if is_due(timer, ticks(METEOR_SECONDS)) => {
                let anywhere = field.rng.between(0.0, FIELD_WIDTH);
                let x = field.nearest_ship(anywhere).x + field.rng.between(-METEOR_SCATTER, METEOR_SCATTER);
                self.rocks.push(Rock::meteor(Ship::within_walls(x), (FIELD_WIDTH / 2.0 - x).signum()));
                field.tell(Event::Warned { x });
            }
            Hazard::Ice if is_due(timer, ticks(ICE_SECONDS)) => self.rocks.push(Rock::ice(ICE_START_X)),
            Hazard::Wind if self.tally.ticks % GUST_TICKS == ticks(CALM_SECONDS) => field.tell(Event::Gusted),
            Hazard::Lasers if is_due(timer, ticks(LASER_SECONDS)) => {
                let anywhere = field.rng.between(0.0, FIELD_WIDTH);
                let (x, speed) =
                    (field.nearest_ship(anywhere).x, (LASER_REACH.0 - LASER_REACH.1) / LASER_TICKS as f32);
                for side in [-1.0, 1.0] {
                    field.add_beam(Beam::laser(None, x + side * LASER_REACH.0, -side * speed, LASER_TICKS));
                }
            }
            _ => {}
        }
    }

    /// The ice that is already on its way across as a stage begins.
    pub(super) fn lay_ice(&mut self) {
        let pitch = Rock::ice(0.0).velocity.x * ticks(ICE_SECONDS) as f32;
        let places = (1..).map(|place| ICE_START_X + pitch * place as f32 - pitch * 0.8);
        self.rocks.extend(places.take_while(|&x| x < FIELD_WIDTH).map(Rock::ice));
    }

    fn move_rocks(&mut self) {
        let field = &mut self.field;
        self.rocks.retain_mut(|rock| {
            rock.motion.move_by(rock.velocity);
            let hitbox = rock.hitbox();
            if rock.kind == RockKind::Ice {
                let stopped = field.enemy_shots.extract_if(.., |shot| shot.hitbox().meets(hitbox).is_some());
                field
                    .events
                    .extend(stopped.map(|shot| Event::ShotFizzled { kind: shot.kind, at: shot.motion.at }));
                return !rock.has_left();
            }
            let breaks = field.strike_obstacle(hitbox, METEOR_DAMAGE)
                || field.strike_ships(hitbox)
                || rock.has_landed();
            if breaks {
                field.tell(Event::RockBroke { at: rock.motion.at });
            }
            !breaks
        });
    }
}
