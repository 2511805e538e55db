//! What a contact does to the ball, and to what it hit. Speeds are pixels a second.

use kit::Vec2;

use super::paddle::steady;
use crate::rules::arena::{Arena, Half};
use crate::rules::event::Event;
use crate::rules::pickups::Pickup;
use crate::stages::{BALL_DIAMETER, BALL_RADIUS, PartKind, WallKind};

const WALL_RESTITUTION: f32 = 0.5;
const BLOCK_RESTITUTION: f32 = 0.6;
const RUBBER_RESTITUTION: f32 = 0.8;
/// At this speed of impact, rubber gives back half as much.
const RUBBER_FALLOFF_SPEED: f32 = 900.0;
/// A raised flipper gives a little, which is what lets it catch.
const RAISED_SOFTNESS: f32 = 0.3;
const RUBBER_FRICTION: f32 = 0.25;
/// In a stroke the rubber grips this well at the pivot, and not at all from `GRIP_LENGTH` pixels out. That
/// spreads the shots evenly, from backhand to the far side; with one friction, most would go straight up.
const STROKE_FRICTION: f32 = 0.75;
const GRIP_LENGTH: f32 = 38.0;
/// The share of its speed that a ball rolling on a raised flipper loses each second.
const CRADLE_DRAG: f32 = 5.0;
/// Slower than this into a surface, the ball rolls and does not bounce.
const ROLLING_SPEED: f32 = 60.0;
const FLIPPER_ROLLING_SPEED: f32 = 100.0;
const BUMPER_KICK: f32 = 400.0;
const SLING_KICK: f32 = 380.0;
/// Blocks throw the ball off, and to one side, so that it never rests on one.
const BLOCK_KICK: f32 = 120.0;
const BLOCK_SIDE_KICK: f32 = 60.0;
/// A ball balanced on top of something round is tipped off at this speed.
const TIPPING_SPEED: f32 = 12.0;
pub const SPEED_CAP: f32 = 100.0 * BALL_DIAMETER;

/// A solid thing, by its place in its list.
#[derive(Clone, Copy, Debug)]
pub enum Body {
    Wall(usize),
    Part(usize),
    Flipper(usize),
    Block(usize),
}

impl Arena {
    pub(super) fn bounce(
        &mut self,
        ball: usize,
        body: Body,
        normal: Vec2,
        seconds: f32,
        events: &mut Vec<Event>,
    ) {
        let (at, velocity) = (self.balls[ball].at, self.balls[ball].velocity);
        let impact = -velocity.dot(normal);
        let rebound = |restitution: f32, least: f32| {
            let bounce = if impact > ROLLING_SPEED { impact * restitution } else { 0.0 };
            velocity + normal * (impact + bounce.max(least))
        };
        let on_table = match body {
            Body::Flipper(index) => self.off_flipper(ball, index, normal, seconds, events),
            _ if impact <= 0.0 => return,
            Body::Wall(index) => {
                if self.layout.walls[index].kind == WallKind::Ceiling
                    || normal.y > 0.9 && impact > 2.0 * ROLLING_SPEED
                {
                    events.push(Event::CeilingHit { at });
                } else if impact > ROLLING_SPEED {
                    events.push(Event::WallHit { at, speed: impact });
                }
                rebound(WALL_RESTITUTION, 0.0)
            }
            Body::Part(index) => {
                let kind = self.layout.parts[index].kind;
                let is_on_face = self.layout.parts[index].span.normalize_or_zero().dot(normal).abs() < 0.05;
                let (is_hit, after) = match kind {
                    PartKind::Bumper => (true, rebound(WALL_RESTITUTION, BUMPER_KICK)),
                    PartKind::Sling { .. } if is_on_face && impact > ROLLING_SPEED => {
                        (true, rebound(WALL_RESTITUTION, SLING_KICK))
                    }
                    PartKind::Sling { .. } => (false, rebound(WALL_RESTITUTION, 0.0)),
                    PartKind::Target => (true, rebound(WALL_RESTITUTION, 0.0)),
                    _ => (impact > ROLLING_SPEED, rebound(rubber_restitution(impact), 0.0)),
                };
                if is_hit {
                    self.trip_part(index, events);
                }
                sideways(after, normal, TIPPING_SPEED)
            }
            Body::Block(index) => {
                let is_breakable = self.blocks[index].must_be_cleared();
                let burns_through = is_breakable && self.pickups.has(Pickup::Fireball);
                self.strike_block(index, if burns_through { u8::MAX } else { 1 }, events);
                if is_breakable {
                    self.balls[ball].watch.made_progress();
                }
                if burns_through {
                    return;
                }
                sideways(rebound(BLOCK_RESTITUTION, BLOCK_KICK), normal, BLOCK_SIDE_KICK)
            }
        };
        self.balls[ball].velocity = match self.half {
            Half::Table => on_table.clamp_length_max(SPEED_CAP),
            Half::Field => {
                // After a graze, the least angle could turn the ball back into what it hit, and hold it there.
                let away = steady(velocity.reflect(normal), self.field_speed());
                if away.dot(normal) < 0.0 { away.with_y(-away.y) } else { away }
            }
        };
    }

    fn off_flipper(
        &self,
        ball: usize,
        index: usize,
        normal: Vec2,
        seconds: f32,
        events: &mut Vec<Event>,
    ) -> Vec2 {
        let (ball, mount, flipper) = (self.balls[ball], self.layout.flippers[index], self.flippers[index]);
        let arm = ball.at - normal * BALL_RADIUS - mount.pivot;
        let relative = ball.velocity + arm.perp() * flipper.speed * mount.side.inward();
        let impact = -relative.dot(normal);
        if impact <= 0.0 {
            return ball.velocity;
        }
        let mut push = impact;
        if impact > FLIPPER_ROLLING_SPEED {
            events.push(Event::FlipperHit { at: ball.at, speed: impact });
            push += impact * rubber_restitution(impact) * if flipper.is_up() { RAISED_SOFTNESS } else { 1.0 };
        }
        let slip = relative + normal * impact;
        let friction = if flipper.speed > 0.0 {
            STROKE_FRICTION * (1.0 - arm.length() / GRIP_LENGTH).max(0.0)
        } else if flipper.raised > 0.0 || impact > ROLLING_SPEED {
            RUBBER_FRICTION
        } else {
            // A ball rolls freely down a lowered flipper: the rubber grips only in a blow.
            0.0
        };
        let drag = if flipper.is_up() { slip * CRADLE_DRAG * seconds } else { Vec2::ZERO };
        ball.velocity + normal * push - slip.clamp_length_max(friction * push) - drag
    }
}

fn rubber_restitution(impact: f32) -> f32 {
    RUBBER_RESTITUTION / (1.0 + impact / RUBBER_FALLOFF_SPEED)
}

/// With at least `speed` to one side, if the surface faces straight up.
fn sideways(velocity: Vec2, normal: Vec2, speed: f32) -> Vec2 {
    if normal.y < -0.99 {
        velocity.with_x(velocity.x.abs().max(speed).copysign(velocity.x))
    } else {
        velocity
    }
}
