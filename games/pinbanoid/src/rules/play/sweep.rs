//! Moves the balls: each is a circle swept against everything near it, 16 times a tick.
//!
//! In one sub-step a ball and a flipper close by under 5 px, less than the ball's radius. So whatever the
//! ball would cross, it overlaps at the end of the step, and the moment of contact lies between.

use kit::Vec2;

use super::bounce::{Body, SPEED_CAP};
use crate::rules::arena::{Arena, Half, TICK_SECONDS};
use crate::rules::ball::Ball;
use crate::rules::event::Event;
use crate::rules::virus::Virus;
use crate::stages::{BALL_DIAMETER, BALL_RADIUS, FLIPPER_LENGTH, GRAVITY, Touch, WALL_RADIUS, WallKind};

const SUB_STEPS: u32 = 16;
/// The sideways pull of a leaning table, as a share of gravity.
const LEAN_SLOPE: f32 = 0.3;
/// The share of its spin that a ball loses to the table each second.
const SPIN_DRAG: f32 = 0.8;
/// The share of its speed that a ball loses to the table each second.
const ROLLING_DRAG: f32 = 0.22;
const CONTACTS_A_SUB_STEP: u32 = 3;
/// A ball that is further into a gate than this is passing through it.
const GATE_DEPTH: f32 = 0.5;
/// Pixels. A drifting block moves the ball no more at once, so that it cannot press it through a wall.
const LONGEST_PUSH: f32 = 2.0;
/// Pixels. A ball that is nearer than this to a wall is rolling on it.
const FOLLOWING_GAP: f32 = 0.02;
/// Pixels a second: over twice what gravity adds in a tick.
const SPEED_IN_HAND: f32 = 40.0;
/// Pixels. A falling flipper that is this near a ball under it rests on the ball.
const RESTING_GAP: f32 = 0.5;

/// All that a ball could touch in a tick while it is no faster than `speed`. Walls come first, and so win a tie.
struct Near {
    bodies: Vec<Body>,
    speed: f32,
}

/// A flipper's axis at the start and the end of a sub-step.
type Stroke = [Vec2; 2];

impl Arena {
    pub(super) fn sweep(&mut self, events: &mut Vec<Event>) {
        let seconds = TICK_SECONDS * self.pace() / SUB_STEPS as f32;
        let mut nears: Vec<_> = self.balls.iter().map(|ball| self.near(ball)).collect();
        let poses = self.layout.flippers.iter().zip(&self.flippers);
        let mut strokes: Vec<Stroke> =
            poses.map(|(mount, flipper)| [mount.axis(flipper.raised); 2]).collect();
        let pull = Vec2::new(LEAN_SLOPE * self.lean(), 1.0) * GRAVITY;
        for _ in 0..SUB_STEPS {
            for ((flipper, mount), stroke) in
                self.flippers.iter_mut().zip(&self.layout.flippers).zip(&mut strokes)
            {
                let before = flipper.raised;
                flipper.swing(seconds);
                // Only a spring pulls it down, so it cannot press a ball into what lies under it.
                let is_under = |ball: &Ball| {
                    let touch = mount.touch(stroke[1], ball.at);
                    ball.is_free() && touch.normal.y > 0.0 && touch.gap < BALL_RADIUS + RESTING_GAP
                };
                if flipper.raised < before && self.balls.iter().any(is_under) {
                    (flipper.raised, flipper.speed) = (before, 0.0);
                }
                *stroke = [
                    stroke[1],
                    if flipper.raised == before { stroke[1] } else { mount.axis(flipper.raised) },
                ];
            }
            for (index, near) in nears.iter_mut().enumerate() {
                if self.balls[index].is_free() {
                    self.roll(index, pull, seconds);
                    self.move_ball(index, seconds, near, &strokes, events);
                }
            }
            if self.collide_balls(events) {
                nears = self.balls.iter().map(|ball| self.near(ball)).collect();
            }
        }
        for ball in &mut self.balls {
            ball.turn = (ball.turn + ball.spin * TICK_SECONDS / (std::f32::consts::PI * BALL_DIAMETER))
                .rem_euclid(1.0);
        }
    }

    #[inline]
    fn roll(&mut self, index: usize, pull: Vec2, seconds: f32) {
        if self.half == Half::Table {
            let ball = &mut self.balls[index];
            ball.velocity =
                (ball.velocity * (1.0 - ROLLING_DRAG * seconds) + pull * seconds).clamp_length_max(SPEED_CAP);
            ball.spin *= 1.0 - SPIN_DRAG * seconds;
        }
    }

