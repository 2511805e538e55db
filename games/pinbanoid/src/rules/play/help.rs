//! What keeps a half from dragging: a kick for a ball that is stuck or looping, and a light on the last blocks.

use kit::ticks;

use super::paddle::steady;
use crate::rules::arena::{Arena, Half};
use crate::rules::ball::Ball;
use crate::rules::event::Event;
use crate::stages::{BALL_DIAMETER, Block, FLIPPER_LENGTH};

/// A ball that stays within a diameter of one place for this long is stuck.
const STUCK_TICKS: u32 = ticks(2.0);
/// A ball is in a loop if for this long it only goes where it has been since its last block, shot, flipper or paddle.
const LOOP_TICKS: u32 = ticks(4.0);
/// Pixels a second.
const KICK_SPEED: f32 = 260.0;
/// The way to a block is lit when this few are left, or when none was hit for this long.
const LAST_FEW: usize = 3;
const LONG_WAIT_TICKS: u32 = ticks(8.0);

impl Arena {
    pub(super) fn help(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.balls.len() {
            if self.balls[index].is_free() {
                self.watch_ball(index, events);
            }
        }
        if self.balls.iter().any(|ball| ball.is_free() && !self.is_cradled(ball)) {
            self.dry_ticks = self.dry_ticks.saturating_add(1);
        }
    }

    /// The block that the player is shown the way to: the lowest, since nothing hides it.
    pub fn sighted_block(&self) -> Option<&Block> {
        let blocks = || self.blocks.iter().filter(|block| block.can_be_harmed());
        let is_due =
            self.virus.is_none() && (self.dry_ticks >= LONG_WAIT_TICKS || blocks().count() <= LAST_FEW);
        blocks().filter(|_| is_due).max_by_key(|block| block.home.y as i32)
    }

    pub fn is_at_flippers(&self, ball: &Ball) -> bool {
        self.layout
            .flippers
            .iter()
            .any(|mount| mount.pivot.distance(ball.at) < FLIPPER_LENGTH + BALL_DIAMETER)
    }

    pub fn is_cradled(&self, ball: &Ball) -> bool {
        let mut flippers = self.layout.flippers.iter().zip(&self.flippers);
        // A second ball waits behind the first, a little way up the lane.
        let reach = FLIPPER_LENGTH + BALL_DIAMETER * self.balls.len().saturating_sub(1) as f32 / 2.0;
        flippers.any(|(mount, flipper)| flipper.is_held && mount.pivot.distance(ball.at) < reach)
    }

    fn watch_ball(&mut self, index: usize, events: &mut Vec<Event>) {
        let ball = self.balls[index];
        let mut watch = ball.watch;
        if self.is_at_flippers(&ball) {
            watch.made_progress();
        }
        watch.pass_through(ball.at);
        watch.still_ticks = watch.still_ticks.saturating_add(1);
        if watch.anchor.distance(ball.at) > BALL_DIAMETER || self.is_cradled(&ball) {
            (watch.anchor, watch.still_ticks) = (ball.at, 0);
        }
        if watch.still_ticks >= STUCK_TICKS || watch.idle_ticks >= LOOP_TICKS {
            (watch.still_ticks, watch.idle_ticks) = (0, 0);
            let way = self.rng.direction();
            self.balls[index].velocity = match self.half {
                Half::Table => ball.velocity + way.with_y(-way.y.abs()) * KICK_SPEED,
                Half::Field => steady(ball.velocity + way * KICK_SPEED / 2.0, self.field_speed()),
            };
            events.push(Event::Rescued { at: ball.at });
        }
        self.balls[index].watch = watch;
    }
}
