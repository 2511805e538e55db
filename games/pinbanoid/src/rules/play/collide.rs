//! Balls hit one another. Only their velocities change, so that one cannot press another into a wall.

use kit::Vec2;

use super::bounce::{SPEED_CAP, steady_off};
use crate::rules::arena::{Arena, Half};
use crate::rules::event::Event;
use crate::stages::BALL_DIAMETER;

const RESTITUTION: f32 = 0.9;
/// Pixels a second. Slower than this they lean on each other, and do not bounce.
const LEANING_SPEED: f32 = 40.0;
/// Two that overlap part at this many pixels a second for each pixel.
const PARTING_RATE: f32 = 10.0;

impl Arena {
    /// Whether any did.
    pub(super) fn collide_balls(&mut self, events: &mut Vec<Event>) -> bool {
        let mut has_met = false;
        for second in 1..self.balls.len() {
            for first in 0..second {
                has_met |= self.collide(first, second, events);
            }
        }
        has_met
    }

    fn collide(&mut self, first: usize, second: usize, events: &mut Vec<Event>) -> bool {
        let (one, other) = (&self.balls[first], &self.balls[second]);
        let apart = one.at - other.at;
        if apart.length_squared() >= BALL_DIAMETER * BALL_DIAMETER || !one.is_free() || !other.is_free() {
            return false;
        }
        let normal = apart.normalize_or(Vec2::X);
        let impact = (other.velocity - one.velocity).dot(normal);
        let is_a_blow = impact > LEANING_SPEED;
        let least_parting = PARTING_RATE * (BALL_DIAMETER - apart.length());
        let push = (impact + least_parting.max(if is_a_blow { impact * RESTITUTION } else { 0.0 })) / 2.0;
        // Balls that have just split stand in one place, and have no line between them.
        let has_just_split = self.half == Half::Field && apart.length() < BALL_DIAMETER / 2.0;
        if push <= 0.0 || has_just_split || self.half == Half::Field && !is_a_blow {
            return false;
        }
        events.extend(is_a_blow.then_some(Event::BallsMet { at: one.at.midpoint(other.at), speed: impact }));
        for (index, normal) in [(first, normal), (second, -normal)] {
            let velocity = self.balls[index].velocity + normal * push;
            self.balls[index].velocity = match self.half {
                Half::Table => velocity.clamp_length_max(SPEED_CAP),
                Half::Field => steady_off(velocity, normal, self.field_speed()),
            };
        }
        true
    }
}
