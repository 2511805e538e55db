//! Catching capsules, and what each does.

use kit::{Vec2, ticks, vec2};

use super::blocks::Blow;
use super::paddle::steady;
use crate::rules::arena::Arena;
use crate::rules::ball::Ball;
use crate::rules::event::Event;
use crate::rules::paddle::PADDLE_Y;
use crate::rules::pickups::{Pickups, SHIELD_Y};
use crate::stages::{BALL_RADIUS, Capsule, FIELD_SIZE};

/// Pixels a tick.
const LASER_SPEED: f32 = 9.0;
const LASER_INTERVAL_TICKS: u32 = ticks(0.7);
const CAPSULE_HALF: Vec2 = vec2(16.0, 12.0);
const SPLIT_RADIANS: f32 = 0.45;
const MOST_BALLS: usize = 5;
/// Pixels a tick, sideways, of a capsule that the paddle draws.
const DRAWN_SPEED: f32 = 3.0;
const EXTENSION_TICKS: u32 = ticks(7.0);

impl Arena {
    pub(super) fn work_pickups(&mut self, events: &mut Vec<Event>) {
        let speed_before = self.field_speed();
        self.pickups.ticks_left.iter_mut().for_each(|left| *left = left.saturating_sub(1));
        let (paddle, reach) =
            (vec2(self.paddle.x, PADDLE_Y + 4.0), CAPSULE_HALF + Vec2::X * self.paddle_half_width());
        for (pickup, at) in std::mem::take(&mut self.pickups.falling) {
            if (at - paddle).abs().cmplt(reach).all() {
                self.take(pickup);
                events.push(Event::PickupTaken { pickup, at });
            } else if at.y < FIELD_SIZE.y + CAPSULE_HALF.y {
                let magnet = if pickup.is_curse() { Capsule::Lure } else { Capsule::Attract };
                let pull = if self.pickups.has(magnet) { DRAWN_SPEED } else { 0.0 };
                let drift = Vec2::X * (paddle.x - at.x).clamp(-pull, pull);
                self.pickups.falling.push((pickup, at + Pickups::FALL + drift));
            }
        }
        self.keep_up_twists(events);
        let speed = self.field_speed();
        for ball in self.balls.iter_mut().filter(|ball| ball.is_free() && speed != speed_before) {
            ball.velocity = steady(ball.velocity, speed);
        }
        self.work_lasers(events);
        for ball in &mut self.balls {
            if self.pickups.has_shield && ball.velocity.y > 0.0 && ball.at.y > SHIELD_Y - BALL_RADIUS {
                (self.pickups.has_shield, ball.velocity.y) = (false, -ball.velocity.y);
                events.push(Event::ShieldHit { at: ball.at });
            }
        }
    }

    pub fn take(&mut self, pickup: Capsule) {
        match pickup {
            Capsule::Split => self.split_balls(),
            Capsule::Shield => self.pickups.has_shield = true,
            Capsule::Extend => {
                let in_force = self.pickups.ticks_left.iter_mut().filter(|left| **left > 0);
                in_force.for_each(|left| *left = left.saturating_add(EXTENSION_TICKS));
            }
            Capsule::Reset => (self.pickups.ticks_left, self.pickups.has_shield) = Default::default(),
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
        if self.pickups.ticks_left[Capsule::Laser as usize] % LASER_INTERVAL_TICKS == LASER_INTERVAL_TICKS - 1
        {
            let (at, arm) = (vec2(self.paddle.x, PADDLE_Y), Vec2::X * (self.paddle_half_width() - 8.0));
            self.pickups.lasers.extend([at - arm, at + arm]);
            events.push(Event::LaserFired { at });
        }
        for at in std::mem::take(&mut self.pickups.lasers) {
            match self.blocks.iter().position(|block| block.is_solid() && block.touch(at).gap < 2.0) {
                Some(index) => self.strike_block(index, Blow::Hit, events),
                None => {
                    self.pickups.lasers.extend((at.y > LASER_SPEED).then_some(at - Vec2::Y * LASER_SPEED))
                }
            }
        }
    }
}
