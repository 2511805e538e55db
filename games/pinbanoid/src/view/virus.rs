//! The virus, its guards, its spit, and the warnings of what it is about to do.

use kit::pixel_art::{GOLD, GREEN, INK, RED};
use kit::{Canvas, Color, Paint, Rect, Vec2, vec2};

use super::pieces::draw_corners;
use super::pixels::dot;
use super::scene::Scene;
use crate::rules::{GLOB_TICKS, Half, Stance, Virus};
use crate::stages::{Attack, FIELD_SIZE, TABLE_SIZE};

const BREATH_SECONDS: f32 = 0.9;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const TREMBLE_SECONDS: f32 = 0.15;
    const TREMBLE_PIXELS: f32 = 2.0;
    let (Some(virus), art) = (&scene.arena.virus, scene.art) else { return };
    let (id, at) = (virus.form.script().id, virus.before.lerp(virus.at(), scene.view.blend));
    draw_warning(scene, virus, canvas);
    for guard in virus.places.iter().skip(1).rev() {
        let name = if id == "worm" { "guard-worm" } else { "guard-kernel" };
        art.draw_standing(canvas, art.sprite(name), *guard, Paint::PLAIN);
    }
    let (pose, glow) = match virus.stance {
        Stance::Warning if scene.arena.balls.iter().any(|ball| !ball.is_waiting()) => ("windup", RED.base),
        Stance::Bare => ("bare", GOLD.base),
        Stance::Reeling => ("hurt", Color::WHITE),
        _ => (["0", "1"][scene.clock.frame(BREATH_SECONDS, 0.0) % 2], GREEN.dark),
    };
    let trembles = matches!(pose, "windup" | "hurt");
    let at =
        at + Vec2::X * if trembles { TREMBLE_PIXELS * scene.clock.sway(TREMBLE_SECONDS, 0.0) } else { 0.0 };
    canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(glow, 1.0));
    art.draw_standing(canvas, art.sprite(&format!("{id}-{pose}")), at, Paint::PLAIN);
    if virus.stance == Stance::Bare {
        let closing = ((1.0 - scene.clock.cycle(BREATH_SECONDS, 0.0)) * 7.9) as usize;
        canvas.draw_at(&art.rings[closing], at, Paint::PLAIN.tint(GOLD.light, 1.0));
    }
}

/// The blocks that will come back, or the way that the half will lean.
fn draw_warning(scene: &Scene, virus: &Virus, canvas: &mut Canvas) {
    const ARROW_PITCH: f32 = 90.0;
    match (virus.attack(), virus.stance) {
        (Attack::Corrupt(count), Stance::Warning) => {
            let color = GREEN.light.alpha(0.6 + 0.4 * scene.clock.sway(BREATH_SECONDS / 2.0, 0.0));
            scene
                .arena
                .corruptible(count)
                .iter()
                .for_each(|block| draw_corners(block.at, block.half() - 2.0, color, canvas));
        }
        (Attack::Lean, Stance::Warning | Stance::Attacking) => {
            let (way, size) = (Vec2::X * virus.leaning(), size_of(scene.arena.half));
            let drift = way * ARROW_PITCH * (scene.clock.cycle(BREATH_SECONDS, 0.0) - 0.5);
            for (row, column) in
                (0..3).flat_map(|row| (-1..=1).map(move |column| (row as f32, column as f32)))
            {
                let at = vec2(size.x / 2.0 + ARROW_PITCH * column, size.y / 2.0 + ARROW_PITCH / 2.0 * row);
                scene.art.draw_arrow(canvas, at + drift, way, GREEN.base);
            }
        }
        _ => {}
    }
}

/// Over the balls and the ramps. Each glob's landing is marked from the moment that it is spat.
pub(super) fn draw_spit(scene: &Scene, canvas: &mut Canvas) {
    const LOB_PIXELS: f32 = 60.0;
    let (Some(virus), art) = (&scene.arena.virus, scene.art) else { return };
    for glob in &virus.globs {
        let share = ((glob.age as f32 + scene.view.blend) / GLOB_TICKS as f32).min(1.0);
        draw_corners(glob.to, Vec2::splat(10.0 + 16.0 * (1.0 - share)), RED.light, canvas);
        dot(canvas, glob.to, 2, RED.base);
        let at = glob.from.lerp(glob.to, share) - Vec2::Y * LOB_PIXELS * 4.0 * share * (1.0 - share);
        art.draw_glow(canvas, at, GREEN.base, 0.8);
        art.draw_standing(canvas, art.sprite(&format!("glob-{}", glob.age / 8 % 2)), at, Paint::PLAIN);
    }
}

/// The floor goes dark but for a pool of light round each ball, and tears while left is right.
pub(super) fn draw_glitch(scene: &Scene, canvas: &mut Canvas) {
    const TEARS: i32 = 7;
    let size = size_of(scene.arena.half).as_ivec2();
    if scene.arena.is_dark() {
        canvas.fill(Rect::new(0, 0, size.x, size.y), INK.alpha(0.72));
        for ball in &scene.arena.balls {
            canvas.draw_at(&scene.art.large_glow, ball.at, Paint::LIGHT.opacity(0.35));
        }
    }
    for tear in (0..TEARS).filter(|_| scene.arena.is_reversed()) {
        let y =
            (scene.clock.cycle(3.0 + tear as f32, tear as f32 * 0.37) * (size.y - 4) as f32) as i32 / 2 * 2;
        canvas.fill(Rect::new(0, y, size.x, 2 + tear % 2 * 2), GREEN.base.alpha(0.25));
    }
}

fn size_of(half: Half) -> Vec2 {
    if half == Half::Table { TABLE_SIZE } else { FIELD_SIZE }
}
