//! Blocks and balls, in either half; and a half in miniature.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, RED, STEEL, VIOLET};
use kit::{Canvas, Color, Paint, Rect, Vec2, vec2};

use super::art::Art;
use super::palette::{THEME, ramp_of};
use super::pixels::{dot, snap, stroke};
use super::scene::Scene;
use crate::rules::{Ball, Hold};
use crate::stages::{BALL_RADIUS, Block, Capsule, FLIPPER_LENGTH, Layout, Material, PartKind, Ramp, heading};

/// Pixels that the plunger is drawn back at full pull.
pub const PLUNGER_TRAVEL: f32 = 22.0;
const TRAIL_DOTS: u8 = 5;

/// In the dark, blocks show within this many pixels of a ball.
const LIGHT_REACH: f32 = 90.0;

pub(super) fn draw_blocks(scene: &Scene, canvas: &mut Canvas) {
    const SHADOW_PIXELS: f32 = 6.0;
    const SHIMMER_SECONDS: f32 = 1.6;
    let arena = scene.arena;
    let tick = arena.tick as f32 - if scene.game.phase.is_live() { 1.0 - scene.view.blend } else { 0.0 };
    let place = |block: &Block| {
        let drift = block.drift.and_then(|index| arena.layout.drifts.get(index));
        drift.map_or(block.at, |drift| drift.place(block.home, tick.max(0.0)))
    };
    let (is_dark, sighted) = (arena.is_dark(), arena.sighted_block());
    let is_lit =
        |block: &&Block| !is_dark || arena.balls.iter().any(|ball| ball.at.distance(block.at) < LIGHT_REACH);
    let is_hiding = |block: &Block| block.material == Material::Hidden && block.damage == 0;
    let shown = || arena.blocks.iter().filter(is_lit).filter(|block| block.seal == 0 && !is_hiding(block));
    for block in arena.blocks.iter().rev().filter(is_lit).filter(|block| block.seal > 0) {
        draw_awaited(scene, block, place(block), canvas);
    }
    for block in shown() {
        canvas.fill_at(outline_of(block), place(block) + SHADOW_PIXELS, INK.alpha(0.45));
    }
    shown().for_each(|block| draw_block(scene, block, place(block), canvas));
    for block in &arena.blocks {
        if block.seal == 0 && is_hiding(block) && sighted.is_some() {
            let strength = 0.5 + 0.3 * scene.clock.sway(SHIMMER_SECONDS, block.home.x / 200.0);
            draw_corners(place(block), block.half() - 2.0, VIOLET.light.alpha(strength), canvas);
        }
    }
    if let Some(block) = sighted {
        draw_corners(
            place(block),
            block.half() + 6.0 + 2.0 * scene.clock.sway(SHIMMER_SECONDS / 2.0, 0.0),
            RED.light,
            canvas,
        );
    }
}

/// A block that a mission will bring is an empty socket, in the missions' gold if it is the present one's.
fn draw_awaited(scene: &Scene, block: &Block, at: Vec2, canvas: &mut Canvas) {
    let is_next = u16::from(block.seal) <= scene.arena.features.missions_done.saturating_add(1);
    canvas.fill_at(outline_of(block).inset(1), at, INK.alpha(if is_next { 0.6 } else { 0.3 }));
    draw_corners(at, block.half() - 2.0, if is_next { GOLD.light } else { STEEL.base }, canvas);
}

/// About its own middle.
fn outline_of(block: &Block) -> Rect {
    Rect::between((-block.half()).as_ivec2(), block.half().as_ivec2())
}

fn draw_block(scene: &Scene, block: &Block, at: Vec2, canvas: &mut Canvas) {
    let sprite = |name: &str| {
        if block.is_large { scene.art.sprite(&format!("large-{name}")) } else { scene.art.sprite(name) }
    };
    if let Some([red, green, blue]) = block.tint {
        let (face, color) = (outline_of(block), Color::rgb(red, green, blue));
        return canvas.scrolled(at, |canvas| {
            canvas.fill(face, INK);
            THEME.plate(canvas, Rect { w: face.w - 2, h: face.h - 2, ..face }, color.mix(INK, 0.45));
            THEME.plate(canvas, Rect { w: face.w - 4, h: face.h - 6, ..face }, color);
            canvas.fill(Rect::new(face.x + 2, face.y + 2, face.w / 2, 2), color.mix(Color::WHITE, 0.6));
        });
    }
    let flash = f32::from(block.flash) / if scene.view.flashes { 8.0 } else { 24.0 };
    canvas.draw_at(sprite(block.material.id()), at, Paint::PLAIN.tint(Color::WHITE, flash));
    if block.damage > 0 && block.material != Material::Hidden {
        let is_last_hit_left = block.material.hits() == Some(block.damage.saturating_add(1));
        let crack = if is_last_hit_left { (block.damage + 1).min(3) } else { block.damage.min(2) };
        canvas.draw_at(sprite(&format!("crack-{crack}")), at, Paint::PLAIN);
    }
    if let Some(capsule) = block.capsule.filter(|_| !block.is_large) {
        canvas.draw_at(scene.art.cast.sprite(&format!("capsule-{}", capsule.id())), at, Paint::PLAIN);
    }
}

