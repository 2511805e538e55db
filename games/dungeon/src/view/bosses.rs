//! Bosses, in their poses.

use kit::{Canvas, Color, Paint, Vec2, vec2};

use super::palette::INK;
use super::scene::{Scene, frame};
use crate::rules::{Boss, BossKind, DAZE_TICKS, Pattern, Stance, TILE};

/// A dazed boss stirs for this long before it recovers, and hurts to touch again.
const STIRRING_TICKS: u32 = 40;
/// A large, bright boss that swapped two poses any faster would flash.
const TICKS_A_POSE: u32 = 12;

fn attack_pose(boss: &Boss) -> String {
    use BossKind::{Chef, Glutton, Mother};
    use Pattern::*;
    let attack = match (boss.kind, boss.pattern()) {
        (Chef, Charge) => return format!("move-{}", boss.age / 4 % 4),
        (Chef, Spew | Flambe) => "pour",
        (Chef, Volley | Rain | Barrage) => "throw",
        (Chef, _) => "chop",
        (Mother, Charge) => "swoop",
        (Mother, Volley | Rain | Barrage) => "scream",
        (Mother, _) => "cast",
        (_, Charge) => "charge",
        (_, Leap) => return format!("slam-{}", u8::from(boss.at.y == boss.floor)),
        (_, Chop | Rain) => return format!("slam-{}", u8::from(boss.age % 50 < 25)),
        (Glutton, _) => "spit",
        (_, Curtain | Inhale | Carve | Brood(_)) => "cast",
        _ => "throw",
    };
    format!("{attack}-{}", boss.age / TICKS_A_POSE % 2)
}

fn pose(boss: &Boss) -> String {
    match boss.stance {
        Stance::Dazed if boss.age + STIRRING_TICKS < DAZE_TICKS || boss.age % 20 < 10 => "hurt".to_owned(),
        Stance::Asleep | Stance::Rest | Stance::Dazed => format!("idle-{}", boss.age / 10 % 4),
        Stance::Roar | Stance::Warn => format!("warn-{}", boss.age / TICKS_A_POSE % 2),
        Stance::Attack => attack_pose(boss),
        Stance::Dead => format!("death-{}", (boss.age / 28).min(3)),
    }
}

pub fn draw(scene: &Scene, boss: &Boss, canvas: &mut Canvas) {
    const HEARTH_TILES_FROM_WALL: f32 = 6.5;
    const GLOW_LIFT: f32 = 70.0;
    let sheet = &scene.art.bosses;
    if boss.kind == BossKind::Chef {
        let hearth = vec2(boss.walls.1 - HEARTH_TILES_FROM_WALL * TILE, boss.floor);
        canvas.draw_at(
            frame(sheet, "chef-cauldron", 2, 5.0, scene.seconds),
            hearth,
            Paint::PLAIN.tint(INK, 0.3),
        );
    }
    let at = scene.between(boss.before, boss.at);
    if boss.is_fighting() && boss.is_in_last_phase() {
        canvas.draw_at(scene.sprite("glow-red"), at - Vec2::Y * GLOW_LIFT, Paint::LIGHT);
    }
    // A faint flash, since it is hit several times a second.
    let flashes = scene.view.flashes && boss.stance == Stance::Dazed;
    let paint = Paint::PLAIN
        .flip_x(boss.faces_left)
        .tint(Color::WHITE, if flashes { f32::from(boss.flash) * 0.03 } else { 0.0 });
    let name =
        if boss.kind == BossKind::Madam && boss.is_in_last_phase() { "madam-bare" } else { boss.kind.id() };
    canvas.draw_at(sheet.sprite(&format!("{name}-{}", pose(boss))), at, paint);
    if boss.stance == Stance::Dazed {
        canvas.draw_at(scene.frame("daze", 4, 9.0), at - Vec2::Y * boss.kind.size().y, Paint::PLAIN);
    }
    if boss.is_doing(Pattern::Inhale) {
        draw_breath(scene, boss, canvas);
    }
}

fn draw_breath(scene: &Scene, boss: &Boss, canvas: &mut Canvas) {
    const PUFFS: u32 = 9;
    const REACH: Vec2 = vec2(520.0, 70.0);
    let mouth = boss.area().centre() + Vec2::X * boss.facing() * boss.kind.size().x / 2.0;
    for puff in 0..PUFFS {
        let far = 1.0 - (scene.seconds * 1.4 + puff as f32 / PUFFS as f32).fract();
        let aside = (puff * 4 % PUFFS) as f32 / PUFFS as f32 * 2.0 - 1.3;
        let at = mouth + REACH * far * vec2(boss.facing(), aside);
        canvas.draw_at(scene.sprite("dust-1"), at, Paint::PLAIN.opacity(1.0 - far));
    }
}
