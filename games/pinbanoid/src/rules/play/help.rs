//! What keeps a half from dragging: a kick for a ball that is stuck or looping, and the antivirus, which
//! strikes the blocks that will not fall.

use kit::ticks;

use super::paddle::steady;
use crate::rules::arena::{Arena, Half};
use crate::rules::ball::Ball;
use crate::rules::event::Event;
use crate::stages::{BALL_DIAMETER, FLIPPER_LENGTH};

/// A ball that stays within a diameter of one place for this long is stuck.
const STUCK_TICKS: u32 = ticks(2.0);
/// A ball that meets no block, flipper or paddle for this long may be in a loop.
const LOOP_TICKS: u32 = ticks(7.0);
const TICKS_BETWEEN_KICKS: u32 = ticks(1.5);
/// Pixels a second.
const KICK_SPEED: f32 = 260.0;
/// The antivirus comes quickly for this many blocks, and slowly for more.
const LAST_FEW: usize = 6;
const LAST_FEW_WAIT_TICKS: u32 = ticks(5.0);
const LONG_WAIT_TICKS: u32 = ticks(12.0);
/// Its sights are on the block for this long before it strikes.
const SIGHTING_TICKS: u32 = ticks(2.0);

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
        if let Some((index, 1.0..)) = self.sighted_block() {
            events.push(Event::Zapped { at: self.blocks[index].at });
            self.strike_block(index, u8::MAX, events);
        }
    }

    /// The block that the antivirus is about to strike, and how near it is to doing so, from 0 to 1.
    pub fn sighted_block(&self) -> Option<(usize, f32)> {
        if self.dry_ticks < LAST_FEW_WAIT_TICKS - SIGHTING_TICKS {
            return None;
        }
        let wait = if self.blocks_left() <= LAST_FEW { LAST_FEW_WAIT_TICKS } else { LONG_WAIT_TICKS };
        let sighted = self.dry_ticks.checked_sub(wait - SIGHTING_TICKS)?;
        let index = self.blocks.iter().position(|block| block.must_be_cleared())?;
        Some((index, sighted as f32 / SIGHTING_TICKS as f32))
    }

    pub fn is_at_flippers(&self, ball: &Ball) -> bool {
        self.layout
            .flippers
            .iter()
            .any(|mount| mount.pivot.distance(ball.at) < FLIPPER_LENGTH + BALL_DIAMETER)
    }

    pub fn is_cradled(&self, ball: &Ball) -> bool {
        let mut flippers = self.layout.flippers.iter().zip(&self.flippers);
        flippers.any(|(mount, flipper)| flipper.is_held && mount.pivot.distance(ball.at) < FLIPPER_LENGTH)
    }

    fn watch_ball(&mut self, index: usize, events: &mut Vec<Event>) {
        let ball = self.balls[index];
        let mut watch = ball.watch;
        watch.idle_ticks = if self.is_at_flippers(&ball) { 0 } else { watch.idle_ticks.saturating_add(1) };
        watch.still_ticks = watch.still_ticks.saturating_add(1);
        if watch.anchor.distance(ball.at) > BALL_DIAMETER || self.is_cradled(&ball) {
            (watch.anchor, watch.still_ticks) = (ball.at, 0);
        }
        if watch.still_ticks >= STUCK_TICKS || watch.idle_ticks >= LOOP_TICKS {
            watch.still_ticks = 0;
            watch.idle_ticks = watch.idle_ticks.min(LOOP_TICKS - TICKS_BETWEEN_KICKS);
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
