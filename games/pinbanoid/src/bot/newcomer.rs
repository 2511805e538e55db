//! The novice flips when it thinks that a ball is on a flipper, and keeps the paddle under where it thinks
//! that one will land. It never nudges, cradles or picks a target.

use kit::{Input, Newcomer, Sight, TICKS_PER_SECOND};

use super::field::{landing, towards};
use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::{Arena, Ball, Event, Game, Half, PADDLE_Y, Phase};
use crate::stages::{BALL_RADIUS, FLIPPER_LENGTH, Mount, Side};

const FLIP_TICKS: u32 = 9;
const RECOVERY_TICKS: u32 = 5;
/// While a ball waits, it presses launch for the second of these in every first.
const LAUNCH_TICKS: (u32, u32) = (47, 31);
/// It attends to a ball that could come to a flipper in this time.
const ATTENTION_SECONDS: f32 = 0.4;
/// Pixels a second: across a flipper, under which a ball rolls; and upwards, over which it has left.
const ROLLING_SPEED: f32 = 60.0;
const LEAVING_SPEED: f32 = 150.0;

#[derive(Default)]
pub struct Beginner {
    /// Ticks until each hand is ready again.
    busy: [u32; 2],
    /// How far along the flipper it lets a ball roll, or where on the paddle it takes one; 0 to 1.
    aim: f32,
}

impl Newcomer<Game> for Beginner {
    fn wish(&mut self, mut sight: Sight<Game>) -> Input {
        let seen = &sight.seen.arena;
        if sight.seen.phase != Phase::Playing {
            return Input::IDLE;
        }
        let input = if seen.half == Half::Table { self.flip(&mut sight) } else { self.steer(&mut sight) };
        let is_waiting = seen.balls.iter().any(Ball::is_waiting);
        input.with_if(LAUNCH, is_waiting && seen.tick % LAUNCH_TICKS.0 < LAUNCH_TICKS.1)
    }
}

impl Beginner {
    fn flip(&mut self, sight: &mut Sight<Game>) -> Input {
        let imagined = imagine(sight);
        for (hand, side) in [Side::Left, Side::Right].into_iter().enumerate() {
            self.busy[hand] = self.busy[hand].saturating_sub(1);
            let is_due = imagined.iter().any(|arena| {
                let mut mounts = arena.layout.flippers.iter().filter(|mount| mount.side == side);
                mounts.any(|mount| arena.balls.iter().any(|ball| self.is_due(mount, ball)))
            });
            if is_due && self.busy[hand] == 0 {
                (self.busy[hand], self.aim) = (FLIP_TICKS + RECOVERY_TICKS, sight.rng.unit());
            }
        }
        Input::IDLE.with_if(LEFT, self.busy[0] > RECOVERY_TICKS).with_if(RIGHT, self.busy[1] > RECOVERY_TICKS)
    }

    fn is_due(&self, mount: &Mount, ball: &Ball) -> bool {
        let (rest, step) = (mount.axis(0.0), ball.velocity / TICKS_PER_SECOND as f32);
        let is_rolling = ball.velocity.perp_dot(rest).abs() < ROLLING_SPEED;
        let (height_pixels, least_share) =
            if is_rolling { (3.0, 0.35 + 0.45 * self.aim) } else { (14.0, 0.2) };
        mount.touch(rest, ball.at).gap < BALL_RADIUS + height_pixels + step.y.max(0.0) / 2.0
            && (ball.at + step - mount.pivot).dot(rest) > least_share * FLIPPER_LENGTH
            && ball.velocity.y > -LEAVING_SPEED
            && ball.at.y < mount.pivot.y + FLIPPER_LENGTH / 2.0
    }

    fn steer(&mut self, sight: &mut Sight<Game>) -> Input {
        let (seen, paddle_x) = (&sight.seen.arena, sight.now.arena.paddle.x);
        if seen.paddle.recoil == 1 {
            self.aim = sight.rng.unit();
        }
        let balls = seen.balls.iter().filter(|ball| ball.is_free() && ball.at.y < PADDLE_Y);
        let Some((seconds, x)) = balls.map(landing).min_by(|one, other| one.0.total_cmp(&other.0)) else {
            return Input::IDLE;
        };
        let wanted =
            x + sight.error * seconds * seen.field_speed() + (self.aim - 0.5) * seen.paddle_half_width();
        towards(wanted - paddle_x, seen.is_reversed())
    }
}

/// The table as it should be by now; `None` if no ball is coming, or if a kick that it has not seen yet
/// has upset that.
fn imagine(sight: &Sight<Game>) -> Option<Arena> {
    let seen = &sight.seen.arena;
    let is_in_range = |ball: &Ball| {
        let range = 2.0 * FLIPPER_LENGTH + ATTENTION_SECONDS * ball.velocity.length();
        seen.layout.flippers.iter().any(|mount| mount.pivot.distance(ball.at) < range)
    };
    let (mut arena, mut events) = (seen.balls.iter().any(is_in_range).then(|| seen.clone())?, Vec::new());
    for tick in 0..sight.guessed_ticks().round() as usize + sight.early_ticks as usize {
        arena.step(sight.pressed.get(tick).copied().unwrap_or_default(), &mut events);
    }
    let is_a_kick = |event: &Event| match event {
        Event::PartHit { kind, .. } => kind.is_solid(),
        event => matches!(event, Event::BlockHit { .. }),
    };
    (arena.balls.len() > 1 || !events.iter().any(is_a_kick)).then_some(arena)
}
