//! The sizes of the ball and the halves, and how places and directions are measured.

use kit::{Vec2, vec2};

pub const BALL_DIAMETER: f32 = 16.0;
pub const BALL_RADIUS: f32 = BALL_DIAMETER / 2.0;
/// On the table, in pixels a second squared.
pub const GRAVITY: f32 = 23.0 * BALL_DIAMETER;
pub const TABLE_SIZE: Vec2 = vec2(416.0, 528.0);
pub const FIELD_SIZE: Vec2 = vec2(640.0, 512.0);

/// Blocks of a field stay this far above its foot, clear of the paddle.
pub const PADDLE_ROOM: f32 = 80.0;

/// Whether a place or a velocity is small enough to compute and draw with.
pub fn is_in_range(vector: Vec2) -> bool {
    vector.abs().cmplt(Vec2::splat(8192.0)).all()
}

/// A direction by its degrees clockwise from straight up.
pub fn heading(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y)
}