    fn near(&self, ball: &Ball) -> Near {
        let (at, speed) = (ball.at, ball.velocity.length() + SPEED_IN_HAND);
        let reach = speed * self.pace() * TICK_SECONDS + BALL_RADIUS + WALL_RADIUS + 2.0 * LONGEST_PUSH;
        let mut near = Vec::new();
        for (index, wall) in self.layout.walls.iter().enumerate() {
            let is_open = wall.kind == WallKind::Door && self.table.is_exit_open();
            if !is_open && wall.shape.nearest(at).distance_squared(at) < reach * reach {
                near.push(Body::Wall(index));
            }
        }
        let parts = self.layout.parts.iter().enumerate();
        let parts = parts.filter(|(_, part)| part.is_solid() && part.touch(at).gap < reach);
        near.extend(parts.map(|(index, _)| Body::Part(index)));
        let flippers = self.layout.flippers.iter().enumerate();
        let flippers = flippers.filter(|(_, mount)| mount.pivot.distance(at) < reach + FLIPPER_LENGTH);
        near.extend(flippers.map(|(index, _)| Body::Flipper(index)));
        let blocks = self.blocks.iter().enumerate();
        let blocks = blocks.filter(|(_, block)| ((block.at - at).abs() - block.half()).max_element() < reach);
        near.extend(blocks.map(|(index, _)| Body::Block(index)));
        let places = self.virus.iter().flat_map(|virus| virus.places.iter().enumerate());
        let places = places.filter(|(index, place)| place.distance(at) < reach + Virus::radius(*index));
        near.extend(places.map(|(index, _)| Body::Virus(index)));
        Near { bodies: near, speed }
    }

    fn move_ball(
        &mut self,
        index: usize,
        seconds: f32,
        near: &mut Near,
        strokes: &[Stroke],
        events: &mut Vec<Event>,
    ) {
        if near.bodies.is_empty() {
            let ball = &mut self.balls[index];
            ball.at += ball.velocity * seconds;
            return;
        }
        let mut done = 0.0;
        for _ in 0..CONTACTS_A_SUB_STEP {
            let from = self.balls[index].at;
            let to = from + self.balls[index].velocity * seconds * (1.0 - done);
            let contacts = near
                .bodies
                .iter()
                .filter_map(|body| Some((self.contact(*body, [from, to], done, strokes)?, *body)));
            let Some((share, body)) = contacts.min_by(|one, other| one.0.total_cmp(&other.0)) else {
                self.balls[index].at = to;
                return;
            };
            done += (1.0 - done) * share;
            let at = from.lerp(to, share);
            let Some(touch) = self.touch(body, at, done, strokes) else { return };
            self.balls[index].at = at + touch.normal * (-touch.gap).clamp(0.0, LONGEST_PUSH);
            self.bounce(index, body, touch.normal, seconds, events);
            if self.balls[index].velocity.length() > near.speed - SPEED_IN_HAND / 2.0 {
                *near = self.near(&self.balls[index]);
            }
        }
    }

    /// The share of the path after which the ball meets `body`, if it does.
    fn contact(&self, body: Body, [from, to]: [Vec2; 2], done: f32, strokes: &[Stroke]) -> Option<f32> {
        let end = self.touch(body, to, 1.0, strokes).filter(|touch| touch.gap < -1e-4)?;
        let start = self.touch(body, from, done, strokes)?;
        let is_gate = matches!(body, Body::Wall(index) if self.layout.walls[index].kind == WallKind::Gate);
        if is_gate && (start.gap < -GATE_DEPTH || start.normal.y > 0.0) {
            return None;
        }
        // A ball that follows a hollow curve leaves along its tangent, so it would meet the curve at once, and
        // for ever. It takes the whole step, and is turned at the end.
        let is_following = start.gap < FOLLOWING_GAP && (to - from).dot(start.normal) > end.gap / 2.0;
        if is_following && matches!(body, Body::Wall(_)) {
            return Some(1.0);
        }
        Some(start.gap.max(0.0) / (start.gap.max(0.0) - end.gap))
    }

    /// The gap is to the ball's skin. `time` is the share of the sub-step that has passed.
    #[inline]
    fn touch(&self, body: Body, at: Vec2, time: f32, strokes: &[Stroke]) -> Option<Touch> {
        let touch = match body {
            Body::Wall(index) => self.layout.walls[index].shape.touch(WALL_RADIUS, at),
            Body::Part(index) if self.parts[index].is_lit => return None,
            Body::Part(index) => self.layout.parts[index].touch(at),
            Body::Block(index) if !self.blocks[index].is_solid() => return None,
            Body::Block(index) => self.blocks[index].touch(at),
            Body::Virus(index) => {
                Touch::of_disc(self.virus.as_ref()?.places[index], Virus::radius(index), at)
            }
            Body::Flipper(index) => {
                let [from, to] = strokes[index];
                self.layout.flippers[index].touch(from.lerp(to, time), at)
            }
        };
        Some(Touch { gap: touch.gap - BALL_RADIUS, ..touch })
    }
}
