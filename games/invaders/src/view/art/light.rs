//! Glows, shock waves and the shield.

use kit::{Color, Sprite, ease_out, vec2};

use super::animation::Animation;
use super::pixels::{radial, zoomed};
use crate::view::palette::BLUE;

/// In pixels of the art, as are all sizes here.
const RING_RADIUS: f32 = 27.0;
const BUBBLE_RADIUS: f32 = 19.0;

pub fn glow(radius: i32) -> Sprite {
    zoomed(Sprite::glow(radius, Color::WHITE).image())
}

pub fn ring() -> Animation {
    Animation::new(10, |age| {
        let (radius, thickness) = (RING_RADIUS * ease_out(0.1 + age * 0.9), 2.4 - 1.8 * age);
        radial(RING_RADIUS as i32 + 1, |at| {
            if (radius - thickness..radius).contains(&at.length()) { Color::WHITE } else { Color::CLEAR }
        })
    })
}

pub fn bubble() -> Sprite {
    let towards_light = vec2(-0.6, -0.8);
    zoomed(&radial(BUBBLE_RADIUS as i32 + 3, |at| {
        let faces_light = at.normalize_or_zero().dot(towards_light);
        match BUBBLE_RADIUS - at.length() {
            ..-2.0 => Color::CLEAR,
            ..0.0 => BLUE.dark.alpha(0.35),
            ..1.0 if faces_light > 0.3 => BLUE.glint,
            ..1.0 => BLUE.light,
            ..2.0 => BLUE.base.alpha(0.7),
            3.0..4.2 if faces_light > 0.9 => Color::WHITE,
            ..5.0 => BLUE.base.alpha(0.28),
            _ => BLUE.base.alpha(0.12),
        }
    }))
}
