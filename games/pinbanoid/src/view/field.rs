//! What moves on the paddle's field. Places are the field's own.

use kit::pixel_art::{BLUE, GREEN, INK, RED, STEEL};
use kit::{Canvas, Color, Paint, Rect, Vec2, vec2};

use super::palette::{TEAL, THEME};
use super::pixels::{dot, stroke};
use super::scene::Scene;
use super::{banners, parts, pieces, virus};
use crate::controls::{LAUNCH, LEFT, RIGHT};
use crate::rules::{Hold, PADDLE_Y, SHIELD_Y};
use crate::stages::{Capsule, FIELD_SIZE};

const PADDLE_HEIGHT: i32 = 14;
const CAP_WIDTH: i32 = 12;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const SHIELD_RIPPLE_SECONDS: f32 = 0.8;
    const SHIELD_WAVELENGTH: f32 = 64.0;
    /// From the field's top right corner.
    const LEAVE_HINT: kit::IVec2 = kit::ivec2(156, 348);
    const LASER_LENGTH: f32 = 12.0;
    let (art, arena) = (scene.art, scene.arena);
    let x = arena.paddle.before + (arena.paddle.x - arena.paddle.before) * scene.view.blend;
    canvas.unread(|canvas| parts::draw(scene, canvas));
    virus::draw_glitch(scene, canvas);
    pieces::draw_blocks(scene, canvas);
    virus::draw(scene, canvas);
    super::decor::draw_large_points(scene, canvas);
    if arena.pickups.has_shield {
        for x in (4..FIELD_SIZE.x as i32).step_by(8).map(|x| x as f32) {
            dot(
                canvas,
                vec2(x, SHIELD_Y + 2.0 * scene.clock.sway(SHIELD_RIPPLE_SECONDS, x / SHIELD_WAVELENGTH)),
                2,
                TEAL.light,
            );
        }
    }
    for laser in &arena.pickups.lasers {
        art.draw_glow(canvas, *laser, RED.base, 0.8);
        stroke(canvas, [*laser, *laser + Vec2::Y * LASER_LENGTH], 2, RED.light);
    }
    canvas.scrolled(Vec2::X * x, |canvas| draw_paddle(scene, canvas));
    for (pickup, at) in arena.pickups.capsules(scene.view.blend) {
        art.draw_glow(canvas, at, if pickup.is_curse() { RED.base } else { Color::WHITE }, 0.5);
        art.draw_standing(canvas, art.sprite(&format!("capsule-{}", pickup.id())), at, Paint::PLAIN);
    }
    draw_serve(scene, canvas);
    if scene.game.may_leave_field() && scene.shows_hints() {
        let (key, label) = (scene.key(LAUNCH), scene.view.tr("hint-leave"));
        banners::draw_hint(key, &label, FIELD_SIZE.x as i32 + LEAVE_HINT.x, LEAVE_HINT.y, canvas);
    }
    pieces::draw_balls(scene, false, canvas);
    virus::draw_spit(scene, canvas);
}

/// With its middle at an x of zero.
fn draw_paddle(scene: &Scene, canvas: &mut Canvas) {
    const JET_DY: f32 = 10.0;
    const JET_SECONDS: f32 = 0.4;
    let arena = scene.arena;
    let (half, sunk) = (arena.paddle_half_width() as i32, i32::from(arena.paddle.recoil.min(8)) / 3 * 2);
    let body = Rect::new(-half, PADDLE_Y as i32 + sunk, 2 * half, PADDLE_HEIGHT - 2);
    let ends = [body.x, body.right() - CAP_WIDTH].map(|x| Rect { x, w: CAP_WIDTH, ..body });
    for cap in ends {
        let jet = cap.centre().as_vec2() + Vec2::Y * JET_DY;
        scene.art.draw_glow(canvas, jet, BLUE.base, 0.8);
        stroke(
            canvas,
            [jet, jet + Vec2::Y * (4.0 + 2.0 * scene.clock.sway(JET_SECONDS, 0.0))],
            2,
            BLUE.light,
        );
        if arena.pickups.has(Capsule::Laser) {
            canvas.fill(Rect::new(cap.x + 2, cap.y - 10, 8, 10), INK);
            canvas.fill(Rect::new(cap.x + 4, cap.y - 8, 4, 8), STEEL.glint);
        }
    }
    THEME.plate(canvas, body.inset(-2), INK);
    let core = Rect::around(body.centre().x, body.centre().y, half / 4 * 2, body.h - 4);
    let middle = Rect::new(body.x + CAP_WIDTH + 2, body.y, body.w - 2 * CAP_WIDTH - 4, body.h);
    let chrome = super::palette::Ramp { base: STEEL.light, light: Color::WHITE, dark: STEEL.base, ..STEEL };
    let light = if arena.pickups.has(Capsule::Catch) { GREEN } else { TEAL };
    let caps = if arena.is_reversed() { GREEN } else { RED };
    for (area, ramp) in [(ends[0], caps), (ends[1], caps), (middle, chrome), (core, light)] {
        THEME.plate(canvas, area, ramp.dark);
        THEME.plate(canvas, Rect { h: area.h - 4, ..area }, ramp.base);
        canvas.fill(Rect::new(area.x + 2, area.y + 2, area.w - 4, 2), ramp.light);
    }
    if arena.pickups.has(Capsule::Freeze) {
        canvas.draw_at(scene.art.sprite("goo"), body.centre().as_vec2(), Paint::PLAIN);
    }
}

/// A waiting ball shows where it will go, and what serves it.
fn draw_serve(scene: &Scene, canvas: &mut Canvas) {
    const AIM_STEP_SECONDS: f32 = 0.5;
    const AIM_DOT_PITCH: f32 = 12.0;
    /// Over the ball and the dots of its aim, and under the lowest blocks.
    const HINTS_Y: i32 = PADDLE_Y as i32 - 106;
    const HINT_DX: i32 = 120;
    let (arena, view) = (scene.arena, scene.view);
    let mut is_waiting = false;
    for ball in &arena.balls {
        let Some(Hold::Paddle { offset }) = ball.hold else { continue };
        let from = ball.before.lerp(ball.at, view.blend);
        for step in (1..6u8).map(|step| f32::from(step) + scene.clock.cycle(AIM_STEP_SECONDS, 0.0)) {
            let at = from + arena.aim(offset).normalize_or_zero() * AIM_DOT_PITCH * step;
            dot(canvas, at, 2, TEAL.light.alpha(1.0 - step / 7.0));
        }
        is_waiting = true;
    }
    if !is_waiting || !scene.shows_hints() || arena.pickups.has(Capsule::Catch) {
        return;
    }
    let (middle, seat) = (FIELD_SIZE.x as i32 / 2, scene.game.seat.into());
    let steer = match view.seat_wording(seat) {
        kit::Wording::Touch => "← →".to_owned(),
        _ => format!("{} / {}", scene.key(LEFT), scene.key(RIGHT)),
    };
    banners::draw_hint(&steer, &view.seat_tr(seat, "hint-move"), middle - HINT_DX, HINTS_Y, canvas);
    banners::draw_hint(scene.key(LAUNCH), &view.tr("hint-serve"), middle + HINT_DX, HINTS_Y, canvas);
}
