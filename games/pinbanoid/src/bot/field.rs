//! Plays the paddle, on the keys. It follows the lowest falling ball, and aims the return at a block.

use kit::{Input, TICKS_PER_SECOND, Vec2, libm};

use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::{Arena, Ball, GLOB_TICKS, Hold, PADDLE_Y, STEEPEST_AIM_DEGREES, Stance};
use crate::stages::{BALL_RADIUS, FIELD_SIZE};

/// It keeps the ball off the paddle's very ends.
const WIDEST_AIM: f32 = 0.7;
/// Pixels from the wanted place at which it lets go of the key.
const CLOSE_ENOUGH: f32 = 5.0;
/// With this many seconds in hand, it goes for a capsule.
const SPARE_SECONDS: f32 = 1.2;
/// Pixels over the paddle from which it minds a capsule.
const CAPSULE_SIGHT: f32 = 90.0;
/// It keeps from under a curse or a glob unless a ball lands within this time.
const HURRY_SECONDS: f32 = 0.3;
const DODGING_PIXELS: f32 = 26.0;

#[derive(Default)]
pub struct Player {
    returns: usize,
}

impl Player {
    pub fn input(&mut self, arena: &Arena) -> Input {
        self.returns += usize::from(arena.paddle.recoil == 1);
        let landings = arena
            .balls
            .iter()
            .filter(|ball| ball.is_free() && ball.at.y < PADDLE_Y + BALL_RADIUS)
            .map(landing);
        let soonest = landings.min_by(|one, other| one.0.total_cmp(&other.0));
        let capsule = arena
            .pickups
            .falling
            .iter()
            .find(|(kind, at)| !kind.is_curse() && at.y > PADDLE_Y - CAPSULE_SIGHT);
        let wanted = match (soonest, capsule) {
            (Some((SPARE_SECONDS.., _)) | None, Some((_, at))) => at.x,
            (Some((_, x)), _) => x - self.aim_from(x, arena) * arena.paddle_half_width(),
            (None, None) => arena.paddle.x,
        };
        let is_holding = arena.balls.iter().any(|ball| matches!(ball.hold, Some(Hold::Paddle { .. })));
        let wanted = dodging(arena, wanted, soonest.map_or(f32::MAX, |(seconds, _)| seconds));
        towards(wanted - arena.paddle.x, arena.is_reversed())
            .with_if(LAUNCH, is_holding && arena.tick % 30 == 29)
    }

    /// From -1 to 1 along the paddle. Each return tries another block, so that steel cannot foil it for ever.
    fn aim_from(&self, x: f32, arena: &Arena) -> f32 {
        let mut blocks = arena.blocks.iter().filter(|block| block.must_be_cleared());
        let block = blocks.nth(self.returns * 37 % arena.blocks_left().max(1)).map(|block| block.at);
        let virus = arena.virus.as_ref().filter(|virus| virus.stance != Stance::Warning || block.is_none());
        let lead_ticks =
            |at: Vec2| TICKS_PER_SECOND as f32 * at.distance(Vec2::new(x, PADDLE_Y)) / arena.field_speed();
        let Some(target) =
            virus.map(|virus| virus.at() + (virus.at() - virus.before) * lead_ticks(virus.at())).or(block)
        else {
            return 0.0;
        };
        let way = target - Vec2::new(x, PADDLE_Y);
        (libm::atan2f(way.x, -way.y).to_degrees() / STEEPEST_AIM_DEGREES).clamp(-WIDEST_AIM, WIDEST_AIM)
    }
}

/// The key that moves the paddle `pixels` to the right.
pub(super) fn towards(pixels: f32, is_reversed: bool) -> Input {
    let pixels = if is_reversed { -pixels } else { pixels };
    Input::IDLE.with_if(LEFT, pixels < -CLOSE_ENOUGH).with_if(RIGHT, pixels > CLOSE_ENOUGH)
}

/// The nearest place to `wanted` that is clear of what is about to land.
fn dodging(arena: &Arena, wanted: f32, seconds_in_hand: f32) -> f32 {
    let curses = arena
        .pickups
        .falling
        .iter()
        .filter(|(kind, at)| kind.is_curse() && at.y > PADDLE_Y - CAPSULE_SIGHT / 2.0);
    let globs =
        arena.virus.iter().flat_map(|virus| &virus.globs).filter(|glob| glob.age > GLOB_TICKS * 2 / 3);
    let mut dangers = curses.map(|(_, at)| at.x).chain(globs.map(|glob| glob.to.x));
    let (half_width, own) = (arena.paddle_half_width(), arena.paddle.x);
    let room = half_width + DODGING_PIXELS;
    let is_in_way = |x: &f32| (own.min(wanted) - room..own.max(wanted) + room).contains(x);
    let Some(danger) = dangers.find(is_in_way).filter(|_| seconds_in_hand > HURRY_SECONDS) else {
        return wanted;
    };
    let near_side = danger + room.copysign(own - danger);
    if (half_width..FIELD_SIZE.x - half_width).contains(&near_side) {
        near_side
    } else {
        2.0 * danger - near_side
    }
}

/// In how many seconds, and where, a ball comes down. A rising one is taken to turn at once, higher up.
pub(super) fn landing(ball: &Ball) -> (f32, f32) {
    let seconds = (PADDLE_Y - BALL_RADIUS - ball.at.y).max(0.0) / ball.velocity.y.abs().max(1.0);
    if ball.velocity.y < 0.0 {
        return (seconds + SPARE_SECONDS / 2.0, ball.at.x.midpoint(FIELD_SIZE.x / 2.0));
    }
    let room = FIELD_SIZE.x - 2.0 * BALL_RADIUS;
    let unfolded = (ball.at.x - BALL_RADIUS + ball.velocity.x * seconds).rem_euclid(2.0 * room);
    (seconds, BALL_RADIUS + room - (room - unfolded).abs())
}
