//! What a contact does to the ball, and to what it hit. Speeds are pixels a second.

use kit::Vec2;

use super::paddle::steady;
use crate::rules::arena::{Arena, Half};
use crate::rules::ball::Ball;
use crate::rules::event::Event;
use crate::stages::{BALL_DIAMETER, BALL_RADIUS, Capsule, Material, PartKind, WallKind};

const WALL_RESTITUTION: f32 = 0.5;
const BLOCK_RESTITUTION: f32 = 0.6;
const RUBBER_RESTITUTION: f32 = 0.8;
/// At this speed of impact, rubber gives back half as much.
const RUBBER_FALLOFF_SPEED: f32 = 900.0;
/// A raised flipper gives way, so that a ball from the in-lane does not hop to its tip.
const RAISED_SOFTNESS: f32 = 0.15;
/// The share of its speed along the flipper that a ball keeps in a live catch.
const CAUGHT_SHARE: f32 = 0.1;
const RUBBER_FRICTION: f32 = 0.3;
const WALL_FRICTION: f32 = 0.05;
/// A push along a solid ball's skin changes the speed of its spin this many times as much as its own.
const SPIN_LEVERAGE: f32 = 2.5;
/// In a stroke the rubber grips this well at the pivot, and not at all from `GRIP_LENGTH` pixels out. That
/// spreads the shots evenly, from backhand to the far side; with one friction, most would go straight up.
const STROKE_FRICTION: f32 = 0.6;
const GRIP_LENGTH: f32 = 42.0;
/// The share of its speed that a ball rolling on a raised flipper loses each second.
const CRADLE_DRAG: f32 = 7.0;
/// And on a lowered one.
const LOWERED_DRAG: f32 = 1.6;
/// The rubber holds a slow ball back more, which leaves about 1° between one tick's shot from a cradle and the next.
const CREEPING_DRAG: f32 = 4.0;
const CREEPING_SPEED: f32 = 80.0;
/// Slower than this into a surface, the ball rolls and does not bounce.
const ROLLING_SPEED: f32 = 60.0;
const FLIPPER_ROLLING_SPEED: f32 = 100.0;
const BUMPER_KICK: f32 = 400.0;
const VIRUS_KICK: f32 = 240.0;
const SLING_KICK: f32 = 380.0;
/// Blocks throw the ball off, and to one side, so that it never rests on one.
const BLOCK_KICK: f32 = 120.0;
const BLOCK_SIDE_KICK: f32 = 60.0;
/// A ball balanced on top of something round is tipped off at this speed.
const TIPPING_SPEED: f32 = 12.0;
/// The most that a random or chaos block turns the ball from straight back.
const WILDEST_RADIANS: f32 = 1.2;
pub const SPEED_CAP: f32 = 100.0 * BALL_DIAMETER;

