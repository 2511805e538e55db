//! The paddle: how it moves, serves and aims.

use kit::{Input, Vec2, vec2};

use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::arena::{Arena, Half};
use crate::rules::ball::{Ball, Hold};
use crate::rules::event::Event;
use crate::rules::paddle::{PADDLE_Y, Paddle, RESTING_Y, STEEPEST_AIM_DEGREES};
use crate::stages::{BALL_RADIUS, Capsule, FIELD_SIZE, heading};

/// The sine of 20°, the least angle from level.
const LEAST_RISE: f32 = 0.342_03;
const HALF_WIDTH: f32 = 44.0;
const WIDE_HALF_WIDTH: f32 = 68.0;
const NARROW_HALF_WIDTH: f32 = 28.0;
/// A lean slides the paddle this many pixels a tick, or holds it the second figure away from the pointer.
const SLIDE: [f32; 2] = [1.5, 50.0];
/// A ball this far past the top can still be saved with the paddle's end.
const DEPTH: f32 = 14.0;
/// Pixels a tick, on keys: slow at first for aiming, and soon faster than any ball.
const KEY_SPEEDS: [f32; 2] = [3.0, 13.0];
const KEY_ACCELERATION: f32 = 1.25;

/// The way of `velocity` at `speed`, turned if need be to stay clear of level.
pub fn steady(velocity: Vec2, speed: f32) -> Vec2 {
    let way = velocity.normalize_or(Vec2::Y);
    let least = vec2((1.0 - LEAST_RISE * LEAST_RISE).sqrt(), LEAST_RISE);
    speed * if way.y.abs() < LEAST_RISE { least * way.signum() } else { way }
}

impl Arena {
    pub fn paddle_half_width(&self) -> f32 {
        match [Capsule::Wide, Capsule::Narrow].map(|capsule| self.pickups.has(capsule)) {
            [true, false] => WIDE_HALF_WIDTH,
            [false, true] => NARROW_HALF_WIDTH,
            _ => HALF_WIDTH,
        }
    }

    pub(super) fn control_paddle(&mut self, input: Input, events: &mut Vec<Event>) {
        let half_width = self.paddle_half_width();
        if !self.pickups.has(Capsule::Freeze) {
            self.steer(input);
        }
        self.paddle.x = self.paddle.x.clamp(half_width, FIELD_SIZE.x - half_width);
        self.paddle.recoil = self.paddle.recoil.saturating_sub(1);
        for index in 0..self.balls.len() {
            let Some(Hold::Paddle { offset }) = self.balls[index].hold else { continue };
            let x = self.paddle.x + offset.clamp(-half_width, half_width);
            self.balls[index].at.x = x.clamp(BALL_RADIUS, FIELD_SIZE.x - BALL_RADIUS);
            if self.controls.pressed(LAUNCH) {
                (self.balls[index].hold, self.balls[index].velocity) = (None, self.aim(offset));
                events.push(Event::Served { at: self.balls[index].at });
            }
        }
    }

    fn steer(&mut self, input: Input) {
        let (sense, lean, middle) =
            (if self.is_reversed() { -1.0 } else { 1.0 }, self.lean(), FIELD_SIZE.x / 2.0);
        let (paddle, way) = (&mut self.paddle, sense * self.controls.axis(LEFT, RIGHT) as f32);
        let speed = (paddle.key_speed * way + KEY_ACCELERATION).clamp(KEY_SPEEDS[0], KEY_SPEEDS[1]);
        paddle.key_speed = speed * way;
        paddle.x = match input.pointer_moved_to() {
            Some(pointer) => {
                middle + sense * (pointer.x as f32 - Half::Field.corner().x - middle) + lean * SLIDE[1]
            }
            None => paddle.x + paddle.key_speed + lean * SLIDE[0],
        };
    }

    /// The velocity of a ball that leaves from `offset` pixels off the paddle's middle.
    pub fn aim(&self, offset: f32) -> Vec2 {
        heading(STEEPEST_AIM_DEGREES * (offset / self.paddle_half_width()).clamp(-1.0, 1.0))
            * self.field_speed()
    }

    /// Sends back each ball that meets the paddle anywhere along this tick's move.
    pub(super) fn return_balls(&mut self, events: &mut Vec<Event>) {
        let Paddle { x, before, .. } = self.paddle;
        let reach = self.paddle_half_width() + BALL_RADIUS;
        for index in 0..self.balls.len() {
            let Ball { at, velocity, .. } = self.balls[index];
            let is_level = velocity.y > 0.0 && (RESTING_Y..PADDLE_Y + DEPTH).contains(&at.y);
            if !is_level || !(x.min(before) - reach..x.max(before) + reach).contains(&at.x) {
                continue;
            }
            let (offset, at) = (at.x - x, at.with_y(RESTING_Y));
            let ball = if self.pickups.has(Capsule::Catch) {
                Ball::held(at, Hold::Paddle { offset })
            } else {
                Ball::new(at, self.aim(offset))
            };
            self.balls[index] = Ball { before: self.balls[index].before, ..ball };
            self.paddle.recoil = 8;
            events.push(Event::PaddleHit { at });
        }
    }
}
