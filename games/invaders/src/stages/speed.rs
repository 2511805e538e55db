//! Speeds are written by the second, and used by the tick.

use kit::TICKS_PER_SECOND;

/// Pixels a second as pixels a tick.
pub const fn per_second(pixels: f32) -> f32 {
    pixels / TICKS_PER_SECOND as f32
}
