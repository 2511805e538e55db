//! Particles, and the ball's flight between the halves. Places are on the canvas.

use kit::pixel_art::{BLUE, GOLD, GREEN, small};
use kit::{Canvas, Color, Floating, HEIGHT, Paint, Rect, Style, Vec2, fade_out, libm, smooth, vec2};

use super::palette::ramp_of;
use super::pixels::{dot, stroke};
use super::scene::{STAGE_AREA, Scene};
use crate::rules::{Decor, Half};
use crate::stages::{FIELD_SIZE, TABLE_SIZE};

const POINTS: Style = small(BLUE.glint).centred();

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const GLINT_PIXELS: f32 = 18.0;
    const FLAME_PIXELS: f32 = 34.0;
    const BOLT_SWING_PIXELS: f32 = 14.0;
    let art = scene.art;
    for particle in &scene.game.effects.particles.live {
        let (at, age) = (particle.drawn_at(scene.view.blend), particle.progress());
        match particle.kind {
            Decor::Crumb(material) => {
                let ramp = ramp_of(material);
                dot(
                    canvas,
                    at,
                    if age < 0.6 { 2 } else { 1 },
                    if particle.life % 2 == 0 { ramp.light } else { ramp.base },
                );
            }
            Decor::Spark => dot(canvas, at, 1, GOLD.glint.mix(GOLD.dark, age)),
            Decor::Glint => {
                if scene.view.flashes {
                    canvas.draw_at(
                        &art.large_glow,
                        at,
                        Paint::LIGHT.tint(BLUE.light, 1.0).opacity(0.7 * (1.0 - age)),
                    );
                }
                for arm in [Vec2::X, Vec2::Y].map(|way| way * GLINT_PIXELS * (1.0 - age)) {
                    stroke(canvas, [at - arm, at + arm], 1, Color::WHITE);
                }
            }
            Decor::Ring => {
                canvas.draw_at(&art.rings[(age * 7.9) as usize], at, Paint::PLAIN.opacity(1.0 - age))
            }
            Decor::Points(_) if scene.view.is_too_small(POINTS) => {}
            Decor::Points(points) => {
                let fading = Paint::PLAIN.opacity(fade_out(age));
                canvas.draw_at(&POINTS.sprite(&format!("+{points}")), at, fading);
            }
            Decor::Fire => {
                let strength = (1.0 - age) * if scene.view.flashes { 1.0 } else { 0.3 };
                canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(GOLD.dark, 1.0).opacity(strength));
                canvas.draw_at(
                    &art.rings[(age * 7.9) as usize],
                    at,
                    Paint::PLAIN.tint(GOLD.light.mix(GOLD.dark, age), 1.0),
                );
                for way in (0..7u8).map(|flame| crate::stages::heading(f32::from(flame) * 51.0 + at.x)) {
                    dot(
                        canvas,
                        at + way * FLAME_PIXELS * age.sqrt(),
                        (6.0 * (1.0 - age)) as i32,
                        GOLD.glint.mix(GOLD.dark, age),
                    );
                }
            }
            Decor::Bolt => {
                let joint = |step: u8| {
                    vec2(
                        at.x + BOLT_SWING_PIXELS * libm::sinf(f32::from(step) * 2.4) * f32::from(step.min(1)),
                        at.y * (1.0 - f32::from(step) / 8.0),
                    )
                };
                for step in 0..8 {
                    stroke(
                        canvas,
                        [joint(step), joint(step + 1)],
                        if age < 0.5 { 2 } else { 1 },
                        GREEN.light,
                    );
                }
            }
        }
    }
}

/// On a phone, in the half's own places. Elsewhere they are among the particles.
pub(super) fn draw_large_points(scene: &Scene, canvas: &mut Canvas) {
    let half = scene.arena.half;
    if half != scene.game.arena.half || !scene.view.is_too_small(POINTS) {
        return;
    }
    let size = if half == Half::Table { TABLE_SIZE } else { FIELD_SIZE };
    let mut labels = Floating::new(scene.view, Rect::between(kit::IVec2::ZERO, size.as_ivec2()));
    for particle in &scene.game.effects.particles.live {
        if let Decor::Points(points) = particle.kind {
            let (at, opacity) = (particle.drawn_at(scene.view.blend), fade_out(particle.progress()));
            labels.draw(
                &format!("+{points}"),
                POINTS,
                at - half.corner(),
                Paint::PLAIN.opacity(opacity),
                canvas,
            );
        }
    }
}

/// `share` is from 0 to 1.
pub(super) fn draw_flight(scene: &Scene, from: Vec2, to: Vec2, share: f32, canvas: &mut Canvas) {
    const STREAKS: i32 = 40;
    const STREAK_PIXELS: f32 = 90.0;
    const PEAK_Y: f32 = -160.0;
    let rush = libm::sinf(share.clamp(0.0, 1.0) * std::f32::consts::PI);
    for streak in 0..STREAKS {
        let fall = (share * (2.0 + (streak % 3) as f32) + streak as f32 * 0.37).fract();
        let head = vec2((streak * 173 % STAGE_AREA.w) as f32, fall * (HEIGHT + 100) as f32);
        stroke(canvas, [head, head - Vec2::Y * STREAK_PIXELS * rush], 1, BLUE.glint.alpha(0.45 * rush));
    }
    let place = |share: f32| {
        let (share, peak) = (smooth(share), vec2(to.x, PEAK_Y));
        from.lerp(peak, share).lerp(peak.lerp(to, share), share)
    };
    for step in (0..14u8).map(f32::from) {
        scene.art.draw_glow(
            canvas,
            place(share - step * 0.012),
            GREEN.base.mix(BLUE.base, share),
            1.0 - step / 14.0,
        );
    }
    canvas.draw_at(scene.art.sprite("ball"), place(share), Paint::PLAIN);
}