/// A solid thing, by its place in its list.
#[derive(Clone, Copy, Debug)]
pub enum Body {
    Wall(usize),
    Part(usize),
    Flipper(usize),
    Block(usize),
    /// By its place among the virus's.
    Virus(usize),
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
        let mut way_out = velocity.reflect(normal);
        let (on_table, friction) = match body {
            Body::Flipper(index) => return self.off_flipper(ball, index, normal, seconds, events),
            _ if impact <= 0.0 => return,
            Body::Wall(index) => {
                if self.layout.walls[index].kind == WallKind::Ceiling
                    || normal.y > 0.9 && impact > 2.0 * ROLLING_SPEED
                {
                    events.push(Event::CeilingHit { at });
                } else if impact > ROLLING_SPEED {
                    events.push(Event::WallHit { at, speed: impact });
                }
                (rebound(WALL_RESTITUTION, 0.0), WALL_FRICTION)
            }
            Body::Part(index) => {
                let kind = self.layout.parts[index].kind;
                let is_on_face = self.layout.parts[index].span.normalize_or_zero().dot(normal).abs() < 0.05;
                let is_a_blow = impact > ROLLING_SPEED;
                let (is_hit, restitution, least) = match kind {
                    PartKind::Bumper => (true, WALL_RESTITUTION, BUMPER_KICK),
                    PartKind::Sling { .. } if is_on_face && is_a_blow => (true, WALL_RESTITUTION, SLING_KICK),
                    PartKind::Sling { .. } => (false, rubber_restitution(impact), 0.0),
                    PartKind::Target => (true, WALL_RESTITUTION, 0.0),
                    PartKind::Standup => (is_a_blow && self.parts[index].busy == 0, WALL_RESTITUTION, 0.0),
                    _ => (is_a_blow, rubber_restitution(impact), 0.0),
                };
                if is_hit {
                    self.trip_part(ball, index, events);
                }
                let friction = if least > 0.0 { WALL_FRICTION } else { RUBBER_FRICTION };
                (sideways(rebound(restitution, least), normal, TIPPING_SPEED), friction)
            }
            Body::Block(index) => {
                self.hit_block(ball, index, events);
                let block = self.blocks[index];
                if block.is_broken() && self.pickups.has(Capsule::Fireball) {
                    return;
                }
                let mut after = rebound(BLOCK_RESTITUTION, BLOCK_KICK);
                if matches!(block.material, Material::Random | Material::Chaos) {
                    way_out =
                        Vec2::from_angle(self.rng.between(-WILDEST_RADIANS, WILDEST_RADIANS)).rotate(normal);
                    after = way_out * after.length();
                }
                (sideways(after, normal, BLOCK_SIDE_KICK), WALL_FRICTION)
            }
            Body::Virus(index) => {
                self.hit_virus(ball, index, events);
                (sideways(rebound(WALL_RESTITUTION, VIRUS_KICK), normal, BLOCK_SIDE_KICK), WALL_FRICTION)
            }
        };
        let speed = self.field_speed();
        let ball = &mut self.balls[ball];
        match self.half {
            Half::Table => {
                ball.velocity = on_table.clamp_length_max(SPEED_CAP);
                rub(ball, normal, Vec2::ZERO, friction * (on_table - velocity).dot(normal));
            }
            Half::Field => ball.velocity = steady_off(way_out, normal, speed),
        }
    }

    fn off_flipper(
        &mut self,
        ball: usize,
        index: usize,
        normal: Vec2,
        seconds: f32,
        events: &mut Vec<Event>,
    ) {
        let (ball, mount, flipper) =
            (&mut self.balls[ball], self.layout.flippers[index], self.flippers[index]);
        let arm = ball.at - normal * BALL_RADIUS - mount.pivot;
        let surface = -arm.perp() * flipper.speed * mount.side.inward();
        let impact = (surface - ball.velocity).dot(normal);
        if impact <= 0.0 {
            return;
        }
        let (slip, is_a_blow) = (ball.velocity - surface + normal * impact, impact > FLIPPER_ROLLING_SPEED);
        ball.is_fresh = false;
        if is_a_blow && flipper.is_up() && flipper.settling > 0.0 && normal.y < 0.0 {
            (ball.velocity, ball.spin) = (slip * CAUGHT_SHARE, 0.0);
            return events.push(Event::LiveCatch { at: ball.at });
        }
        let mut push = impact;
        if is_a_blow {
            events.push(Event::FlipperHit { at: ball.at, speed: impact });
            push += impact * rubber_restitution(impact) * if flipper.is_up() { RAISED_SOFTNESS } else { 1.0 };
        }
        ball.velocity += normal * push;
        if flipper.speed > 0.0 {
            let grip =
                slip.clamp_length_max(STROKE_FRICTION * (1.0 - arm.length() / GRIP_LENGTH).max(0.0) * push);
            ball.velocity -= grip;
            ball.spin += grip.dot(normal.perp());
        } else {
            rub(ball, normal, surface, RUBBER_FRICTION * push);
        }
        let lowered = if slip.length() < CREEPING_SPEED { CREEPING_DRAG } else { LOWERED_DRAG };
        let drag = seconds * if flipper.is_up() { CRADLE_DRAG } else { lowered };
        ball.velocity -= slip * drag;
        ball.spin *= 1.0 - drag;
        ball.velocity = ball.velocity.clamp_length_max(SPEED_CAP);
    }
}

/// Friction trades speed along a surface for spin, up to `grip`, until the ball rolls on it.
fn rub(ball: &mut Ball, normal: Vec2, surface: Vec2, grip: f32) {
    let slip = (ball.velocity - surface).dot(normal.perp()) - ball.spin;
    let change = (slip.abs() / (1.0 + SPIN_LEVERAGE)).min(grip.max(0.0)).copysign(slip);
    ball.velocity -= normal.perp() * change;
    ball.spin += SPIN_LEVERAGE * change;
}

/// After a graze, the least angle could turn the ball back into what it hit, and hold it there.
pub(super) fn steady_off(way: Vec2, normal: Vec2, speed: f32) -> Vec2 {
    let away = steady(way, speed);
    if away.dot(normal) < 0.0 { away.with_y(-away.y) } else { away }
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
