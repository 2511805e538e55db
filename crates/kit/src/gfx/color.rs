use serde::{Deserialize, Serialize};

use super::pixel::{lerp, scale, weight, widen};

/// 0xAARRGGBB, not multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Color(u32);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0);
    pub const CLEAR: Self = Self(0);

    /// An opaque 0xRRGGBB.
    pub const fn hex(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([255, red, green, blue]))
    }

    /// The same colour at an opacity from 0 to 1.
    pub const fn alpha(self, opacity: f32) -> Self {
        Self(self.0 & 0xff_ffff | ((opacity * 255.0 + 0.5) as u8 as u32) << 24)
    }

    /// From this colour at 0 to `other` at 1.
    #[inline]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(lerp(self.0, other.0, weight(amount)))
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// From 0 to 1.
    #[inline]
    pub const fn opacity(self) -> f32 {
        (self.0 >> 24) as f32 / 255.0
    }

    /// As a bitmap stores it.
    #[inline]
    pub const fn pixel(self) -> u32 {
        scale(self.0, widen(self.0 >> 24)) & 0xff_ffff | self.0 & 0xff00_0000
    }
}
