//! Time and easing, for what moves only in the picture.

use std::f32::consts::TAU;

use crate::run::TICKS_PER_SECOND;

/// The moment that a frame shows.
#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds: f32,
}

impl Clock {
    pub fn new(tick: u32, blend: f32) -> Self {
        Self { seconds: ((tick as f32 - 1.0 + blend) / TICKS_PER_SECOND as f32).max(0.0) }
    }

    /// From 0 to 1 every `period` seconds, `lead` periods ahead.
    pub fn cycle(self, period: f32, lead: f32) -> f32 {
        (self.seconds / period + lead).rem_euclid(1.0)
    }

    /// Between -1 and 1.
    pub fn sway(self, period: f32, lead: f32) -> f32 {
        sway(self.cycle(period, lead))
    }

    /// Which of two frames to show.
    pub fn frame(self, period: f32, lead: f32) -> usize {
        usize::from(self.cycle(period, lead) >= 0.5)
    }

    /// A lamp's blink, slow enough to be safe.
    pub fn blinks(self) -> bool {
        self.cycle(0.7, 0.0) < 0.6
    }
}

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// Between -1 and 1, once in each whole turn.
pub fn sway(turns: f32) -> f32 {
    libm::sinf(turns.fract() * TAU)
}

/// From 0 to 1, fast at first. `share` may lie outside that range.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// The opacity of a popup or a particle that has lived `share` of its life: whole, until it fades in the
/// last third.
pub fn fade_out(share: f32) -> f32 {
    (3.0 * (1.0 - share)).min(1.0)
}

/// From 0 to 1, gently at both ends. `share` may lie outside that range.
pub fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
