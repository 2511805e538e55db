//! The ship, its shots and the obstacles.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Clock, Color, Paint, Rect, Vec2, ticks, vec2};

use super::art::Art;
use super::palette::{BLUE, GOLD, STEEL};
use super::scene::Scene;
use crate::rules::{Hue, Obstacle, Power};

const RECOIL_PIXELS: f32 = 5.0;
const ENGINES: Vec2 = vec2(0.0, 24.0);
/// From an obstacle's centre to the jet under each of its feet.
const JETS: [Vec2; 2] = [vec2(-42.0, 26.0), vec2(42.0, 26.0)];
const SMOKE_FROM_DAMAGE: u8 = 5;
/// The shield pulses for this long before it goes.
const SHIELD_WARNING_TICKS: u32 = ticks(2.0);
/// Under three times a second, which is safe to look at.
const PULSE_SECONDS: f32 = 0.4;
const WING_GUNS: [Vec2; 2] = [vec2(-15.0, -10.0), vec2(17.0, -10.0)];

pub(super) fn draw_ship(scene: &Scene, canvas: &mut Canvas) {
    let (ship, powers, art) = (&scene.game.ship, &scene.game.powers, scene.art);
    if !ship.is_flying() {
        return;
    }
    let at = scene.place(ship.motion);
    let pulse = 0.6 + 0.3 * scene.clock.sway(PULSE_SECONDS, 0.0);
    let kicked = at + Vec2::Y * RECOIL_PIXELS * ship.recoil() * ship.recoil();
    let paint = if ship.grace > 0 { Paint::PLAIN.tint(BLUE.glint, 0.4).opacity(pulse) } else { Paint::PLAIN };
    draw_ship_body(art, kicked, scene.clock, paint, canvas);
    match powers.active() {
        Some(Power::Shield) => {
            let strength = if powers.ticks_left < SHIELD_WARNING_TICKS { pulse - 0.2 } else { 1.0 };
            canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(BLUE.dark, 1.0).opacity(0.7 * strength));
            canvas.draw_at(&art.bubble, at, Paint::PLAIN.opacity(strength));
        }
        Some(Power::DoubleShot) => {
            for gun in WING_GUNS {
                art.draw_glow(canvas, kicked + gun, Hue::Fire, pulse);
                canvas.draw_at(art.frame("star", 1), kicked + gun, Paint::PLAIN.tint(GOLD.light, 0.8));
            }
        }
        None => {}
    }
}

pub fn draw_ship_body(art: &Art, at: Vec2, clock: Clock, paint: Paint, canvas: &mut Canvas) {
    const FLAME_SECONDS: f32 = 0.12;
    art.draw_glow(canvas, at + ENGINES, Hue::Fire, 0.5);
    canvas.draw_at(art.frame("flame", clock.frame(FLAME_SECONDS, 0.0)), at + ENGINES, paint);
    canvas.draw_at(art.sprite("ship"), at, paint);
}

pub(super) fn draw_shots(scene: &Scene, canvas: &mut Canvas) {
    const TAIL_DY: i32 = 12;
    const TAIL_LENGTH: i32 = 34;
    const GLOW_LIFT: f32 = 4.0;
    let is_doubled = scene.game.powers.has(Power::DoubleShot);
    let (hue, ramp) = if is_doubled { (Hue::Fire, GOLD) } else { (Hue::Ship, BLUE) };
    for &shot in &scene.game.ship_shots {
        let at = scene.place(shot);
        let tail = Rect::new(0, TAIL_DY, ZOOM, TAIL_LENGTH);
        canvas.scrolled(at, |canvas| canvas.gradient(tail, ramp.base, ramp.dark.alpha(0.0)));
        scene.art.draw_glow(canvas, at - Vec2::Y * GLOW_LIFT, hue, 0.9);
        let paint = Paint::PLAIN.tint(GOLD.light, if is_doubled { 0.7 } else { 0.0 });
        canvas.draw_at(scene.art.sprite("shot-ship"), at, paint);
    }
}

pub(super) fn draw_obstacles(scene: &Scene, canvas: &mut Canvas) {
    for obstacle in &scene.game.obstacles {
        draw_obstacle(scene.art, obstacle, scene.clock, canvas);
    }
}

pub fn draw_obstacle(art: &Art, obstacle: &Obstacle, clock: Clock, canvas: &mut Canvas) {
    const BOB_WAVELENGTH: f32 = 700.0;
    const BOB_PIXELS: f32 = 1.4;
    const BOB_SECONDS: f32 = 2.6;
    const JET_LENGTH: i32 = 10;
    let lead = obstacle.at.x / BOB_WAVELENGTH;
    let at = obstacle.at + Vec2::Y * BOB_PIXELS * clock.sway(BOB_SECONDS, lead);
    for jet in JETS {
        art.draw_glow(canvas, at + jet, Hue::Ship, 0.7 + 0.15 * clock.sway(0.5, lead));
        let flame = Rect::around(0, 3, 2 * ZOOM, JET_LENGTH);
        canvas.scrolled(at + jet, |canvas| canvas.gradient(flame, Color::WHITE, BLUE.base.alpha(0.0)));
    }
    canvas.draw_at(&art.obstacles[usize::from(obstacle.damage)], at, Paint::PLAIN);
    for wisp in 0..2 * obstacle.damage.saturating_sub(SMOKE_FROM_DAMAGE - 1) {
        draw_smoke(at, wisp, clock, canvas);
    }
}

fn draw_smoke(obstacle: Vec2, wisp: u8, clock: Clock, canvas: &mut Canvas) {
    const LIFE_SECONDS: f32 = 1.5;
    const SOURCE_DX: f32 = 22.0;
    const DRIFT_PIXELS: f32 = 10.0;
    const RISE_PIXELS: f32 = 40.0;
    let (side, lead) = (if wisp.is_multiple_of(2) { -1.0 } else { 1.0 }, f32::from(wisp) * 0.37);
    let age = clock.cycle(LIFE_SECONDS, lead);
    let x = side * (SOURCE_DX + 2.0 * f32::from(wisp)) + DRIFT_PIXELS * age + 3.0 * clock.sway(0.9, lead);
    let at = (obstacle + vec2(x, -6.0 - RISE_PIXELS * age)).as_ivec2();
    let size = ZOOM * (1 + (age * 3.0) as i32);
    canvas.fill(Rect::around(at.x, at.y, size, size), GOLD.base.mix(STEEL.base, age * 3.0).alpha(1.0 - age));
}
