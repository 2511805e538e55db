//! The ships, their shots and the obstacles.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Clock, Color, Paint, Rect, Vec2, ticks, vec2};

use super::art::Art;
use super::palette::{BLUE, GOLD, SEAT_RAMPS, STEEL, ramp_of};
use super::scene::Scene;
use crate::rules::{Hue, Obstacle, Ship, ShipShot, WINGMAN, Weapon};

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

/// What the mode adds to a ship's look.
#[derive(Clone, Copy, Default)]
pub(super) struct Aura {
    /// The ticks that a shield has left.
    pub shield: Option<u32>,
    /// Of the light on its wing guns.
    pub guns: Option<Hue>,
}

pub(super) fn draw_ships(scene: &Scene, aura_of: impl Fn(&Ship) -> Aura, canvas: &mut Canvas) {
    for (seat, ship) in scene.field.ships.iter().enumerate().filter(|(_, ship)| ship.is_flying()) {
        draw_ship(scene, seat, ship, aura_of(ship), canvas);
    }
}

fn draw_ship(scene: &Scene, seat: usize, ship: &Ship, aura: Aura, canvas: &mut Canvas) {
    let (art, at) = (scene.art, scene.place(ship.motion));
    let pulse = 0.6 + 0.3 * scene.clock.sway(PULSE_SECONDS, 0.0);
    let kicked = at + Vec2::Y * RECOIL_PIXELS * ship.recoil() * ship.recoil();
    let paint = if ship.grace > 0 { Paint::PLAIN.tint(BLUE.glint, 0.4).opacity(pulse) } else { Paint::PLAIN };
    if ship.has_wingman {
        draw_ship_body(
            art,
            seat,
            kicked + WINGMAN,
            scene.clock,
            paint.tint(SEAT_RAMPS[seat].base, 0.35),
            canvas,
        );
    }
    draw_ship_body(art, seat, kicked, scene.clock, paint, canvas);
    if let Some(hue) = aura.guns {
        for gun in WING_GUNS {
            art.draw_glow(canvas, kicked + gun, hue, pulse);
            canvas.draw_at(art.frame("star", 1), kicked + gun, Paint::PLAIN.tint(ramp_of(hue).light, 0.8));
        }
    }
    if let Some(ticks_left) = aura.shield {
        let strength = if ticks_left < SHIELD_WARNING_TICKS { pulse - 0.2 } else { 1.0 };
        canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(BLUE.dark, 1.0).opacity(0.7 * strength));
        canvas.draw_at(&art.bubble, at, Paint::PLAIN.opacity(strength));
    }
}

pub fn draw_ship_body(art: &Art, seat: usize, at: Vec2, clock: Clock, paint: Paint, canvas: &mut Canvas) {
    const FLAME_SECONDS: f32 = 0.12;
    art.draw_glow(canvas, at + ENGINES, Hue::Fire, 0.5);
    canvas.draw_at(art.frame("flame", clock.frame(FLAME_SECONDS, 0.0)), at + ENGINES, paint);
    canvas.draw_at(art.in_colours_of(seat, "ship"), at, paint);
}

/// `are_golden` while a power or a fever speeds them up.
pub(super) fn draw_shots(scene: &Scene, are_golden: bool, canvas: &mut Canvas) {
    scene.field.ship_shots.iter().for_each(|shot| draw_shot(scene, shot, are_golden, canvas));
}

fn draw_shot(scene: &Scene, shot: &ShipShot, is_golden: bool, canvas: &mut Canvas) {
    const TAIL_DY: i32 = 12;
    const TAIL_LENGTH: i32 = 34;
    const RAIL_LENGTH: i32 = 220;
    const GLOW_LIFT: f32 = 4.0;
    let (art, at) = (scene.art, scene.place(shot.motion));
    let hue = shot.weapon.map_or(if is_golden { Hue::Fire } else { Hue::Ship }, Hue::Weapon);
    let ramp = ramp_of(hue);
    let tail = match shot.weapon {
        Some(Weapon::Rail) => {
            let flown = scene.field.ships[shot.seat].muzzle().y - at.y;
            Rect::new(-ZOOM, 0, 3 * ZOOM, RAIL_LENGTH.min(flown as i32))
        }
        _ => Rect::new(0, TAIL_DY, ZOOM, TAIL_LENGTH),
    };
    canvas.scrolled(at, |canvas| canvas.gradient(tail, ramp.base, ramp.dark.alpha(0.0)));
    art.draw_glow(canvas, at - Vec2::Y * GLOW_LIFT, hue, 0.9);
    match shot.weapon {
        Some(weapon) => canvas.draw_at(art.sprite(&format!("shot-{}", weapon.id())), at, Paint::PLAIN),
        None => {
            let paint = Paint::PLAIN.tint(GOLD.light, if is_golden { 0.7 } else { 0.0 });
            canvas.draw_at(art.in_colours_of(shot.seat, "shot-ship"), at, paint);
        }
    }
}

pub(super) fn draw_obstacles(scene: &Scene, canvas: &mut Canvas) {
    for obstacle in &scene.field.obstacles {
        draw_obstacle(scene.art, obstacle, scene.clock, canvas);
    }
}

pub fn draw_obstacle(art: &Art, obstacle: &Obstacle, clock: Clock, canvas: &mut Canvas) {
    const BOB_WAVELENGTH: f32 = 700.0;
    const BOB_PIXELS: f32 = 1.4;
    const BOB_SECONDS: f32 = 2.6;
    const PLATED_TINT: f32 = 0.35;
    const JET_LENGTH: i32 = 10;
    let lead = obstacle.at.x / BOB_WAVELENGTH;
    let at = obstacle.at + Vec2::Y * BOB_PIXELS * clock.sway(BOB_SECONDS, lead);
    for jet in JETS {
        art.draw_glow(canvas, at + jet, Hue::Ship, 0.7 + 0.15 * clock.sway(0.5, lead));
        let flame = Rect::around(0, 3, 2 * ZOOM, JET_LENGTH);
        canvas.scrolled(at + jet, |canvas| canvas.gradient(flame, Color::WHITE, BLUE.base.alpha(0.0)));
    }
    let paint = Paint::PLAIN.tint(GOLD.base, if obstacle.is_plated { PLATED_TINT } else { 0.0 });
    canvas.draw_at(&art.obstacles[usize::from(obstacle.damage)], at, paint);
    for wisp in 0..2 * obstacle.damage.saturating_sub(SMOKE_FROM_DAMAGE - 1) {
        draw_smoke(at, wisp, clock, canvas);
    }
}

pub(super) fn draw_smoke(obstacle: Vec2, wisp: u8, clock: Clock, canvas: &mut Canvas) {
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
