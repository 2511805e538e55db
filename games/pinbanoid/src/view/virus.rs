//! The last stage's moving blocks are the virus: flesh and spikes grow round them, and the metal ones are
//! its eyes. All of it goes with the blocks.

use kit::pixel_art::{GREEN, INK};
use kit::{Canvas, Color, Paint, Rect, Vec2, vec2};

use super::palette::THEME;
use super::pixels::{dot, stroke};
use super::scene::Scene;
use crate::stages::{BLOCK_HALF, Block, Material, STAGES};

/// Pixels from a block's middle to the tip of its spike, sideways and up.
const SPIKE_REACH: Vec2 = vec2(34.0, 26.0);
/// How far a pupil moves after the ball.
const GAZE: Vec2 = vec2(9.0, 2.0);

pub(super) fn is_infected(scene: &Scene, block: &Block) -> bool {
    scene.game.stage.theme == STAGES - 1 && block.drift.is_some()
}

pub(super) fn skin(block: &Block) -> Paint {
    Paint::PLAIN.tint(GREEN.base, if block.material == Material::Blue { 0.62 } else { 0.0 })
}

/// Under the blocks at `places`.
pub(super) fn draw_flesh(scene: &Scene, places: &[Vec2], canvas: &mut Canvas) {
    const WRITHE_PIXELS: f32 = 3.0;
    const WRITHE_SECONDS: f32 = 1.3;
    let middle = places.iter().sum::<Vec2>() / places.len().max(1) as f32;
    for (index, at) in places.iter().enumerate() {
        let way = ((*at - middle) / vec2(1.5, 1.0)).normalize_or(Vec2::NEG_Y);
        let tip = *at + way * SPIKE_REACH;
        if places.iter().all(|other| (*other - tip).abs().cmpgt(BLOCK_HALF + 4.0).any()) {
            let tip =
                tip + way.perp() * WRITHE_PIXELS * scene.clock.sway(WRITHE_SECONDS, index as f32 * 0.37);
            stroke(canvas, [*at, tip], 2, GREEN.dark);
            dot(canvas, tip, 4, GREEN.dark);
            dot(canvas, tip - 1.0, 2, GREEN.base);
        }
    }
    for (margin, color) in [(12, INK), (8, GREEN.dark)] {
        for at in places {
            canvas.scrolled(*at, |canvas| {
                THEME.plate(canvas, Rect::around(0, 0, 32 + margin, 16 + margin), color)
            });
        }
    }
}

/// The metal block is its white, so that it reads as one. It watches the ball, and winces when it is hit.
pub(super) fn draw_eye(scene: &Scene, block: &Block, at: Vec2, is_left: bool, canvas: &mut Canvas) {
    const WINCE_TICKS: f32 = 12.0;
    const BROW_LIFT: f32 = 14.0;
    let paint = Paint::PLAIN.flip_x(!is_left);
    let wince = f32::from(block.flash) / WINCE_TICKS;
    canvas.draw_at(scene.art.sprite("eye"), at, paint.tint(Color::WHITE, wince));
    canvas.draw_at(scene.art.sprite(block.material.id()), at, Paint::PLAIN.tint(Color::WHITE, wince));
    let gaze = scene.arena.balls.first().map_or(Vec2::ZERO, |ball| (ball.at - at).normalize_or_zero());
    canvas.draw_at(scene.art.sprite("pupil"), at + gaze * GAZE, Paint::PLAIN);
    canvas.draw_at(scene.art.sprite("brow"), at - Vec2::Y * BROW_LIFT, paint);
}