/// The four corners of a box.
pub(super) fn draw_corners(at: Vec2, half: Vec2, color: Color, canvas: &mut Canvas) {
    const ARM_LENGTH: f32 = 4.0;
    for way in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let corner = at + way * half;
        for arm in [Vec2::X, Vec2::Y] {
            stroke(canvas, [corner, corner - way * arm * ARM_LENGTH], 1, color);
        }
    }
}

/// Those on the second level, or else the rest.
pub(super) fn draw_balls(scene: &Scene, is_upper: bool, canvas: &mut Canvas) {
    let is_on_ramp = |ball: &&Ball| matches!(ball.hold, Some(Hold::Ramp { .. }));
    scene
        .arena
        .balls
        .iter()
        .filter(|ball| is_on_ramp(ball) == is_upper)
        .for_each(|ball| draw_ball(scene, ball, canvas));
}

fn draw_ball(scene: &Scene, ball: &Ball, canvas: &mut Canvas) {
    const TRAIL_TICKS: f32 = 3.0;
    const LONGEST_TRAIL: f32 = 40.0;
    const HIGH_SHADOW: Vec2 = vec2(8.0, 12.0);
    let (art, pickups) = (scene.art, &scene.arena.pickups);
    let (sprite, ramp) =
        match (ball.is_charged, pickups.has(Capsule::Fireball) || pickups.has(Capsule::Blast)) {
            (true, _) => (art.sprite("ball-charged"), GREEN),
            (_, true) => (art.sprite("fireball"), GOLD),
            _ => (art.sprite("ball"), BLUE),
        };
    let mut at = ball.before.lerp(ball.at, scene.view.blend);
    match ball.hold {
        Some(Hold::Plunger) => at.y += PLUNGER_TRAVEL * scene.arena.table.pull(),
        Some(Hold::Hole { .. }) => return canvas.draw_at(sprite, at, Paint::PLAIN.tint(INK, 0.45)),
        Some(Hold::Ramp { along, .. }) => {
            canvas.draw_at(
                sprite,
                at + HIGH_SHADOW * Ramp::height(along),
                Paint::PLAIN.tint(INK, 1.0).opacity(0.4),
            );
        }
        Some(Hold::Paddle { .. }) | None => {}
    }
    let behind = ((ball.before - ball.at) * TRAIL_TICKS).clamp_length_max(LONGEST_TRAIL);
    for step in (1..=TRAIL_DOTS).rev().filter(|_| !ball.is_waiting()) {
        let share = f32::from(step) / f32::from(TRAIL_DOTS);
        dot(canvas, at + behind * share, 6 - i32::from(step), ramp.light.alpha(0.4 - 0.25 * share));
    }
    art.draw_glow(canvas, at, ramp.base, if ball.is_charged { 1.0 } else { 0.6 });
    art.draw_standing(canvas, sprite, at, Paint::PLAIN);
    // A scratch, which shows the spin.
    canvas.fill_at(
        Rect::around(0, 0, 2, 2),
        at + heading(360.0 * ball.turn) * BALL_RADIUS / 2.0,
        INK.alpha(0.55),
    );
}

/// A layout's blocks, round parts and flippers, at `scale`, with its corner at `corner`.
pub fn draw_miniature(layout: &Layout, corner: Vec2, scale: f32, art: &Art, canvas: &mut Canvas) {
    for block in layout.blocks.iter().filter(|block| block.seal == 0 && block.material != Material::Hidden) {
        let [least, most] =
            [-block.half(), block.half()].map(|half| (corner + (block.at + half) * scale).round().as_ivec2());
        let (face, ramp) = (
            Rect::new(least.x, least.y, most.x - least.x - 1, most.y - least.y - 1),
            ramp_of(block.material),
        );
        let usual = if block.material == Material::Metal { ramp.light } else { ramp.base };
        canvas.fill(face, block.tint.map_or(usual, |[red, green, blue]| Color::rgb(red, green, blue)));
        canvas.fill(Rect { h: 1, ..face }, ramp.light.mix(Color::WHITE, 0.3));
        if block.material == Material::Steel {
            canvas.fill(face.inset(1), INK);
            canvas.fill(Rect { w: face.w / 3, ..face.inset(1) }, GOLD.light);
        }
    }
    for part in &layout.parts {
        let at = snap(corner + part.at * scale).as_vec2();
        match part.kind {
            PartKind::Bumper if scale >= 0.5 => canvas.draw_at(art.cast.sprite("bumper-0"), at, Paint::PLAIN),
            PartKind::Bumper => canvas.draw_at(art.sprite("post"), at, Paint::PLAIN),
            PartKind::Hole { .. } => {
                canvas.draw_at(art.sprite("lamp-off"), at, Paint::PLAIN.tint(STEEL.light, 0.3))
            }
            _ => {}
        }
    }
    if let Some(lair) = layout.lair {
        canvas.draw_at(
            art.cast.sprite(&format!("{}-0", lair.form.script().id)),
            snap(corner + lair.at * scale).as_vec2(),
            Paint::PLAIN,
        );
    }
    for mount in &layout.flippers {
        let line =
            [0.0, FLIPPER_LENGTH - 6.0].map(|along| corner + (mount.pivot + mount.axis(0.0) * along) * scale);
        stroke(canvas, line, 2, RED.base);
        stroke(canvas, line, 1, Color::WHITE);
    }
}
