//! What shows while a screen's art is being made: the last screen darkens, and a ring of bulbs chases round.

use std::f32::consts::TAU;

use kit::{Canvas, Color, HEIGHT, Rect, Vec2, WIDTH, smooth, vec2};

/// A shorter wait shows nothing but the last screen.
const UNSEEN_SECONDS: f32 = 0.05;
const DARKENING_SECONDS: f32 = 0.25;
const DARKNESS: Color = Color::hex(0x07061a);
const DEEPEST_DARKNESS: f32 = 0.7;
const BULB: Color = Color::hex(0xffe14d);
const BULBS: u8 = 10;
const BULB_RADIUS: f32 = 4.5;
const RING_RADIUS: f32 = 24.0;
const TURNS_A_SECOND: f32 = 1.4;

pub(super) fn is_seen(seconds: f32) -> bool {
    seconds > UNSEEN_SECONDS
}

pub(super) fn draw(seconds: f32, canvas: &mut Canvas) {
    let shown = smooth((seconds - UNSEEN_SECONDS) / DARKENING_SECONDS);
    canvas.fill(Rect::SCREEN, DARKNESS.alpha(DEEPEST_DARKNESS * shown));
    let centre = vec2(WIDTH as f32, HEIGHT as f32) / 2.0;
    for place in (0..BULBS).map(|bulb| f32::from(bulb) / f32::from(BULBS)) {
        let light = (place - seconds * TURNS_A_SECOND).rem_euclid(1.0);
        canvas.disc(
            centre + Vec2::from_angle(TAU * place) * RING_RADIUS,
            BULB_RADIUS,
            BULB.alpha(light * shown),
        );
    }
}
