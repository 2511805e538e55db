//! Arithmetic on pixels. A pixel is 0xAARRGGBB with its colour multiplied by its alpha.

use glam::{IVec2, Vec2};

/// Two of a pixel's four channels, each with room to be multiplied.
const LANES: u32 = 0x00ff_00ff;

/// The pixel that holds a point, or one far off the screen if the point is farther still.
#[inline(always)]
pub fn holding(at: Vec2) -> IVec2 {
    const FARTHEST_PIXELS: f32 = 1e8;
    // Adding this leaves the nearest whole number in the low bits. `floor` is a call on x86-64, and far slower.
    const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
    const ALMOST_HALF: f64 = 0.499_999_9;
    let floor =
        |at: f32| (f64::from(at.clamp(-FARTHEST_PIXELS, FARTHEST_PIXELS)) - ALMOST_HALF + ROUNDER).to_bits();
    IVec2::new(floor(at.x) as i32, floor(at.y) as i32)
}

/// 0 to 1 as 0 to 256.
#[inline(always)]
pub const fn weight(amount: f32) -> u32 {
    (amount.clamp(0.0, 1.0) * 256.0 + 0.5) as i32 as u32
}

/// 0 to 255 as 0 to 256.
#[inline(always)]
pub const fn widen(byte: u32) -> u32 {
    byte.wrapping_add(byte >> 7)
}

// These use wrapping operations, which cannot wrap here, so that loops vectorise in test builds too.

#[inline(always)]
pub const fn scale(pixel: u32, weight: u32) -> u32 {
    ((pixel & LANES).wrapping_mul(weight) >> 8) & LANES | ((pixel >> 8) & LANES).wrapping_mul(weight) & !LANES
}

#[inline(always)]
pub const fn over(top: u32, bottom: u32) -> u32 {
    top.wrapping_add(scale(bottom, 256u32.wrapping_sub(top >> 24)))
}

#[inline(always)]
pub const fn lerp(from: u32, to: u32, weight: u32) -> u32 {
    let rest = 256u32.wrapping_sub(weight);
    let low = (from & LANES).wrapping_mul(rest).wrapping_add((to & LANES).wrapping_mul(weight));
    let high =
        ((from >> 8) & LANES).wrapping_mul(rest).wrapping_add(((to >> 8) & LANES).wrapping_mul(weight));
    (low >> 8) & LANES | high & !LANES
}

#[inline(always)]
pub const fn add(one: u32, other: u32) -> u32 {
    #[inline(always)]
    const fn add_lanes(one: u32, other: u32) -> u32 {
        let sum = (one & LANES).wrapping_add(other & LANES);
        let carry = sum & 0x0100_0100;
        (sum | carry.wrapping_sub(carry >> 8)) & LANES
    }
    add_lanes(one, other) | add_lanes(one >> 8, other >> 8) << 8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    #[test]
    fn anything_over_an_opaque_pixel_stays_opaque_and_in_range() {
        for alpha in 0..=255u8 {
            let veil = Color::WHITE.alpha(f32::from(alpha) / 255.0).pixel();
            let [result_alpha, red, green, blue] = over(veil, 0xffff_ffff).to_be_bytes();
            assert_eq!(result_alpha, 255);
            assert!(red >= 254 && red == green && green == blue, "alpha {alpha} gave {red}");
        }
    }

    #[test]
    fn a_point_is_in_the_pixel_at_or_before_it() {
        for at in [0.0, 0.5, 0.9999, 1.0, 2.5, -0.001, -1.0, -1.5, 70_000.99] {
            assert_eq!(holding(Vec2::new(at, -at)), Vec2::new(at, -at).floor().as_ivec2());
        }
        assert_eq!(holding(Vec2::new(f32::MAX, f32::MIN)), IVec2::new(100_000_000, -100_000_000));
    }

    #[test]
    fn light_adds_up_to_white_and_no_further() {
        assert_eq!(add(0xffc0_1080, 0x80c0_1090), 0xffff_20ff);
    }
}
