//! Plays the paddle, on the keys. It follows the lowest falling ball, and aims the return at a block.

use kit::{Input, Vec2, libm};

use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::{Arena, Ball, Hold, PADDLE_Y, STEEPEST_AIM_DEGREES};
use crate::stages::{BALL_RADIUS, FIELD_SIZE};

/// It keeps the ball off the paddle's very ends.
const WIDEST_AIM: f32 = 0.7;
/// Pixels from the wanted place at which it lets go of the key.
pub(super) const CLOSE_ENOUGH: f32 = 5.0;
/// With this many seconds in hand, it goes for a capsule.
const SPARE_SECONDS: f32 = 1.2;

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
        let capsule = arena.pickups.falling.iter().find(|(_, at)| at.y > PADDLE_Y - 90.0);
        let wanted = match (soonest, capsule) {
            (Some((SPARE_SECONDS.., _)) | None, Some((_, at))) => at.x,
            (Some((_, x)), _) => x - self.aim_from(x, arena) * arena.paddle_half_width(),
            (None, None) => arena.paddle.x,
        };
        let is_holding = arena.balls.iter().any(|ball| matches!(ball.hold, Some(Hold::Paddle { .. })));
        Input::IDLE
            .with_if(LEFT, wanted < arena.paddle.x - CLOSE_ENOUGH)
            .with_if(RIGHT, wanted > arena.paddle.x + CLOSE_ENOUGH)
            .with_if(LAUNCH, is_holding && arena.tick % 30 == 29)
    }

    /// From -1 to 1 along the paddle. Each return tries another block, so that steel cannot foil it for ever.
    fn aim_from(&self, x: f32, arena: &Arena) -> f32 {
        let mut blocks = arena.blocks.iter().filter(|block| block.must_be_cleared());
        let Some(block) = blocks.nth(self.returns * 37 % arena.blocks_left().max(1)) else { return 0.0 };
        let way = block.at - Vec2::new(x, PADDLE_Y);
        (libm::atan2f(way.x, -way.y).to_degrees() / STEEPEST_AIM_DEGREES).clamp(-WIDEST_AIM, WIDEST_AIM)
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
