//! The six capsules of paddle mode. None changes the ball's speed.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::paddle::steady;
use super::{Arena, Ball, Event, PADDLE_Y};
use crate::stages::{BALL_RADIUS, FIELD_SIZE};

pub const SHIELD_Y: f32 = 502.0;
const DROP_PERCENT: u32 = 30;
const MOST_FALLING: usize = 2;
/// Pixels a tick.
const FALL_SPEED: f32 = 2.0;
const LASER_SPEED: f32 = 9.0;
const LASER_INTERVAL_TICKS: u32 = ticks(0.7);
const CAPSULE_HALF: Vec2 = vec2(16.0, 12.0);
const SPLIT_RADIANS: f32 = 0.45;
const MOST_BALLS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pickup {
    Wide,
    /// The ball sticks to the paddle until it is served again.
    Catch,
    Laser,
    /// The ball goes through all but steel.
    Fireball,
    Split,
    /// A floor that returns one ball.
    Shield,
}

impl Pickup {
    pub const ALL: [Self; 6] =
        [Self::Wide, Self::Catch, Self::Laser, Self::Fireball, Self::Split, Self::Shield];

    pub const fn id(self) -> &'static str {
        ["wide", "catch", "laser", "fireball", "split", "shield"][self as usize]
    }

    /// 0 for those that time does not end.
    pub const fn ticks(self) -> u32 {
        match self {
            Self::Wide => ticks(20.0),
            Self::Catch => ticks(12.0),
            Self::Laser => ticks(7.0),
            Self::Fireball => ticks(5.0),
            Self::Split | Self::Shield => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pickups {
    pub falling: Vec<(Pickup, Vec2)>,
    pub lasers: Vec<Vec2>,
    /// In the order of [`Pickup::ALL`].
    pub ticks_left: [u32; 6],
    pub has_shield: bool,
}

impl Pickups {
    pub const FALL: Vec2 = vec2(0.0, FALL_SPEED);

    pub fn has(&self, pickup: Pickup) -> bool {
        self.ticks_left[pickup as usize] > 0 || pickup == Pickup::Shield && self.has_shield
    }

    /// Each capsule, where it is drawn between the last tick and this one.
    pub fn capsules(&self, blend: f32) -> impl Iterator<Item = (Pickup, Vec2)> {
        self.falling.iter().map(move |(pickup, at)| (*pickup, *at - Self::FALL * (1.0 - blend)))
    }
}

impl Arena {
    pub(super) fn maybe_drop_pickup(&mut self, at: Vec2) {
        if self.pickups.falling.len() < MOST_FALLING && self.rng.percent(DROP_PERCENT) {
            self.pickups.falling.extend(self.rng.pick(&Pickup::ALL).map(|pickup| (*pickup, at)));
        }
    }

    pub(super) fn work_pickups(&mut self, events: &mut Vec<Event>) {
        self.pickups.ticks_left.iter_mut().for_each(|left| *left = left.saturating_sub(1));
        let (paddle, reach) =
            (vec2(self.paddle.x, PADDLE_Y + 4.0), CAPSULE_HALF + Vec2::X * self.paddle_half_width());
        for (pickup, at) in std::mem::take(&mut self.pickups.falling) {
            if (at - paddle).abs().cmplt(reach).all() {
                self.take(pickup);
                events.push(Event::PickupTaken { pickup, at });
            } else if at.y < FIELD_SIZE.y + CAPSULE_HALF.y {
                self.pickups.falling.push((pickup, at + Pickups::FALL));
            }
        }
        self.work_lasers(events);
        for ball in &mut self.balls {
            if self.pickups.has_shield && ball.velocity.y > 0.0 && ball.at.y > SHIELD_Y - BALL_RADIUS {
                (self.pickups.has_shield, ball.velocity.y) = (false, -ball.velocity.y);
                events.push(Event::ShieldHit { at: ball.at });
            }
        }
    }

    pub(super) fn take(&mut self, pickup: Pickup) {
        match pickup {
            Pickup::Split => self.split_balls(),
            Pickup::Shield => self.pickups.has_shield = true,
            timed => self.pickups.ticks_left[timed as usize] = timed.ticks(),
        }
    }

    pub(super) fn split_balls(&mut self) {
        let Some(&first) = self.balls.iter().find(|ball| ball.is_free()).or(self.balls.first()) else {
            return;
        };
        let way = first.velocity.normalize_or(Vec2::NEG_Y);
        for turn in
            [-SPLIT_RADIANS, SPLIT_RADIANS].into_iter().take(MOST_BALLS.saturating_sub(self.balls.len()))
        {
            self.balls
                .push(Ball::new(first.at, steady(Vec2::from_angle(turn).rotate(way), self.field_speed())));
        }
    }

    fn work_lasers(&mut self, events: &mut Vec<Event>) {
        if self.pickups.ticks_left[Pickup::Laser as usize] % LASER_INTERVAL_TICKS == LASER_INTERVAL_TICKS - 1
        {
            let (at, arm) = (vec2(self.paddle.x, PADDLE_Y), Vec2::X * (self.paddle_half_width() - 8.0));
            self.pickups.lasers.extend([at - arm, at + arm]);
            events.push(Event::LaserFired { at });
        }
        for at in std::mem::take(&mut self.pickups.lasers) {
            match self.blocks.iter().position(|block| !block.is_broken() && block.touch(at).gap < 2.0) {
                Some(index) => self.strike_block(index, 1, events),
                None => {
                    self.pickups.lasers.extend((at.y > LASER_SPEED).then_some(at - Vec2::Y * LASER_SPEED))
                }
            }
        }
    }
}
