//! Blocks and balls, in either half; and a half in miniature.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, RED, STEEL};
use kit::{Canvas, Color, Paint, Rect, Vec2, vec2};

use super::art::Art;
use super::palette::ramp_of;
use super::pixels::{dot, snap, stroke};
use super::scene::Scene;
use super::virus;
use crate::rules::{Hold, Phase, Pickup};
use crate::stages::{BLOCK_HALF, Block, FLIPPER_LENGTH, Layout, Material, PartKind};

/// Pixels that the plunger is drawn back at full pull.
pub const PLUNGER_TRAVEL: f32 = 22.0;
const TRAIL_DOTS: u8 = 5;

pub(super) fn draw_blocks(scene: &Scene, canvas: &mut Canvas) {
    const SHADOW_PIXELS: i32 = 6;
    let (art, arena) = (scene.art, scene.arena);
    let is_moving = matches!(scene.game.phase, Phase::Playing | Phase::BallLost);
    let tick = arena.tick as f32 - if is_moving { 1.0 - scene.view.blend } else { 0.0 };
    let place = |block: &Block| {
        let drift = block.drift.and_then(|index| arena.layout.drifts.get(index));
        drift.map_or(block.at, |drift| drift.place(block.home, tick.max(0.0)))
    };
    for at in arena.blocks.iter().map(place) {
        canvas.fill_at(Rect::around(SHADOW_PIXELS, SHADOW_PIXELS, 32, 16), at, INK.alpha(0.45));
    }
    let infected = || arena.blocks.iter().filter(|block| virus::is_infected(scene, block));
    virus::draw_flesh(scene, &infected().map(place).collect::<Vec<_>>(), canvas);
    for block in &arena.blocks {
        let paint = match block.flash {
            0 if virus::is_infected(scene, block) => virus::skin(block),
            flash => Paint::PLAIN
                .tint(Color::WHITE, f32::from(flash) / if scene.view.flashes { 8.0 } else { 24.0 }),
        };
        canvas.draw_at(art.sprite(block.material.id()), place(block), paint);
    }
    let middle = infected().map(|block| block.home.x).sum::<f32>() / infected().count().max(1) as f32;
    for eye in infected().filter(|block| block.material == Material::Metal) {
        virus::draw_eye(scene, eye, place(eye), eye.home.x < middle, canvas);
    }
    for block in &arena.blocks {
        if block.damage > 0 {
            let is_last_hit_left = block.material.hits() == Some(block.damage.saturating_add(1));
            let crack = if is_last_hit_left { (block.damage + 1).min(3) } else { block.damage.min(2) };
            canvas.draw_at(art.sprite(&format!("crack-{crack}")), place(block), Paint::PLAIN);
        }
    }
    if let Some((index, nearness)) = arena.sighted_block() {
        draw_sights(place(&arena.blocks[index]), nearness, canvas);
    }
}

/// The antivirus closes in.
fn draw_sights(at: Vec2, nearness: f32, canvas: &mut Canvas) {
    const CLOSING_PIXELS: f32 = 22.0;
    const ARM_LENGTH: f32 = 8.0;
    for way in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let corner = at + way * (BLOCK_HALF + 4.0 + CLOSING_PIXELS * (1.0 - nearness.min(1.0)));
        for arm in [Vec2::X, Vec2::Y] {
            stroke(canvas, [corner, corner - way * arm * ARM_LENGTH], 1, GREEN.light);
        }
    }
}

pub(super) fn draw_balls(scene: &Scene, canvas: &mut Canvas) {
    const TRAIL_TICKS: f32 = 3.0;
    const LONGEST_TRAIL: f32 = 40.0;
    let art = scene.art;
    let (sprite, ramp) = if scene.arena.pickups.has(Pickup::Fireball) {
        (art.sprite("fireball"), GOLD)
    } else {
        (art.sprite("ball"), BLUE)
    };
    for ball in &scene.arena.balls {
        let mut at = ball.before.lerp(ball.at, scene.view.blend);
        match ball.hold {
            Some(Hold::Plunger) => at.y += PLUNGER_TRAVEL * scene.arena.table.pull(),
            Some(Hold::Hole { .. }) => {
                canvas.draw_at(sprite, at, Paint::PLAIN.tint(INK, 0.45));
                continue;
            }
            Some(Hold::Paddle { .. }) => {}
            None => {
                let behind = ((ball.before - ball.at) * TRAIL_TICKS).clamp_length_max(LONGEST_TRAIL);
                for step in (1..=TRAIL_DOTS).rev() {
                    let share = f32::from(step) / f32::from(TRAIL_DOTS);
                    dot(
                        canvas,
                        at + behind * share,
                        6 - i32::from(step),
                        ramp.light.alpha(0.4 - 0.25 * share),
                    );
                }
            }
        }
        art.draw_glow(canvas, at, ramp.base, 0.6);
        art.draw_standing(canvas, sprite, at, Paint::PLAIN);
    }
}

/// A layout's blocks, round parts and flippers, at `scale`, with its corner at `corner`.
pub fn draw_miniature(layout: &Layout, corner: Vec2, scale: f32, art: &Art, canvas: &mut Canvas) {
    for block in &layout.blocks {
        let [least, most] =
            [-BLOCK_HALF, BLOCK_HALF].map(|half| (corner + (block.at + half) * scale).round().as_ivec2());
        let (face, ramp) = (
            Rect::new(least.x, least.y, most.x - least.x - 1, most.y - least.y - 1),
            ramp_of(block.material),
        );
        canvas.fill(face, if block.material == Material::Metal { ramp.light } else { ramp.base });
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
    for mount in &layout.flippers {
        let line =
            [0.0, FLIPPER_LENGTH - 6.0].map(|along| corner + (mount.pivot + mount.axis(0.0) * along) * scale);
        stroke(canvas, line, 2, RED.base);
        stroke(canvas, line, 1, Color::WHITE);
    }
}
