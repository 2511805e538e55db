//! All that flies, and the "!" that warns of it.

use kit::{Canvas, Paint, Rect, Vec2, seconds, sway, vec2};

use super::palette::{BLOOD, BONE};
use super::scene::Scene;
use crate::rules::{
    Ammo, BEAM_TICKS, BLAST_TICKS, Boss, Enemy, Missile, MissileKind, Mood, Shot, Stance, TILE,
};

pub fn draw_shots(scene: &Scene, canvas: &mut Canvas) {
    const ALERT_LIFT: f32 = 14.0;
    let world = scene.world;
    world.shots.iter().for_each(|shot| draw_shot(scene, shot, canvas));
    world.missiles.iter().for_each(|missile| draw_missile(scene, missile, canvas));
    let enemies = world.enemies.iter().filter(|enemy| enemy.mood == Mood::Warn).map(Enemy::area);
    for area in enemies.chain(world.boss.iter().filter(|boss| boss.stance == Stance::Warn).map(Boss::area)) {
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

fn draw_missile(scene: &Scene, missile: &Missile, canvas: &mut Canvas) {
    const SHOCKWAVE_DY: f32 = 12.0;
    const SPIN_RADIANS_A_SECOND: f32 = 14.0;
    let (at, beat) = (scene.flying(missile.at, missile.velocity), missile.age / 6 % 2);
    let paint = Paint::PLAIN.flip_x(missile.velocity.x < 0.0);
    let own = |part: &str| format!("{}-{part}", scene.world.boss.map_or("", |boss| boss.kind.id()));
    let (name, spins) = match missile.kind {
        MissileKind::Drip => return canvas.draw_at(scene.sprite("drip"), at, paint),
        MissileKind::Blast if missile.age == 0 => {
            return canvas.draw_at(scene.frame("bomb", 2, 6.0), missile.at, paint);
        }
        MissileKind::Blast => {
            return canvas.draw_at(
                scene.sprite(&format!("blast-{}", (missile.age / (BLAST_TICKS / 4)).min(3))),
                at,
                paint,
            );
        }
        MissileKind::Lobbed => (own("lobbed"), false),
        MissileKind::Rained => (own("rained"), false),
        MissileKind::Thrown => (own("thrown"), true),
        MissileKind::Bouncer => (own("bouncer"), true),
        MissileKind::Fork => return canvas.draw_at(scene.sprite("fork"), at, paint),
        MissileKind::Spit => return canvas.draw_at(scene.sprite("spit"), at, paint),
        MissileKind::Shockwave => {
            return canvas.draw_at(scene.frame("shockwave", 2, 12.0), at + Vec2::Y * SHOCKWAVE_DY, paint);
        }
        MissileKind::Bile => (format!("glutton-bile-{beat}"), false),
        MissileKind::Rock => ("glutton-rock".to_owned(), true),
        MissileKind::Cleaver => ("chef-cleaver".to_owned(), true),
        MissileKind::Soup => (format!("chef-soup-{beat}"), false),
        MissileKind::Orb => (format!("mother-orb-{beat}"), false),
        MissileKind::Tear => ("mother-tear".to_owned(), false),
        MissileKind::Slipper => (own("slipper"), true),
        MissileKind::Wail => ("mother-wail".to_owned(), false),
    };
    let Some(sprite) = scene.art.bosses.get(&name) else { return };
    if missile.delay > 0 {
        // What is about to fall shows its way down.
        let streak = Rect::new(
            at.x as i32 - 8,
            at.y as i32,
            16,
            if missile.velocity == Vec2::ZERO { 9 * TILE as i32 } else { 0 },
        );
        canvas.fill(streak, BLOOD.mix(BONE, 0.5).alpha(0.18));
        return canvas.draw_at(sprite, at + Vec2::X * 2.0 * sway(missile.delay as f32 / 6.0), paint);
    }
    canvas.draw_turned(
        sprite,
        at,
        Vec2::ONE,
        if spins { seconds(missile.age) * SPIN_RADIANS_A_SECOND } else { 0.0 },
        paint,
    );
}
