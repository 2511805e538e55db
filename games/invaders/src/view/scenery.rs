//! The backdrop, and what twinkles in it.

use kit::{Canvas, Clock, IVec2, Paint, Rect, vec2};

use super::art::{Art, Sky};
use super::palette::INK;
use super::scene::Scene;
use crate::rules::{GROUND_Y, Hue, Kind};

/// All above the formation, where none can be taken for a shot.
const BRIGHT_STARS: [(i32, i32); 6] = [(214, 62), (392, 84), (560, 58), (724, 70), (934, 66), (24, 58)];
const LAMP_Y: f32 = GROUND_Y - 29.0;
/// One sky gives way to the next through darkness.
pub(super) const FADE_SECONDS: f32 = 0.45;

/// It is dark within [`FADE_SECONDS`] of a change of sky, which is `seconds_from_dark` away.
pub(super) fn draw(scene: &Scene, sky: Sky, seconds_from_dark: f32, canvas: &mut Canvas) {
    let shake = scene.field.effects.shake.offset(scene.view);
    if shake != IVec2::ZERO {
        // Fills the edges that the shake uncovers.
        canvas.draw(scene.art.sky(sky), 0, 0);
    }
    canvas.shifted(shake, |canvas| draw_scenery(scene.art, sky, scene.clock, canvas));
    let darkness = (1.0 - seconds_from_dark / FADE_SECONDS).clamp(0.0, 1.0);
    canvas.fill(Rect { h: GROUND_Y as i32, ..Rect::SCREEN }, INK.alpha(darkness));
}

pub fn draw_scenery(art: &Art, sky: Sky, clock: Clock, canvas: &mut Canvas) {
    const TWINKLE_SECONDS: f32 = 2.3;
    const LAMP_SECONDS: f32 = 2.0;
    const LAMP_WAVELENGTH: f32 = 300.0;
    canvas.draw(art.sky(sky), 0, 0);
    if !matches!(sky, Sky::Mothership | Sky::Storm | Sky::Hive) {
        for (star, (x, y)) in BRIGHT_STARS.into_iter().enumerate() {
            let shine = clock.sway(TWINKLE_SECONDS + 0.4 * star as f32, 0.37 * star as f32);
            let paint = Paint::LIGHT.opacity(0.45 + 0.25 * shine);
            canvas.draw_with(art.frame("star", usize::from(shine > 0.4)), x, y, paint);
        }
    }
    for x in Sky::towers() {
        let shine = clock.sway(LAMP_SECONDS, x as f32 / LAMP_WAVELENGTH).max(0.0);
        art.draw_glow(canvas, vec2(x as f32 + 1.0, LAMP_Y), Hue::Enemy(Kind::Lancer), 0.7 * shine);
    }
}
