//! A stand-in for a newcomer, to measure difficulty by. It sees everything 250 ms late and judges it
//! roughly. It never nudges, cradles or picks a target.

use std::collections::VecDeque;

use kit::{Input, Rng, Vec2, ticks};

use super::field::landing;
use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::{Arena, Ball, Event, Game, Half, PADDLE_Y, Phase};
use crate::stages::{BALL_RADIUS, FLIPPER_LENGTH, Mount, Side};

const LATE_TICKS: usize = ticks(0.25) as usize;
/// Standard deviations of a flip's timing, in ticks: as a rule, and in one flip of ten.
const TIMING_ERRORS: [f32; 2] = [1.5, 4.0];
/// The deviation of its guess at where a ball lands, as a share of the way that the ball has to go.
const LANDING_ERROR: f32 = 0.2;
/// The share of its way that the hand on the mouse covers in a tick.
const HAND_SHARE: f32 = 0.25;
const FLIP_TICKS: u32 = 9;
const RECOVERY_TICKS: u32 = 5;

pub struct Late {
    rng: Rng,
    /// What there was to see, and what it then pressed; the oldest first.
    past: VecDeque<(Arena, Input)>,
    /// Ticks until each hand is ready again.
    busy: [u32; 2],
    early_ticks: f32,
    /// How far along the flipper it lets a ball roll, or off the paddle's middle it takes one; 0 to 1.
    aim: f32,
    misjudged: f32,
}

impl Late {
    pub fn new(seed: u64) -> Self {
        let rng = Rng::stream(seed, 9);
        Self { rng, past: VecDeque::new(), busy: [0; 2], early_ticks: 0.0, aim: 0.5, misjudged: 0.0 }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        if game.phase != Phase::Playing {
            self.past.clear();
            return Input::IDLE;
        }
        let arena = &game.arena;
        let mut input = Input::IDLE;
        if self.past.len() == LATE_TICKS {
            input = if arena.half == Half::Table { self.flip() } else { self.steer(arena) };
            self.past.pop_front();
        }
        let is_holding = arena.balls.iter().any(|ball| !ball.is_free());
        input = input.with_if(LAUNCH, is_holding && arena.tick % 47 > 15);
        self.past.push_back((arena.clone(), input));
        input
    }

    /// Roughly normal.
    fn error(&mut self) -> f32 {
        (0..3).map(|_| self.rng.between(-1.0, 1.0)).sum()
    }

    fn flip(&mut self) -> Input {
        let imagined = self.imagine();
        for (hand, side) in [Side::Left, Side::Right].into_iter().enumerate() {
            self.busy[hand] = self.busy[hand].saturating_sub(1);
            let is_due = imagined.iter().any(|arena| {
                let mut mounts = arena.layout.flippers.iter().filter(|mount| mount.side == side);
                mounts.any(|mount| arena.balls.iter().any(|ball| self.is_due(mount, ball.at, ball.velocity)))
            });
            if is_due && self.busy[hand] == 0 {
                self.busy[hand] = FLIP_TICKS + RECOVERY_TICKS;
                self.early_ticks = self.error() * TIMING_ERRORS[usize::from(self.rng.percent(10))];
                self.aim = self.rng.unit();
            }
        }
        Input::IDLE.with_if(LEFT, self.busy[0] > RECOVERY_TICKS).with_if(RIGHT, self.busy[1] > RECOVERY_TICKS)
    }

    /// The table as it should be by now; `None` if no ball is coming, or if a kick that it has not seen
    /// yet has upset that.
    fn imagine(&self) -> Option<Arena> {
        let seen = &self.past[0].0;
        let is_in_range = |ball: &Ball| {
            let range = 2.0 * FLIPPER_LENGTH + 0.4 * ball.velocity.length();
            seen.layout.flippers.iter().any(|mount| mount.pivot.distance(ball.at) < range)
        };
        let (mut arena, mut events) = (seen.balls.iter().any(is_in_range).then(|| seen.clone())?, Vec::new());
        for tick in 0..(LATE_TICKS as f32 + self.early_ticks).round() as usize {
            arena.step(self.past.get(tick).map_or(Input::IDLE, |(_, input)| *input), &mut events);
        }
        let is_a_kick = |event: &Event| match event {
            Event::PartHit { kind, .. } => kind.is_solid(),
            event => matches!(event, Event::BlockHit { .. }),
        };
        (arena.balls.len() > 1 || !events.iter().any(is_a_kick)).then_some(arena)
    }

    fn is_due(&self, mount: &Mount, at: Vec2, velocity: Vec2) -> bool {
        let (rest, along) = (mount.axis(0.0), (at - mount.pivot).dot(mount.axis(0.0)) / FLIPPER_LENGTH);
        let is_rolling = velocity.perp_dot(rest).abs() < 60.0;
        let (height, least) = if is_rolling { (3.0, 0.35 + 0.45 * self.aim) } else { (14.0, 0.2) };
        let next = along + velocity.dot(rest) / 60.0 / FLIPPER_LENGTH;
        mount.touch(rest, at).gap < BALL_RADIUS + height + velocity.y.max(0.0) / 120.0
            && next > least
            && velocity.y > -150.0
            && at.y < mount.pivot.y + FLIPPER_LENGTH / 2.0
    }

    fn steer(&mut self, now: &Arena) -> Input {
        if (now.tick as usize).is_multiple_of(LATE_TICKS) {
            self.misjudged = self.error() * LANDING_ERROR;
        }
        if now.paddle.recoil == 1 {
            self.aim = self.rng.unit();
        }
        let seen = self.past[0].0.balls.iter().filter(|ball| ball.is_free() && ball.at.y < PADDLE_Y);
        let Some((seconds, x)) = seen.map(landing).min_by(|one, other| one.0.total_cmp(&other.0)) else {
            return Input::IDLE;
        };
        let wanted =
            x + self.misjudged * seconds * now.field_speed() + (self.aim - 0.5) * now.paddle_half_width();
        let hand = now.paddle.x + (wanted - now.paddle.x) * HAND_SHARE;
        Input::IDLE.pointing_at((hand + Half::Field.corner().x) as i32, 0)
    }
}
