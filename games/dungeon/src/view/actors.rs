//! Enemies, bosses and all that flies.

use kit::{Canvas, Color, Paint, Rect, Vec2, seconds, sway, vec2};

use super::palette::{BLOOD, INK};
use super::scene::{Scene, frame};
use crate::rules::{
    Ammo, BEAM_TICKS, Boss, BossKind, Enemy, Kind, Missile, MissileKind, Mood, Pattern, Shot, Stance, TILE,
};

pub fn draw_foes(scene: &Scene, canvas: &mut Canvas) {
    if let Some(boss) = &scene.world.boss {
        draw_boss(scene, boss, canvas);
    }
    for enemy in scene.world.enemies.iter().filter(|enemy| scene.sees(enemy.at)) {
        draw_enemy(scene, enemy, canvas);
    }
}

fn draw_enemy(scene: &Scene, enemy: &Enemy, canvas: &mut Canvas) {
    const HOVER_PIXELS: f32 = 3.0;
    const LEAST_HEALTH_FOR_A_BAR: u16 = 60;
    const BAR_LIFT: i32 = 12;
    const BAR_WIDTH: i32 = 38;
    const BAR_HEIGHT: i32 = 6;
    let (id, kind, age) = (enemy.species.id(), enemy.species.kind, u32::from(enemy.age));
    let name = match enemy.mood {
        Mood::Warn => format!("{id}-warn-{}", age / 5 % 2),
        Mood::Attack if matches!(kind, Kind::Cook | Kind::Butcher) => {
            format!("{id}-attack-{}", (age / 6).min(1))
        }
        Mood::Attack => format!("{id}-attack-{}", age / 6 % 2),
        Mood::Roam | Mood::Rest => {
            format!("{id}-move-{}", age / if kind == Kind::Butcher { 8 } else { 5 } % 6)
        }
    };
    let (feet, height) = (scene.between(enemy.before, enemy.at), enemy.species.size().y);
    let hover = if kind == Kind::Flyer { HOVER_PIXELS * sway(scene.seconds) - height / 2.0 } else { 0.0 };
    let paint = Paint::PLAIN.flip_x(enemy.faces_left).tint(Color::WHITE, f32::from(enemy.flash.min(4)) * 0.2);
    canvas.draw_at(scene.sprite(&name), feet + Vec2::Y * hover, paint);
    if enemy.health < enemy.species.health() && enemy.species.health() >= LEAST_HEALTH_FOR_A_BAR {
        let bar = Rect::around(0, -height as i32 - BAR_LIFT, BAR_WIDTH, BAR_HEIGHT);
        let left = 36 * i32::from(enemy.health) / i32::from(enemy.species.health());
        canvas.fill_at(bar, feet, INK);
        canvas.fill_at(Rect { w: left, ..bar.inset(1) }, feet, BLOOD);
    }
}

/// All that shows of an enemy in the dark.
pub fn draw_eyes(scene: &Scene, canvas: &mut Canvas) {
    const LIT_PIXELS: f32 = 230.0;
    const EYES_DX: f32 = 6.0;
    let unlit = |enemy: &&Enemy| scene.sees(enemy.at) && enemy.at.distance(scene.hero_at()) > LIT_PIXELS;
    for enemy in scene.world.enemies.iter().filter(unlit) {
        let head = scene.between(enemy.before, enemy.at)
            + vec2(enemy.facing() * EYES_DX, -0.7 * enemy.species.size().y);
        canvas.draw_at(scene.sprite("night-eyes"), head, Paint::PLAIN);
    }
}

fn boss_pose(boss: &Boss) -> String {
    let attack = match (boss.kind, boss.pattern()) {
        (BossKind::Glutton, Pattern::Charge) => "charge",
        (BossKind::Glutton, Pattern::Spew) => "spit",
        (BossKind::Glutton, _) => return format!("slam-{}", u8::from(boss.at.y == boss.floor)),
        (BossKind::Chef, Pattern::Charge) => return format!("move-{}", boss.age / 4 % 4),
        (BossKind::Chef, Pattern::Spew) => "pour",
        (BossKind::Chef, Pattern::Volley | Pattern::Rain) => "throw",
        (BossKind::Chef, _) => "chop",
        (BossKind::Mother, Pattern::Charge) => "swoop",
        (BossKind::Mother, Pattern::Volley | Pattern::Rain) => "scream",
        (BossKind::Mother, _) => "cast",
    };
    format!("{attack}-{}", boss.age / 8 % 2)
}

fn draw_boss(scene: &Scene, boss: &Boss, canvas: &mut Canvas) {
    const HEARTH_TILES_FROM_WALL: f32 = 6.5;
    const GLOW_LIFT: f32 = 70.0;
    let Some(sheet) = &scene.art.boss else { return };
    if boss.kind == BossKind::Chef {
        let hearth = vec2(boss.walls.1 - HEARTH_TILES_FROM_WALL * TILE, boss.floor);
        canvas.draw_at(
            frame(sheet, "chef-cauldron", 2, 5.0, scene.seconds),
            hearth,
            Paint::PLAIN.tint(INK, 0.3),
        );
    }
    let pose = match boss.stance {
        Stance::Rest if boss.flash > 3 => "hurt".to_owned(),
        Stance::Asleep | Stance::Rest => format!("idle-{}", boss.age / 10 % 4),
        Stance::Roar | Stance::Warn => format!("warn-{}", boss.age / 5 % 2),
        Stance::Attack => boss_pose(boss),
        Stance::Dead => format!("death-{}", (boss.age / 28).min(3)),
    };
    let at = scene.between(boss.before, boss.at);
    if boss.is_fighting() && boss.is_enraged() {
        canvas.draw_at(scene.sprite("glow-red"), at - Vec2::Y * GLOW_LIFT, Paint::LIGHT);
    }
    // A faint flash, since it is hit several times a second.
    let flash = if scene.view.flashes { f32::from(boss.flash) * 0.05 } else { 0.0 };
    let paint = Paint::PLAIN.flip_x(boss.faces_left).tint(Color::WHITE, flash);
    canvas.draw_at(sheet.sprite(&format!("{}-{pose}", boss.kind.id())), at, paint);
}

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
    let (name, spins) = match missile.kind {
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
        MissileKind::Slipper => ("mother-slipper".to_owned(), true),
        MissileKind::Wail => ("mother-wail".to_owned(), false),
    };
    let Some(sprite) = scene.art.boss.as_ref().and_then(|sheet| sheet.get(&name)) else { return };
    if missile.delay > 0 {
        let streak = Rect::new(at.x as i32 - 8, at.y as i32, 16, 9 * TILE as i32);
        canvas.fill(streak, BLOOD.alpha(0.16));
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
