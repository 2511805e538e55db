//! His shots, and the "!" that warns of an attack.

use kit::{Canvas, Paint, Vec2, sway, vec2};

use super::missiles::draw_missile;
use super::scene::Scene;
use crate::rules::{Ammo, Area, BEAM_TICKS, Boss, Enemy, Mood, Shot, TILE};

pub fn draw_shots(scene: &Scene, canvas: &mut Canvas) {
    const ALERT_LIFT: f32 = 14.0;
    let world = scene.world;
    world.shots.iter().for_each(|shot| draw_shot(scene, shot, canvas));
    world.missiles.iter().for_each(|missile| draw_missile(scene, missile, canvas));
    let enemies = world.enemies.iter().filter(|enemy| enemy.mood == Mood::Warn).map(Enemy::area);
    for area in enemies.chain(world.boss.iter().filter(|boss| boss.is_warning()).map(over_floor)) {
        let over = vec2(area.centre().x, area.min.y - ALERT_LIFT + 2.0 * sway(scene.seconds * 3.0));
        canvas.draw_at(scene.sprite("alert"), over, Paint::PLAIN);
    }
}

fn draw_shot(scene: &Scene, shot: &Shot, canvas: &mut Canvas) {
    const MUZZLE_DX: i32 = 22;
    const LONGEST_BEAM: f32 = 2000.0;
    const BEAM_PIECE_PIXELS: usize = 32;
    let paint = Paint::PLAIN.flip_x(shot.velocity.x < 0.0);
    let sprite = match shot.ammo {
        // Until then it is inside the barrel.
        Ammo::Base if shot.age < 2 => return,
        Ammo::Base => scene.sprite("shot-base"),
        Ammo::Sine => scene.frame("shot-sine", 2, 15.0),
        Ammo::Waterfall => scene.frame("shot-waterfall", 2, 15.0),
        Ammo::Laser => {
            let paint = paint.opacity(2.0 - 2.0 * f32::from(shot.age) / f32::from(BEAM_TICKS));
            let along =
                |pixels: i32| shot.at + Vec2::X * shot.velocity.x.signum() * (MUZZLE_DX + pixels) as f32;
            for pixels in (0..shot.velocity.x.abs().min(LONGEST_BEAM) as i32).step_by(BEAM_PIECE_PIXELS) {
                canvas.draw_at(scene.frame("shot-laser", 2, 20.0), along(pixels), paint);
            }
            return canvas.draw_at(scene.sprite("laser-head"), along(0), paint);
        }
    };
    canvas.draw_at(sprite, scene.flying(shot.at, shot.velocity), paint);
}

/// The Sexton warns from under the floor too.
fn over_floor(boss: &Boss) -> Area {
    let area = boss.area();
    Area { min: vec2(area.min.x, area.min.y.min(boss.floor - TILE)), ..area }
}
