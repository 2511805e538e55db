//! Sprites that are computed: flippers at each angle, arrows at each heading, rings and the holes' swirl.

use std::f32::consts::TAU;

use kit::pixel_art::{INK, NIGHT, PINK, RED, STEEL, VIOLET};
use kit::{Bitmap, Color, Sprite, Vec2, libm};

use crate::stages::{
    BLOCK_HALF, CELL, FLIPPER_LENGTH, FLIPPER_SWING_RADIANS, LARGE_BLOCK_HALF, Mount, heading,
};
use crate::view::pixels::zoomed;

/// A square picture, shaded by each pixel's offset from its middle, in pixels of the art.
fn radial(radius: i32, shade: impl Fn(Vec2) -> Color) -> Sprite {
    let offset = |x, y| kit::ivec2(x - radius, y - radius).as_vec2() + 0.5;
    zoomed(&Bitmap::from_fn(2 * radius, 2 * radius, |x, y| shade(offset(x, y)).pixel()))
}

/// From the very shape that the ball meets. `stroke` is from 0 at rest to 1.
pub fn flipper(mount: &Mount, stroke: f32) -> Sprite {
    let axis = mount.axis(stroke * FLIPPER_SWING_RADIANS);
    radial((FLIPPER_LENGTH / CELL) as i32 + 3, |at| {
        let touch = mount.touch(axis, mount.pivot + at * CELL);
        match touch.gap {
            2.2.. => Color::CLEAR,
            0.2.. => INK,
            -2.2.. if touch.normal.y < -0.3 => RED.light,
            -2.2.. => RED.base.mix(RED.dark, touch.normal.y),
            _ if at.length() < 1.0 => STEEL.dark,
            -4.0.. if touch.normal.y > 0.3 => STEEL.glint,
            _ => Color::WHITE,
        }
    })
}

pub fn arrows() -> Vec<Sprite> {
    let arrow = |way: Vec2| {
        radial(7, |at| {
            let (ahead, aside) = (at.dot(way), at.perp_dot(way).abs());
            let is_inside = aside < 4.6 && (0.4..4.4).contains(&(ahead + aside));
            if is_inside { Color::WHITE } else { Color::CLEAR }
        })
    };
    (0..24).map(|step| arrow(heading(step as f32 * 15.0))).collect()
}

pub fn inserts() -> Vec<[Sprite; 2]> {
    let insert = |way: Vec2, rim: f32| {
        radial(10, |at| {
            let (ahead, aside) = (at.dot(way), at.perp_dot(way).abs());
            let is_in_head = ahead > -1.0 - rim && ahead + 1.5 * aside < 6.0 + 1.9 * rim;
            let is_inside = is_in_head || (-6.0 - rim..0.0).contains(&ahead) && aside < 1.8 + rim;
            if is_inside { Color::WHITE } else { Color::CLEAR }
        })
    };
    (0..24).map(|step| [1.1, 0.0].map(|rim| insert(heading(step as f32 * 15.0), rim))).collect()
}

/// At the size of a level set's blocks, with its middle repeated.
pub fn enlarged_block(small: &Bitmap) -> Sprite {
    let more = (2.0 * (LARGE_BLOCK_HALF - BLOCK_HALF) / CELL).as_ivec2();
    let source = |place: i32, size: i32, more: i32| {
        if place < (size + more) / 2 + 1 { place.min(size - 3) } else { (place - more).max(2) }
    };
    zoomed(&Bitmap::from_fn(small.width() + more.x, small.height() + more.y, |x, y| {
        small.pixel(source(x, small.width(), more.x), source(y, small.height(), more.y))
    }))
}

pub fn rings() -> Vec<Sprite> {
    let ring = |age: f32| {
        let (radius, thickness) = (8.0 + 14.0 * age.sqrt(), 2.2 - 1.5 * age);
        radial(23, |at| {
            if (radius - thickness..radius).contains(&at.length()) { Color::WHITE } else { Color::CLEAR }
        })
    };
    (0..8).map(|frame| ring(frame as f32 / 8.0)).collect()
}

pub fn vortex() -> Vec<Sprite> {
    let frame = |turn: f32| {
        radial(11, |at| {
            let arm = (libm::atan2f(at.y, at.x) / TAU * 3.0 + at.length() / 4.0 + turn).rem_euclid(1.0);
            match at.length() {
                10.5.. => Color::CLEAR,
                9.5.. => INK,
                8.3.. if at.x + at.y < 0.0 => STEEL.glint,
                8.3.. => STEEL.base,
                6.0.. if arm < 0.35 => PINK.light,
                3.5.. if arm < 0.5 => VIOLET.base,
                5.0.. => VIOLET.dark.mix(NIGHT, 0.5),
                _ => INK,
            }
        })
    };
    (0..8).map(|step| frame(step as f32 / 8.0)).collect()
}
