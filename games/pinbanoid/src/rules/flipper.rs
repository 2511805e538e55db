//! A flipper's stroke. It gathers speed like a solenoid, so the ball rides it and leaves by where it lay.

use serde::{Deserialize, Serialize};

use crate::stages::FLIPPER_SWING_RADIANS;

/// Radians a second. With the spin-up, the stroke takes 40 ms.
const RISE_SPEED: f32 = 28.0;
const SPIN_UP_SECONDS: f32 = 0.013;
/// A coil's field takes this long to die away, and only then does the spring pull the flipper down.
const RELEASE_SECONDS: f32 = 0.035;
/// Radians a second. The dying field drives it no faster, so a tap that ends in mid-stroke is a weak shot.
const COASTING_SPEED: f32 = 6.0;
const FALL_SECONDS: f32 = 0.115;
const FALL_ACCELERATION: f32 = 2.0 * FLIPPER_SWING_RADIANS / (FALL_SECONDS * FALL_SECONDS);
/// A ball that lands this soon after the top of the stroke is stopped dead: a live catch.
const SETTLING_SECONDS: f32 = 0.07;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flipper {
    /// Radians over its rest.
    pub raised: f32,
    /// A tick ago.
    pub before: f32,
    /// Radians a second, upwards.
    pub speed: f32,
    pub is_held: bool,
    /// Seconds for which it still gives way after a stroke.
    #[serde(default)]
    pub settling: f32,
    /// Seconds for which the coil still holds it after the button is let go.
    #[serde(default)]
    pub releasing: f32,
    /// Ticks for which the virus's spit holds it down.
    #[serde(default)]
    pub gummed: u32,
}

impl Flipper {
    #[inline]
    pub fn swing(&mut self, seconds: f32) {
        self.releasing = if self.is_held { RELEASE_SECONDS } else { (self.releasing - seconds).max(0.0) };
        self.speed = if self.is_held {
            (self.speed.max(0.0) + RISE_SPEED / SPIN_UP_SECONDS * seconds).min(RISE_SPEED)
        } else if self.releasing > 0.0 {
            self.speed.min(COASTING_SPEED)
        } else {
            self.speed.min(0.0) - FALL_ACCELERATION * seconds
        };
        self.settling = if self.is_up() { (self.settling - seconds).max(0.0) } else { SETTLING_SECONDS };
        let free = self.raised + self.speed * seconds;
        self.raised = free.clamp(0.0, FLIPPER_SWING_RADIANS);
        if self.raised != free {
            self.speed = 0.0;
        }
    }

    /// Works its button for one tick, and gives whether that changed.
    pub fn hold(&mut self, is_pressed: bool) -> bool {
        self.gummed = self.gummed.saturating_sub(1);
        let was_held = std::mem::replace(&mut self.is_held, is_pressed && self.gummed == 0);
        was_held != self.is_held
    }

    pub fn is_up(&self) -> bool {
        self.raised >= FLIPPER_SWING_RADIANS
    }
}
